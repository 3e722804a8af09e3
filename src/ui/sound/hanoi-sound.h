#pragma once

#include <glib.h>

/* Makes a sound of notes, as the samples of a WAV file: 16 bits, stereo. */

#define HANOI_SOUND_RATE 48000
#define HANOI_SOUND_FRAME_SIZE 4
#define HANOI_SOUND_HEADER_SIZE 44

/* What lies beyond is left out. */
#define HANOI_SOUND_MAX_SECONDS 5
#define HANOI_SOUND_MAX_SIZE                                                                       \
  ((gsize) HANOI_SOUND_MAX_SECONDS * HANOI_SOUND_RATE * HANOI_SOUND_FRAME_SIZE)

typedef enum {
  HANOI_VOICE_PLUCK, /* light and short */
  HANOI_VOICE_BAR,   /* as of a marimba */
  HANOI_VOICE_BELL,
  HANOI_VOICE_KNOCK, /* dull, and out of tune with itself */
  HANOI_VOICE_TICK,
} HanoiVoice;

typedef struct {
  HanoiVoice voice;
  double start; /* in seconds */
  double hertz;
  double side; /* from -1, left alone, to 1, right alone */
} HanoiNote;

GBytes *hanoi_sound_render(const HanoiNote *notes, guint n_notes);

/* For a file of HANOI_SOUND_MAX_SIZE bytes of samples. */
GBytes *hanoi_sound_new_header(void);
