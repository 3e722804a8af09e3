#pragma once

/* How much a screen reader is given to say. What is shown is always full. */
typedef enum {
  HANOI_SPEECH_FULL,
  HANOI_SPEECH_BRIEF,
} HanoiSpeech;
