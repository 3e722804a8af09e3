#pragma once

#include <gio/gio.h>

typedef enum {
  HANOI_READER_NONE,
  HANOI_READER_WITHOUT_ANNOUNCEMENTS, /* Orca 43 */
  HANOI_READER_WITH_ANNOUNCEMENTS,
} HanoiReader;

/* Asks the accessibility bus, without blocking, what the running screen reader listens for.
 * Emits "answered" each time it knows. */
#define HANOI_TYPE_LISTENERS (hanoi_listeners_get_type())
G_DECLARE_FINAL_TYPE(HanoiListeners, hanoi_listeners, HANOI, LISTENERS, GObject)

/* Lives as long as the program. */
HanoiListeners *hanoi_listeners_get_default(void);

void hanoi_listeners_ask(HanoiListeners *self);
gboolean hanoi_listeners_is_asking(HanoiListeners *self);
HanoiReader hanoi_listeners_get_reader(HanoiListeners *self);
