#include "hanoi-mixer.h"

#include <math.h>

/* Closer than this, two notes are heard as one. */
#define GAP_SECONDS 0.1

/* With more, the tones would lag behind a held key or a fast replay. */
#define MAX_WAITING 4

/* Times are counted in the frames that were read, so a slow output cannot bring notes together. */
struct HanoiMixer {
  GQueue waiting; /* sounds */
  GArray *notes;  /* of the sounds that have begun, with their starts on this clock */
  double now;
  double next_start; /* the earliest for a waiting sound */
  double end;        /* of the last sound */
};

HanoiMixer *
hanoi_mixer_new(void)
{
  HanoiMixer *self = g_new0(HanoiMixer, 1);

  self->notes = g_array_new(FALSE, FALSE, sizeof(HanoiNote));
  return self;
}

void
hanoi_mixer_clear(HanoiMixer *self)
{
  g_queue_clear_full(&self->waiting, (GDestroyNotify) g_array_unref);
  g_array_set_size(self->notes, 0);
}

void
hanoi_mixer_free(HanoiMixer *self)
{
  hanoi_mixer_clear(self);
  g_array_unref(self->notes);
  g_free(self);
}

void
hanoi_mixer_add(HanoiMixer *self, GArray *sound)
{
  g_queue_push_tail(&self->waiting, g_array_ref(sound));
  if (self->waiting.length > MAX_WAITING)
    g_array_unref(g_queue_pop_head(&self->waiting));
}

gboolean
hanoi_mixer_has_waiting(HanoiMixer *self)
{
  return self->waiting.length > 0;
}

static void
keep_only_ringing_notes(HanoiMixer *self)
{
  for (guint i = self->notes->len; i-- > 0;) {
    const HanoiNote *note = &g_array_index(self->notes, HanoiNote, i);

    if (note->start >= self->now || hanoi_note_get_end(note) <= self->now)
      g_array_remove_index_fast(self->notes, i);
  }
}

static void
begin_next_sound(HanoiMixer *self)
{
  g_autoptr(GArray) sound = g_queue_pop_head(&self->waiting);

  keep_only_ringing_notes(self);
  self->next_start = self->now + GAP_SECONDS;
  self->end = self->now;
  for (guint i = 0; i < sound->len; i++) {
    HanoiNote note = g_array_index(sound, HanoiNote, i);

    note.start += self->now;
    g_array_append_val(self->notes, note);
    self->end = fmax(self->end, hanoi_note_get_end(&note));
  }
}

double
hanoi_mixer_read(HanoiMixer *self, HanoiFrame *frames, guint n_frames)
{
  if (hanoi_mixer_has_waiting(self) && self->now >= self->next_start)
    begin_next_sound(self);

  for (guint frame = 0; frame < n_frames; frame++) {
    frames[frame] = (HanoiFrame){0};
    for (guint i = 0; i < self->notes->len; i++)
      hanoi_note_sound(&g_array_index(self->notes, HanoiNote, i), self->now, &frames[frame]);
    self->now += 1.0 / HANOI_FRAMES_A_SECOND;
  }
  return fmax(0, self->now - self->end);
}
