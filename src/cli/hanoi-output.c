#include "hanoi-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "hanoi-encoding.h"
#include "hanoi-text.h"

/* What a pipe holds. */
#define BUFFER_BYTES (1 << 16)

struct HanoiOutput {
  char buffer[BUFFER_BYTES];
  gsize length;
  int error; /* errno */
};

HanoiOutput *
hanoi_output_new(void)
{
  return g_new0(HanoiOutput, 1);
}

void
hanoi_output_free(HanoiOutput *self)
{
  g_free(self);
}

gboolean
hanoi_output_flush(HanoiOutput *self)
{
  for (gsize done = 0; done < self->length && self->error == 0;) {
    const gssize written = write(STDOUT_FILENO, self->buffer + done, self->length - done);

    if (written >= 0)
      done += written;
    else if (errno == EAGAIN)
      poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
    else if (errno != EINTR)
      self->error = errno;
  }
  self->length = 0;
  return self->error == 0;
}

gboolean
hanoi_output_write(HanoiOutput *self, const char *bytes, gsize length)
{
  while (length > 0 && self->error == 0) {
    const gsize part = MIN(length, BUFFER_BYTES - self->length);

    memcpy(self->buffer + self->length, bytes, part);
    self->length += part;
    bytes += part;
    length -= part;
    if (self->length == BUFFER_BYTES)
      hanoi_output_flush(self);
  }
  return self->error == 0;
}

gboolean
hanoi_output_printf(HanoiOutput *self, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *text = g_strdup_vprintf(format, args);
  va_end(args);

  g_autofree char *encoded = hanoi_encoding_encode(text);

  return hanoi_output_write(self, encoded, strlen(encoded));
}

gboolean
hanoi_output_finish(HanoiOutput *self)
{
  if (hanoi_output_flush(self) || self->error == EPIPE)
    return TRUE;
  /* Translators: %s is the system's reason, such as "No space left on device". */
  return hanoi_complain(_("The output could not be written: %s."), g_strerror(self->error));
}

gboolean
hanoi_complain(const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  g_autofree char *line = hanoi_text_printable(message, 400);
  g_autofree char *encoded = hanoi_encoding_encode(line);

  (void) fprintf(stderr, "hanoi-cli: %s\n", encoded);
  return FALSE;
}
