#include "hanoi-channel.h"

#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

/* A new GtkMediaFile takes a tenth of a second or more to sound, and that of GTK 4.8 cannot read a
 * stream. So one stays open on a file in memory, which is rewritten and rewound for each sound. */
struct _HanoiChannel {
  GObject parent_instance;

  int file;
  GtkMediaStream *stream;
  GError *error;
  gsize size; /* of the last sound; silence follows it */
  gboolean is_wanted;
  gboolean has_worked;
};

G_DEFINE_FINAL_TYPE(HanoiChannel, hanoi_channel, G_TYPE_OBJECT)

static guint failed_signal;

static void
fail(HanoiChannel *self, GError *error)
{
  g_clear_error(&self->error);
  self->error = error;
  g_signal_emit(self, failed_signal, 0);
}

static gboolean
check(HanoiChannel *self, gboolean succeeded)
{
  if (!succeeded)
    fail(self, g_error_new_literal(G_IO_ERROR, g_io_error_from_errno(errno), g_strerror(errno)));
  return succeeded;
}

static gboolean
write_at(HanoiChannel *self, gsize offset, gconstpointer data, gsize size)
{
  return check(self, pwrite(self->file, data, size, (off_t) offset) == (gssize) size);
}

static void
on_error(HanoiChannel *self)
{
  const GError *error = gtk_media_stream_get_error(self->stream);

  if (error)
    fail(self, g_error_copy(error));
}

static void
start_if_ready(HanoiChannel *self)
{
  if (self->is_wanted && gtk_media_stream_is_prepared(self->stream)) {
    gtk_media_stream_seek(self->stream, 0);
    gtk_media_stream_play(self->stream);
  }
}

static void
on_timestamp(HanoiChannel *self)
{
  const gint64 length =
      (gint64) self->size / HANOI_SOUND_FRAME_SIZE * G_USEC_PER_SEC / HANOI_SOUND_RATE;

  if (self->is_wanted && !gtk_media_stream_is_seeking(self->stream) &&
      gtk_media_stream_get_timestamp(self->stream) > length) {
    self->has_worked = TRUE;
    hanoi_channel_stop(self);
  }
}

static void
hanoi_channel_finalize(GObject *object)
{
  HanoiChannel *self = HANOI_CHANNEL(object);

  g_clear_object(&self->stream);
  g_clear_error(&self->error);
  if (self->file >= 0)
    close(self->file);

  G_OBJECT_CLASS(hanoi_channel_parent_class)->finalize(object);
}

static void
hanoi_channel_class_init(HanoiChannelClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_channel_finalize;
  failed_signal = g_signal_new("failed", HANOI_TYPE_CHANNEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
hanoi_channel_init(HanoiChannel *self)
{
  g_autoptr(GBytes) header = hanoi_sound_new_header();

  self->file = memfd_create("tones", MFD_CLOEXEC);
  if (!check(self, self->file >= 0) ||
      !check(self, ftruncate(self->file, HANOI_SOUND_HEADER_SIZE + HANOI_SOUND_MAX_SIZE) == 0) ||
      !write_at(self, 0, g_bytes_get_data(header, NULL), HANOI_SOUND_HEADER_SIZE))
    return;

  g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", self->file);

  self->stream = gtk_media_file_new_for_filename(path);
  g_signal_connect_object(self->stream, "notify::error", G_CALLBACK(on_error), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->stream, "notify::prepared", G_CALLBACK(start_if_ready), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->stream, "notify::timestamp", G_CALLBACK(on_timestamp), self,
                          G_CONNECT_SWAPPED);
  on_error(self);

  /* A stream's first start is slow, so it is spent on silence. */
  hanoi_channel_play(self, NULL, 0);
}

HanoiChannel *
hanoi_channel_new(void)
{
  return g_object_new(HANOI_TYPE_CHANNEL, NULL);
}

void
hanoi_channel_play(HanoiChannel *self, const HanoiNote *notes, guint n_notes)
{
  if (self->error)
    return;

  g_autoptr(GBytes) sound = hanoi_sound_render(notes, n_notes);
  const gsize size = g_bytes_get_size(sound);
  const gsize padded_size = MAX(size, self->size);
  g_autofree char *padded = g_malloc0(padded_size);

  memcpy(padded, g_bytes_get_data(sound, NULL), size);
  self->size = size;
  self->is_wanted = write_at(self, HANOI_SOUND_HEADER_SIZE, padded, padded_size);
  start_if_ready(self);
}

void
hanoi_channel_stop(HanoiChannel *self)
{
  self->is_wanted = FALSE;
  if (!self->error)
    gtk_media_stream_pause(self->stream);
}

const GError *
hanoi_channel_get_error(HanoiChannel *self)
{
  return self->error;
}

gboolean
hanoi_channel_has_worked(HanoiChannel *self)
{
  return self->has_worked;
}
