#pragma once

#include <glib.h>

/* Other people's text: any encoding, any line ending, and not always text at all. */

/* A stretch of bytes that is neither owned nor terminated. It may hold invalid UTF-8. */
typedef struct {
  const char *start;
  const char *end;
} HanoiSpan;

/* Drops a byte-order mark and converts UTF-16 and UTF-32. If @text then points into a copy, the
 * caller frees it through @copy. FALSE for what is not text. */
gboolean hanoi_text_decode(HanoiSpan *text, char **copy);

/* Takes the first line off @rest. LF, CRLF and CR each end one. FALSE when nothing is left. */
gboolean hanoi_text_next_line(HanoiSpan *rest, HanoiSpan *line);

gboolean hanoi_text_is_ascii(HanoiSpan text);
HanoiSpan hanoi_text_strip(HanoiSpan text);

/* At most @longest printable characters, so that a message stays one readable line. */
char *hanoi_text_excerpt(HanoiSpan text, guint longest);

/* The same for a whole string. */
char *hanoi_text_printable(const char *text, guint longest);
