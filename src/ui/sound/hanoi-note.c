#include "hanoi-note.h"

#include <math.h>

/* Without these a note would begin and end with a click. */
#define SHORTEST_ATTACK 0.003
#define RELEASE 0.02

#define N_PARTIALS 3

/* All times are in seconds. */
typedef struct {
  double ratio; /* to the note's frequency */
  double level;
  double decay; /* the time in which it falls to about a third */
} Partial;

typedef struct {
  double length;
  Partial partials[N_PARTIALS];
  double attack;
  double fall; /* the part of its frequency that it has lost at its end */
} Voice;

static const Voice voices[] = {
    [HANOI_VOICE_PLUCK] = {.length = 0.16,
                           .partials = {{1, 0.17, 0.035}, {2, 0.05, 0.025}, {3, 0.02, 0.015}}},
    [HANOI_VOICE_BAR] = {.length = 0.32,
                         .partials = {{1, 0.26, 0.07}, {2, 0.02, 0.04}, {4, 0.05, 0.015}}},
    [HANOI_VOICE_BELL] = {.length = 0.9,
                          .partials = {{1, 0.2, 0.2}, {2, 0.04, 0.1}, {3, 0.015, 0.05}}},
    [HANOI_VOICE_SIGH] = {.length = 0.15,
                          .partials = {{1, 0.16, 0.2}, {2, 0.03, 0.1}, {3, 0.01, 0.1}},
                          .fall = 0.3},
    [HANOI_VOICE_SWELL] = {.length = 0.15,
                           .partials = {{1, 0.2, 1}, {2, 0.03, 1}, {3, 0.01, 1}},
                           .attack = 0.13},
    [HANOI_VOICE_KNOCK] = {.length = 0.12,
                           .partials = {{1, 0.24, 0.03}, {2.3, 0.12, 0.02}, {3.7, 0.06, 0.012}}},
    [HANOI_VOICE_TAP] = {.length = 0.07,
                         .partials = {{1, 0.09, 0.018}, {1.5, 0.02, 0.008}, {2.3, 0.01, 0.005}}},
};

double
hanoi_note_get_end(const HanoiNote *self)
{
  return self->start + voices[self->voice].length;
}

void
hanoi_note_sound(const HanoiNote *self, double time, HanoiFrame *frame)
{
  const Voice *voice = &voices[self->voice];
  const double age = time - self->start;

  if (age < 0 || age >= voice->length)
    return;

  const double turns = self->hertz * age * (1 - voice->fall * age / voice->length / 2);
  const double attack = age / MAX(voice->attack, SHORTEST_ATTACK);
  const double release = (voice->length - age) / RELEASE;
  const double angle = (self->side + 1) * G_PI_4;
  double value = 0;

  for (guint i = 0; i < N_PARTIALS; i++) {
    const Partial *partial = &voice->partials[i];

    value += partial->level * exp(-age / partial->decay) * sin(2 * G_PI * turns * partial->ratio);
  }
  value *= MIN(1, MIN(attack, release));
  frame->left += (float) (value * cos(angle));
  frame->right += (float) (value * sin(angle));
}
