#pragma once

#include <gio/gio.h>

typedef enum {
  HANOI_READER_NONE,
  HANOI_READER_WITHOUT_ANNOUNCEMENTS, /* Orca 43 */
  HANOI_READER_WITH_ANNOUNCEMENTS,
} HanoiReader;

/* Asks the accessibility bus, without blocking, what the running screen reader listens for.
 * Emits "answered" each time it knows. */
#define HANOI_TYPE_READER_PROBE (hanoi_reader_probe_get_type())
G_DECLARE_FINAL_TYPE(HanoiReaderProbe, hanoi_reader_probe, HANOI, READER_PROBE, GObject)

/* Lives as long as the program. */
HanoiReaderProbe *hanoi_reader_probe_get_default(void);

void hanoi_reader_probe_ask(HanoiReaderProbe *self);
gboolean hanoi_reader_probe_is_asking(HanoiReaderProbe *self);
HanoiReader hanoi_reader_probe_get_reader(HanoiReaderProbe *self);

/* Whether the reader reads a widget's label anew each time. Orca 48 keeps the first for good. */
gboolean hanoi_reader_probe_rereads_labels(HanoiReaderProbe *self);

/* Whether the reader is known to speak a slider's value text in place of its number. */
gboolean hanoi_reader_probe_speaks_value_text(HanoiReaderProbe *self);
