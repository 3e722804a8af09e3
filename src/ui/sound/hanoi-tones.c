#include "hanoi-tones.h"

#include <math.h>

#include "hanoi-speaker.h"

/* Short of 1, so that whoever hears with one ear misses no peg. */
#define WIDEST_SIDE 0.7

#define KNOCK_HERTZ 165
#define TICK_HERTZ 1320
#define DISC_SECONDS 0.18
#define PEG_GAP_SECONDS 0.2
#define CLOSEST_MOVES_US (110 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  HanoiNote notes[HANOI_MAX_DISCS + HANOI_MAX_PEGS];
  guint n_notes;
  double end;
} Phrase;

static double
hertz_above_a5(int semitones)
{
  return 880 * exp2(semitones / 12.0);
}

/* Down a pentatonic scale, in which any order of discs makes a tune: A G E D C. */
static double
pitch_of(guint disc)
{
  static const int steps[] = {0, 2, 5, 7, 9};
  const int rank = (int) disc - 1;

  return hertz_above_a5(-12 * (rank / 5) - steps[rank % 5]);
}

static double
side_of(const HanoiPosition *position, guint peg)
{
  return WIDEST_SIDE * (2.0 * peg / (position->n_pegs - 1) - 1);
}

static void
add(Phrase *phrase, HanoiVoice voice, double hertz, double side, double seconds)
{
  phrase->notes[phrase->n_notes++] = (HanoiNote){voice, phrase->end, hertz, side};
  phrase->end += seconds;
}

static void
add_disc(Phrase *phrase, HanoiVoice voice, guint disc, double side)
{
  add(phrase, voice, pitch_of(disc), side, DISC_SECONDS);
}

static void
add_peg(Phrase *phrase, const HanoiPosition *position, guint peg)
{
  guint8 discs[HANOI_MAX_DISCS];
  const guint count = hanoi_position_list(position, peg, discs);

  if (count == 0)
    add(phrase, HANOI_VOICE_TICK, TICK_HERTZ, side_of(position, peg), DISC_SECONDS);
  for (guint i = count; i-- > 0;)
    add_disc(phrase, HANOI_VOICE_BAR, discs[i], side_of(position, peg));
  phrase->end += PEG_GAP_SECONDS;
}

/* C E G C, rising. */
static void
add_finish(Phrase *phrase)
{
  static const int semitones[] = {-9, -5, -2, 3};

  for (guint i = 0; i < G_N_ELEMENTS(semitones); i++)
    add(phrase, i + 1 < G_N_ELEMENTS(semitones) ? HANOI_VOICE_BAR : HANOI_VOICE_BELL,
        hertz_above_a5(semitones[i]), 0, DISC_SECONDS);
}

static void
add_refusal(Phrase *phrase, const HanoiPosition *position, const HanoiOutcome *outcome)
{
  const gboolean is_at_peg = outcome->refusal == HANOI_REFUSAL_EMPTY_PEG ||
                             outcome->refusal == HANOI_REFUSAL_LARGER_ON_SMALLER ||
                             outcome->refusal == HANOI_REFUSAL_DIRECTION;
  const double side = is_at_peg ? side_of(position, outcome->move.to) : 0;

  add(phrase, HANOI_VOICE_KNOCK, KNOCK_HERTZ, side, 0.11);
  add(phrase, HANOI_VOICE_KNOCK, KNOCK_HERTZ, side, 0);
}

static void
play(const Phrase *phrase)
{
  hanoi_speaker_play(hanoi_speaker_get_default(), phrase->notes, phrase->n_notes);
}

static void
on_outcome(HanoiGame *game, const HanoiOutcome *outcome, HanoiSpeaker *speaker)
{
  const HanoiPosition *position = hanoi_game_get_position(game);
  const HanoiMove move = outcome->move;
  Phrase phrase = {0};

  switch (outcome->kind) {
  case HANOI_OUTCOME_STARTED:
  case HANOI_OUTCOME_RESUMED:
    return;
  case HANOI_OUTCOME_SELECTED:
    add_disc(&phrase, HANOI_VOICE_PLUCK, move.disc, side_of(position, move.from));
    break;
  case HANOI_OUTCOME_HINTED:
    add_disc(&phrase, HANOI_VOICE_PLUCK, move.disc, side_of(position, move.from));
    add_disc(&phrase, HANOI_VOICE_PLUCK, move.disc, side_of(position, move.to));
    break;
  case HANOI_OUTCOME_CANCELLED:
    add_disc(&phrase, HANOI_VOICE_BAR, move.disc, side_of(position, move.from));
    break;
  case HANOI_OUTCOME_MOVED:
  case HANOI_OUTCOME_UNDONE:
  case HANOI_OUTCOME_REDONE:
    add_disc(&phrase, HANOI_VOICE_BAR, move.disc, side_of(position, move.to));
    break;
  case HANOI_OUTCOME_FINISHED:
    /* A finished game was brought back or opened. */
    if (move.disc == 0)
      return;
    add_disc(&phrase, HANOI_VOICE_BAR, move.disc, side_of(position, move.to));
    phrase.end += PEG_GAP_SECONDS;
    add_finish(&phrase);
    break;
  case HANOI_OUTCOME_REFUSED:
    add_refusal(&phrase, position, outcome);
    break;
  }
  hanoi_speaker_play(speaker, phrase.notes, phrase.n_notes);
}

void
hanoi_tones_follow(HanoiGame *game)
{
  g_signal_connect_object(game, "outcome", G_CALLBACK(on_outcome), hanoi_speaker_get_default(), 0);
}

void
hanoi_tones_play_move(const HanoiPosition *position, HanoiMove move)
{
  static gint64 last_time;
  Phrase phrase = {0};

  if (g_get_monotonic_time() - last_time < CLOSEST_MOVES_US)
    return;

  last_time = g_get_monotonic_time();
  add_disc(&phrase, HANOI_VOICE_BAR, move.disc, side_of(position, move.to));
  play(&phrase);
}

void
hanoi_tones_play_peg(const HanoiPosition *position, guint peg)
{
  Phrase phrase = {0};

  add_peg(&phrase, position, peg);
  play(&phrase);
}

void
hanoi_tones_play_position(const HanoiPosition *position)
{
  Phrase phrase = {0};

  for (guint peg = 0; peg < position->n_pegs; peg++)
    add_peg(&phrase, position, peg);
  play(&phrase);
}

/* It waits for the last landing, with which a replay calls it. */
void
hanoi_tones_play_finish(void)
{
  Phrase phrase = {.end = DISC_SECONDS + PEG_GAP_SECONDS};

  add_finish(&phrase);
  play(&phrase);
}
