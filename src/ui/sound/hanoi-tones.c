#include "hanoi-tones.h"

#include <math.h>

#include "hanoi-note.h"
#include "hanoi-speaker.h"

/* Well short of 1, so that either ear hears every peg. */
#define WIDEST_SIDE 0.6

#define KNOCK_HERTZ 165
#define TAP_HERTZ 1760

/* From the start of a note to the start of the next. */
#define NOTE_SECONDS 0.18
#define QUICK_SECONDS 0.11
#define PAUSE_SECONDS 0.2
#define BELL_SECONDS 0.7

/* In semitones from the A of 880 Hz. */
enum {
  C5 = -9,
  E5 = -5,
  G5 = -2,
  C6 = 3,
  E6 = 7,
  G6 = 10
};

typedef struct {
  GArray *notes;
  double end;
} Phrase;

static Phrase
begin_phrase(void)
{
  return (Phrase){.notes = g_array_new(FALSE, FALSE, sizeof(HanoiNote))};
}

static void
play_and_free(Phrase *phrase)
{
  if (phrase->notes->len > 0)
    hanoi_speaker_play(hanoi_speaker_get_default(), phrase->notes);
  g_array_unref(phrase->notes);
}

static double
hertz_of(int semitones)
{
  return 880 * exp2(semitones / 12.0);
}

/* Down a pentatonic scale, in which any order of discs makes a tune: A G E D C. */
static double
pitch_of(guint disc)
{
  static const int steps[] = {0, 2, 5, 7, 9};
  const int rank = (int) disc - 1;

  return hertz_of(-12 * (rank / 5) - steps[rank % 5]);
}

static double
side_of(const HanoiPosition *position, guint peg)
{
  return WIDEST_SIDE * (2.0 * peg / (position->n_pegs - 1) - 1);
}

static void
add(Phrase *phrase, HanoiVoice voice, double hertz, double side, double seconds)
{
  const HanoiNote note = {voice, phrase->end, hertz, side};

  g_array_append_val(phrase->notes, note);
  phrase->end += seconds;
}

static void
add_taps(Phrase *phrase, const HanoiPosition *position, guint peg)
{
  for (guint i = 0; i <= peg; i++)
    add(phrase, HANOI_VOICE_TAP, TAP_HERTZ, side_of(position, peg), QUICK_SECONDS);
}

static void
add_disc_at(Phrase *phrase, HanoiVoice voice, guint disc, const HanoiPosition *position, guint peg)
{
  add(phrase, voice, pitch_of(disc), side_of(position, peg), NOTE_SECONDS);
  add_taps(phrase, position, peg);
  phrase->end += PAUSE_SECONDS;
}

static void
add_peg(Phrase *phrase, const HanoiPosition *position, guint peg)
{
  guint8 discs[HANOI_MAX_DISCS];
  const guint count = hanoi_position_list(position, peg, discs);

  add_taps(phrase, position, peg);
  for (guint i = count; i-- > 0;)
    add(phrase, HANOI_VOICE_BAR, pitch_of(discs[i]), side_of(position, peg), NOTE_SECONDS);
  phrase->end += 2 * PAUSE_SECONDS;
}

static void
add_position(Phrase *phrase, const HanoiPosition *position)
{
  for (guint peg = 0; peg < position->n_pegs; peg++)
    add_peg(phrase, position, peg);
}

static void
add_run(Phrase *phrase, int first, int second, int third, int last)
{
  add(phrase, HANOI_VOICE_BAR, hertz_of(first), 0, NOTE_SECONDS);
  add(phrase, HANOI_VOICE_BAR, hertz_of(second), 0, NOTE_SECONDS);
  add(phrase, HANOI_VOICE_BAR, hertz_of(third), 0, NOTE_SECONDS);
  add(phrase, HANOI_VOICE_BELL, hertz_of(last), 0, 2 * NOTE_SECONDS);
}

static void
add_finish(Phrase *phrase, gboolean is_perfect)
{
  add_run(phrase, C5, E5, G5, C6);
  if (is_perfect)
    add_run(phrase, G5, C6, E6, G6);
}

static void
add_fresh_start(Phrase *phrase)
{
  static const int falling[] = {C6, G5, E5, C5};

  for (guint i = 0; i < G_N_ELEMENTS(falling); i++)
    add(phrase, HANOI_VOICE_PLUCK, hertz_of(falling[i]), 0, QUICK_SECONDS);
}

static void
add_refusal(Phrase *phrase, const HanoiPosition *position, const HanoiOutcome *outcome)
{
  const gboolean is_at_peg = outcome->refusal == HANOI_REFUSAL_EMPTY_PEG ||
                             outcome->refusal == HANOI_REFUSAL_LARGER_ON_SMALLER ||
                             outcome->refusal == HANOI_REFUSAL_DIRECTION;
  const double side = is_at_peg ? side_of(position, outcome->move.to) : 0;

  add(phrase, HANOI_VOICE_KNOCK, KNOCK_HERTZ, side, QUICK_SECONDS);
  add(phrase, HANOI_VOICE_KNOCK, KNOCK_HERTZ, side, NOTE_SECONDS);
  if (is_at_peg)
    add_taps(phrase, position, outcome->move.to);
}

void
hanoi_tones_play_outcome(const HanoiPosition *position, const HanoiOutcome *outcome,
                         gboolean is_perfect)
{
  const HanoiMove move = outcome->move;
  Phrase phrase = begin_phrase();

  switch (outcome->kind) {
  case HANOI_OUTCOME_RESUMED:
    break;
  case HANOI_OUTCOME_STARTED:
    add_fresh_start(&phrase);
    break;
  case HANOI_OUTCOME_SELECTED:
    add_disc_at(&phrase, HANOI_VOICE_PLUCK, move.disc, position, move.from);
    break;
  case HANOI_OUTCOME_HINTED:
    add_disc_at(&phrase, HANOI_VOICE_PLUCK, move.disc, position, move.from);
    add_disc_at(&phrase, HANOI_VOICE_PLUCK, move.disc, position, move.to);
    break;
  case HANOI_OUTCOME_CANCELLED:
    add_disc_at(&phrase, HANOI_VOICE_SIGH, move.disc, position, move.from);
    break;
  case HANOI_OUTCOME_UNDONE:
    add_disc_at(&phrase, HANOI_VOICE_SWELL, move.disc, position, move.to);
    break;
  case HANOI_OUTCOME_MOVED:
  case HANOI_OUTCOME_REDONE:
    add_disc_at(&phrase, HANOI_VOICE_BAR, move.disc, position, move.to);
    break;
  case HANOI_OUTCOME_FINISHED:
    /* No disc has moved when a finished game is brought back or opened. */
    if (move.disc != 0) {
      add_disc_at(&phrase, HANOI_VOICE_BAR, move.disc, position, move.to);
      add_finish(&phrase, is_perfect);
    }
    break;
  case HANOI_OUTCOME_REFUSED:
    add_refusal(&phrase, position, outcome);
    break;
  }
  play_and_free(&phrase);
}

static void
on_outcome(HanoiGame *game, const HanoiOutcome *outcome)
{
  hanoi_tones_play_outcome(hanoi_game_get_position(game), outcome,
                           hanoi_game_get_moves(game) == hanoi_game_get_minimum(game));
}

void
hanoi_tones_follow(HanoiGame *game)
{
  /* Made now, so that the first note does not wait for the sound library. */
  hanoi_speaker_get_default();
  g_signal_connect(game, "outcome", G_CALLBACK(on_outcome), NULL);
}

void
hanoi_tones_play_move(const HanoiPosition *position, HanoiMove move)
{
  Phrase phrase = begin_phrase();

  add_disc_at(&phrase, HANOI_VOICE_BAR, move.disc, position, move.to);
  play_and_free(&phrase);
}

void
hanoi_tones_play_finish(void)
{
  Phrase phrase = begin_phrase();

  phrase.end = PAUSE_SECONDS;
  add_finish(&phrase, FALSE);
  play_and_free(&phrase);
}

void
hanoi_tones_play_peg(const HanoiPosition *position, guint peg)
{
  Phrase phrase = begin_phrase();

  add_peg(&phrase, position, peg);
  play_and_free(&phrase);
}

void
hanoi_tones_play_position(const HanoiPosition *position)
{
  Phrase phrase = begin_phrase();

  add_position(&phrase, position);
  play_and_free(&phrase);
}

void
hanoi_tones_play_board(const HanoiPosition *position, const HanoiPosition *goal)
{
  Phrase phrase = begin_phrase();

  add_position(&phrase, position);
  add(&phrase, HANOI_VOICE_BELL, hertz_of(E6), 0, BELL_SECONDS);
  add_position(&phrase, goal);
  play_and_free(&phrase);
}
