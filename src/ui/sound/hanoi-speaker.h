#pragma once

#include <glib-object.h>

#include "hanoi-sound.h"

/* The program's sound output, which is open only while the preference "tones" is on. Its property
 * "problem" is NULL, or a sentence that says why nothing is heard. */
#define HANOI_TYPE_SPEAKER (hanoi_speaker_get_type())
G_DECLARE_FINAL_TYPE(HanoiSpeaker, hanoi_speaker, HANOI, SPEAKER, GObject)

/* Lives as long as the application. */
HanoiSpeaker *hanoi_speaker_get_default(void);

/* A single note rings on under the next sound. A longer one is cut short by it. */
void hanoi_speaker_play(HanoiSpeaker *self, const HanoiNote *notes, guint n_notes);

const char *hanoi_speaker_get_problem(HanoiSpeaker *self);
