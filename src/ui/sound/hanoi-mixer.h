#pragma once

#include "hanoi-note.h"

/* Turns sounds, each a GArray of HanoiNote, into one stream of frames.
 *
 * A new sound ends the one before it: the notes that have begun ring out, and the others are left
 * out. Sounds that come together begin a tenth of a second apart, and when too many wait, the
 * oldest is dropped. */
typedef struct HanoiMixer HanoiMixer;

HanoiMixer *hanoi_mixer_new(void);
void hanoi_mixer_free(HanoiMixer *self);

void hanoi_mixer_add(HanoiMixer *self, GArray *sound);
gboolean hanoi_mixer_has_waiting(HanoiMixer *self);
void hanoi_mixer_clear(HanoiMixer *self);

/* Fills in the next frames. Returns for how many seconds the last sound has been over, or 0. */
double hanoi_mixer_read(HanoiMixer *self, HanoiFrame *frames, guint n_frames);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiMixer, hanoi_mixer_free)
