#pragma once

#include <glib.h>

/* Standard output, buffered. After one failure it writes nothing more, and every call returns
 * FALSE. */
typedef struct HanoiOutput HanoiOutput;

HanoiOutput *hanoi_output_new(void);
void hanoi_output_free(HanoiOutput *self);

/* For programs: the bytes as they are. */
gboolean hanoi_output_write(HanoiOutput *self, const char *bytes, gsize length);

/* For people: UTF-8 text, which is written in the locale's encoding. */
gboolean hanoi_output_printf(HanoiOutput *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

gboolean hanoi_output_flush(HanoiOutput *self);

/* Flushes, and reports a failed write. A pipe whose reader has left is no failure. */
gboolean hanoi_output_finish(HanoiOutput *self);

/* One line on standard error, whatever the arguments hold. Returns FALSE. */
gboolean hanoi_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiOutput, hanoi_output_free)
