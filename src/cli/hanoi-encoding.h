#pragma once

#include <glib.h>

/* Text is UTF-8 inside the program. What a person types or reads is in the locale's encoding. */

/* An argument as UTF-8. One that is not in the locale's encoding is left as it is. */
char *hanoi_encoding_decode(const char *argument);

/* @text in the locale's encoding, with a look-alike or "?" for each character that it lacks. */
char *hanoi_encoding_encode(const char *text);

/* A file's name with its own bytes, so that scripts find the file, but with no control codes. */
char *hanoi_encoding_show_path(const char *path);
