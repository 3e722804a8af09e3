#include "hanoi-speaker.h"

#include "hanoi-mixer.h"
#include "hanoi-preferences.h"
#include "hanoi-stream.h"

#define BLOCK_FRAMES (HANOI_FRAMES_A_SECOND / 200)

/* An open stream keeps the program awake, and opening one delays a note a little. */
#define QUIET_SECONDS 2

/* A worker thread carries frames from the mixer to the stream, from a sound until a silence. */
struct _HanoiSpeaker {
  GObject parent_instance;

  HanoiMixer *mixer;
  GMutex mixer_lock;
  gboolean has_worker;
  char *problem;
};

G_DEFINE_FINAL_TYPE(HanoiSpeaker, hanoi_speaker, G_TYPE_OBJECT)

enum {
  PROP_PROBLEM = 1
};

static GParamSpec *problem_property;

static gboolean
is_on(void)
{
  return g_settings_get_boolean(hanoi_preferences_get(), "tones");
}

static void
set_problem(HanoiSpeaker *self, const char *problem)
{
  if (g_strcmp0(self->problem, problem) == 0)
    return;

  g_free(self->problem);
  self->problem = g_strdup(problem);
  g_object_notify_by_pspec(G_OBJECT(self), problem_property);
}

static gboolean
forget_problem(gpointer self)
{
  set_problem(self, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
play_until_quiet(HanoiSpeaker *self, GError **error)
{
  g_autoptr(HanoiStream) stream = hanoi_stream_open(error);
  HanoiFrame block[BLOCK_FRAMES];
  double quiet = 0;

  if (!stream)
    return FALSE;

  /* At the task's own priority, so that it comes before any later error. */
  g_idle_add_full(G_PRIORITY_DEFAULT, forget_problem, self, NULL);
  while (quiet < QUIET_SECONDS) {
    g_mutex_lock(&self->mixer_lock);
    quiet = hanoi_mixer_read(self->mixer, block, BLOCK_FRAMES);
    g_mutex_unlock(&self->mixer_lock);
    if (!hanoi_stream_write(stream, block, BLOCK_FRAMES, error))
      return FALSE;
  }
  return TRUE;
}

static void
work(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (play_until_quiet(self, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void start_worker(HanoiSpeaker *self);

static void
on_worker_done(GObject *object, GAsyncResult *result, gpointer data)
{
  HanoiSpeaker *self = HANOI_SPEAKER(object);
  g_autoptr(GError) error = NULL;

  self->has_worker = FALSE;
  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    hanoi_mixer_clear(self->mixer);
    set_problem(self, is_on() ? error->message : NULL);
  } else if (hanoi_mixer_has_waiting(self->mixer)) {
    start_worker(self);
  }
}

static void
start_worker(HanoiSpeaker *self)
{
  g_autoptr(GTask) task = g_task_new(self, NULL, on_worker_done, NULL);

  self->has_worker = TRUE;
  g_task_run_in_thread(task, work);
}

static void
add(HanoiSpeaker *self, GArray *sound)
{
  g_mutex_lock(&self->mixer_lock);
  hanoi_mixer_add(self->mixer, sound);
  g_mutex_unlock(&self->mixer_lock);
  if (!self->has_worker)
    start_worker(self);
}

/* An empty sound ends the one that is playing, and finds out whether the stream works. */
static void
follow_preference(HanoiSpeaker *self)
{
  g_autoptr(GArray) nothing = g_array_new(FALSE, FALSE, sizeof(HanoiNote));

  set_problem(self, NULL);
  if (is_on() || self->has_worker)
    add(self, nothing);
}

static void
hanoi_speaker_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROBLEM)
    g_value_set_string(value, HANOI_SPEAKER(object)->problem);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
hanoi_speaker_class_init(HanoiSpeakerClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = hanoi_speaker_get_property;
  problem_property =
      g_param_spec_string("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PROBLEM, problem_property);
}

static void
hanoi_speaker_init(HanoiSpeaker *self)
{
  self->mixer = hanoi_mixer_new();
  g_mutex_init(&self->mixer_lock);
  g_signal_connect_swapped(hanoi_preferences_get(), "changed::tones", G_CALLBACK(follow_preference),
                           self);
  follow_preference(self);
}

/* It is never freed, so quitting does not wait for a sound server. */
HanoiSpeaker *
hanoi_speaker_get_default(void)
{
  static HanoiSpeaker *speaker;

  if (!speaker)
    speaker = g_object_new(HANOI_TYPE_SPEAKER, NULL);
  return speaker;
}

void
hanoi_speaker_play(HanoiSpeaker *self, GArray *sound)
{
  if (is_on())
    add(self, sound);
}

const char *
hanoi_speaker_get_problem(HanoiSpeaker *self)
{
  return self->problem;
}
