#pragma once

#include <glib-object.h>

/* Plays sounds while the preference "tones" is on. Its property "problem" is NULL, or a sentence
 * that says why nothing is heard. */
#define HANOI_TYPE_SPEAKER (hanoi_speaker_get_type())
G_DECLARE_FINAL_TYPE(HanoiSpeaker, hanoi_speaker, HANOI, SPEAKER, GObject)

HanoiSpeaker *hanoi_speaker_get_default(void);

/* @sound holds HanoiNote, and must not change afterwards. */
void hanoi_speaker_play(HanoiSpeaker *self, GArray *sound);

const char *hanoi_speaker_get_problem(HanoiSpeaker *self);
