#include "hanoi-stream.h"

#include <dlfcn.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

/* How far the stream is written ahead. More would delay every note. With less, a busy machine
 * would leave gaps. */
#define BUFFER_FRAMES (HANOI_FRAMES_A_SECOND * 30 / 1000)

/* libpulse is loaded for the first sound, so that the game neither needs it nor pays for it while
 * tones are off. These declarations are the part of its stable ABI that is used here. */
#define LIBRARY "libpulse-simple.so.0"

enum {
  PA_STREAM_PLAYBACK = 1
};
enum {
  PA_SAMPLE_FLOAT32LE = 5,
  PA_SAMPLE_FLOAT32BE = 6
};
enum {
  PA_ERR_CONNECTIONREFUSED = 6
};

typedef struct {
  int format;
  guint32 rate;
  guint8 channels;
} PaSampleSpec;

typedef struct {
  guint32 maxlength, tlength, prebuf, minreq, fragsize;
} PaBufferAttr;

static struct {
  HanoiStream *(*open)(const char *server, const char *name, int direction, const char *device,
                       const char *stream_name, const PaSampleSpec *spec, const void *channel_map,
                       const PaBufferAttr *buffer, int *code);
  int (*write)(HanoiStream *stream, const void *data, size_t size, int *code);
  void (*close)(HanoiStream *stream);
  const char *(*describe)(int code);
} pulse;

static gboolean
load_pulse(void)
{
  void *library = dlopen(LIBRARY, RTLD_NOW);

  if (!library)
    return FALSE;

  pulse.open = dlsym(library, "pa_simple_new");
  pulse.write = dlsym(library, "pa_simple_write");
  pulse.close = dlsym(library, "pa_simple_free");
  pulse.describe = dlsym(library, "pa_strerror");
  return pulse.open && pulse.write && pulse.close && pulse.describe;
}

static void
set_error(GError **error, int code)
{
  if (code == PA_ERR_CONNECTIONREFUSED)
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED,
        _("No sound device was found: neither PipeWire nor PulseAudio is running."));
  else
    /* Translators: %s is the system’s own message. */
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Tones cannot be played: %s"),
                pulse.describe(code));
}

HanoiStream *
hanoi_stream_open(GError **error)
{
  const PaSampleSpec spec = {
      .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PA_SAMPLE_FLOAT32LE : PA_SAMPLE_FLOAT32BE,
      .rate = HANOI_FRAMES_A_SECOND,
      .channels = 2,
  };
  const guint32 any = G_MAXUINT32;
  const PaBufferAttr buffer = {any, BUFFER_FRAMES * sizeof(HanoiFrame), any, any, any};
  int code = 0;

  if (!load_pulse()) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        /* Translators: “libpulse” is the name of a software package. */
                        _("To hear tones, install the sound library “libpulse”."));
    return NULL;
  }

  HanoiStream *self = pulse.open(NULL, g_get_application_name(), PA_STREAM_PLAYBACK, NULL,
                                 _("Tones"), &spec, NULL, &buffer, &code);

  if (!self)
    set_error(error, code);
  return self;
}

void
hanoi_stream_close(HanoiStream *self)
{
  pulse.close(self);
}

gboolean
hanoi_stream_write(HanoiStream *self, const HanoiFrame *frames, guint n_frames, GError **error)
{
  int code = 0;

  if (pulse.write(self, frames, n_frames * sizeof *frames, &code) == 0)
    return TRUE;

  set_error(error, code);
  return FALSE;
}
