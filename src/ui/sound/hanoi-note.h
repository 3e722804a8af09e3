#pragma once

#include <glib.h>

#define HANOI_FRAMES_A_SECOND 48000

typedef struct {
  float left, right;
} HanoiFrame;

typedef enum {
  HANOI_VOICE_PLUCK, /* light and short */
  HANOI_VOICE_BAR,   /* as of a marimba */
  HANOI_VOICE_BELL,
  HANOI_VOICE_SIGH,  /* slides down */
  HANOI_VOICE_SWELL, /* grows and then stops, like a note played backwards */
  HANOI_VOICE_KNOCK, /* dull, and out of tune with itself */
  HANOI_VOICE_TAP,
} HanoiVoice;

typedef struct {
  HanoiVoice voice;
  double start; /* in seconds */
  double hertz;
  double side; /* from -1, left alone, to 1, right alone */
} HanoiNote;

double hanoi_note_get_end(const HanoiNote *self);

/* Adds to @frame what is heard of the note at @time. */
void hanoi_note_sound(const HanoiNote *self, double time, HanoiFrame *frame);
