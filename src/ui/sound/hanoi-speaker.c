#include "hanoi-speaker.h"

#include <glib/gi18n.h>

#include "hanoi-channel.h"
#include "hanoi-preferences.h"

#define N_CHANNELS 2
#define SPEAKER_KEY "hanoi-speaker"

/* An open stream wakes the program even while it is paused, and a reopened one sounds late. */
#define QUIET_SECONDS 15

struct _HanoiSpeaker {
  GObject parent_instance;

  HanoiChannel *channels[N_CHANNELS];
  guint last_channel;
  gboolean last_was_phrase;
  char *problem;
  guint update_idle;
  guint quiet_timer;
};

G_DEFINE_FINAL_TYPE(HanoiSpeaker, hanoi_speaker, G_TYPE_OBJECT)

static GParamSpec *problem_property;

static void
set_problem(HanoiSpeaker *self, const char *problem)
{
  if (g_strcmp0(self->problem, problem) == 0)
    return;

  g_free(self->problem);
  self->problem = g_strdup(problem);
  g_object_notify_by_pspec(G_OBJECT(self), problem_property);
}

/* Without one GStreamer plays into nothing, and GTK reports no error. PipeWire has this socket too,
 * and Flatpak sets the variable. */
static gboolean
has_sound_server(void)
{
  g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "pulse", "native", NULL);

  return g_getenv("PULSE_SERVER") || g_file_test(socket, G_FILE_TEST_EXISTS);
}

static void
report_error(HanoiSpeaker *self)
{
  g_autofree char *problem = NULL;

  for (guint i = 0; i < N_CHANNELS && !problem; i++) {
    const GError *error = hanoi_channel_get_error(self->channels[i]);

    if (error)
      /* Translators: %s is the system’s own message. */
      problem = g_strdup_printf(_("Tones cannot be played: %s"), error->message);
  }
  set_problem(self, problem);
}

static void
close_channels(HanoiSpeaker *self)
{
  for (guint i = 0; i < N_CHANNELS; i++)
    g_clear_object(&self->channels[i]);
}

/* As when the sound server has been restarted. What never worked is not tried at every move. */
static gboolean
has_broken_down(HanoiSpeaker *self)
{
  for (guint i = 0; i < N_CHANNELS; i++)
    if (self->channels[i] && hanoi_channel_get_error(self->channels[i]) &&
        hanoi_channel_has_worked(self->channels[i]))
      return TRUE;
  return FALSE;
}

static gboolean
on_quiet(gpointer self)
{
  HANOI_SPEAKER(self)->quiet_timer = 0;
  close_channels(self);
  return G_SOURCE_REMOVE;
}

static void
update(HanoiSpeaker *self)
{
  const gboolean is_on = g_settings_get_boolean(hanoi_preferences_get(), "tones");

  g_clear_handle_id(&self->quiet_timer, g_source_remove);
  if (!is_on || !has_sound_server()) {
    close_channels(self);
    set_problem(self,
                is_on ? _("No sound device was found: neither PipeWire nor PulseAudio is running.")
                      : NULL);
    return;
  }

  self->quiet_timer = g_timeout_add_seconds(QUIET_SECONDS, on_quiet, self);
  if (self->channels[0] && !has_broken_down(self))
    return;

  close_channels(self);
  for (guint i = 0; i < N_CHANNELS; i++) {
    self->channels[i] = hanoi_channel_new();
    g_signal_connect_swapped(self->channels[i], "failed", G_CALLBACK(report_error), self);
  }
  report_error(self);
}

static gboolean
on_update_idle(gpointer self)
{
  HANOI_SPEAKER(self)->update_idle = 0;
  update(self);
  return G_SOURCE_REMOVE;
}

static void
hanoi_speaker_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string(value, HANOI_SPEAKER(object)->problem);
}

static void
hanoi_speaker_finalize(GObject *object)
{
  HanoiSpeaker *self = HANOI_SPEAKER(object);

  g_clear_handle_id(&self->update_idle, g_source_remove);
  g_clear_handle_id(&self->quiet_timer, g_source_remove);
  close_channels(self);
  g_free(self->problem);

  G_OBJECT_CLASS(hanoi_speaker_parent_class)->finalize(object);
}

static void
hanoi_speaker_class_init(HanoiSpeakerClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = hanoi_speaker_get_property;
  G_OBJECT_CLASS(klass)->finalize = hanoi_speaker_finalize;
  problem_property =
      g_param_spec_string("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1, problem_property);
}

static void
hanoi_speaker_init(HanoiSpeaker *self)
{
  GSettings *settings = hanoi_preferences_get();

  g_signal_connect_object(settings, "changed::tones", G_CALLBACK(update), self, G_CONNECT_SWAPPED);

  /* The window is drawn first, and the first key still finds the output open. */
  if (g_settings_get_boolean(settings, "tones"))
    self->update_idle = g_idle_add_full(G_PRIORITY_LOW, on_update_idle, self, NULL);
}

HanoiSpeaker *
hanoi_speaker_get_default(void)
{
  GObject *application = G_OBJECT(g_application_get_default());

  if (!g_object_get_data(application, SPEAKER_KEY))
    g_object_set_data_full(application, SPEAKER_KEY, g_object_new(HANOI_TYPE_SPEAKER, NULL),
                           g_object_unref);
  return g_object_get_data(application, SPEAKER_KEY);
}

void
hanoi_speaker_play(HanoiSpeaker *self, const HanoiNote *notes, guint n_notes)
{
  update(self);
  if (!self->channels[0])
    return;

  if (self->last_was_phrase)
    hanoi_channel_stop(self->channels[self->last_channel]);
  self->last_was_phrase = n_notes > 1;
  self->last_channel = (self->last_channel + 1) % N_CHANNELS;
  hanoi_channel_play(self->channels[self->last_channel], notes, n_notes);
}

const char *
hanoi_speaker_get_problem(HanoiSpeaker *self)
{
  return self->problem;
}
