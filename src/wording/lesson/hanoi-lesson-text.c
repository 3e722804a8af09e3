#include "hanoi-lesson-text.h"

#include <glib/gi18n.h>

#include "hanoi-call-text.h"
#include "hanoi-review-text.h"

/* The fastest playback, in steps a second, that leaves time to speak each step. */
#define SPOKEN_SPEED 0.25
#define BRIEFLY_SPOKEN_SPEED 0.5

const char *
hanoi_lesson_name_peg(HanoiReplay *replay, guint peg)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);

  return review ? hanoi_review_name_peg(review, peg)
                : hanoi_message_peg_symbol(peg, HANOI_PEGS_LETTERED);
}

char *
hanoi_lesson_solution_name(HanoiReplay *replay)
{
  const guint n = hanoi_replay_get_puzzle(replay)->start.n_discs;
  g_autofree char *puzzle = hanoi_message_puzzle_name(hanoi_replay_get_puzzle(replay));

  if (!puzzle)
    return g_strdup_printf(ngettext("The solution for %u disc", "The solution for %u discs", n), n);
  /* Translators: %s names the puzzle, such as "Four Pegs". */
  return g_strdup_printf(ngettext("%s: a solution for %u disc", "%s: a solution for %u discs", n),
                         puzzle, n);
}

static char *
name_step(HanoiReplay *replay, HanoiSpeech speech)
{
  if (speech == HANOI_SPEECH_BRIEF)
    return g_strdup_printf(_("Step %u"), hanoi_replay_get_step(replay));
  return g_strdup_printf(_("Step %u of %u"), hanoi_replay_get_step(replay),
                         hanoi_replay_get_n_steps(replay));
}

/* Frees @text, which may be NULL. */
static char *
after_step(HanoiReplay *replay, char *text, HanoiSpeech speech)
{
  g_autofree char *step = name_step(replay, speech);

  return hanoi_message_join(g_strdup_printf("%s.", step), text);
}

static char *
describe_move(HanoiReplay *replay, HanoiSpeech speech)
{
  const guint step = hanoi_replay_get_step(replay);

  if (step == 0)
    return speech == HANOI_SPEECH_BRIEF ? NULL : g_strdup(_("This is how the discs start."));
  if (hanoi_replay_is_review(replay))
    return hanoi_review_describe_move(replay, speech);

  const HanoiMove move = hanoi_replay_get_moves(replay)[step - 1];
  const char *to = hanoi_lesson_name_peg(replay, move.to);

  if (speech == HANOI_SPEECH_BRIEF)
    return g_strdup_printf(_("%u to %s."), move.disc, to);
  /* Translators: each %s is a peg's letter, such as A. */
  return g_strdup_printf(_("Move disc %u from %s to %s."), move.disc,
                         hanoi_lesson_name_peg(replay, move.from), to);
}

static char *
describe_step(HanoiReplay *replay, HanoiSpeech speech)
{
  char *next = hanoi_replay_is_review(replay) ? hanoi_review_warn_of_stop(replay, speech) : NULL;

  return after_step(replay, hanoi_message_join(describe_move(replay, speech), next), speech);
}

/* A step by hand leaves time to tell what the eye takes from the list of calls. */
static char *
describe_step_and_calls(HanoiReplay *replay, HanoiSpeech speech)
{
  if (hanoi_replay_is_review(replay))
    return describe_step(replay, speech);

  const GArray *calls = hanoi_replay_get_calls(replay);
  char *text = hanoi_calls_describe_opening(calls, speech);

  text = hanoi_message_join(text, describe_move(replay, speech));
  text = hanoi_message_join(text, hanoi_calls_describe_return(calls, speech));
  return after_step(replay, text, speech);
}

char *
hanoi_lesson_headline(HanoiReplay *replay)
{
  char *stop = hanoi_replay_is_review(replay) ? hanoi_review_name_stop(replay) : NULL;

  return stop ? stop : name_step(replay, HANOI_SPEECH_FULL);
}

char *
hanoi_lesson_caption(HanoiReplay *replay)
{
  const HanoiSpeech speech = HANOI_SPEECH_FULL;
  const HanoiCall *call = hanoi_replay_get_whole_call(replay);
  char *advice = hanoi_replay_is_review(replay) ? hanoi_review_advise(replay, speech) : NULL;

  if (advice)
    return advice;
  if (call && call->depth > 0)
    return hanoi_call_describe_choice(call, speech);
  return describe_move(replay, speech);
}

char *
hanoi_lesson_greeting(HanoiReplay *replay, HanoiSpeech speech)
{
  const guint n_discs = hanoi_replay_get_puzzle(replay)->start.n_discs;
  const guint n_steps = hanoi_replay_get_n_steps(replay);
  g_autofree char *name = hanoi_lesson_solution_name(replay);

  if (speech == HANOI_SPEECH_FULL)
    return hanoi_message_join(g_strdup_printf("%s.", name), after_step(replay, NULL, speech));
  return hanoi_message_join(g_strdup_printf(ngettext("%u disc.", "%u discs.", n_discs), n_discs),
                            g_strdup_printf(ngettext("%u step.", "%u steps.", n_steps), n_steps));
}

char *
hanoi_lesson_speed(HanoiReplay *replay, HanoiSpeech speech)
{
  const double speed = hanoi_replay_get_speed(replay);
  const guint n = (guint) (speed < 1 ? 1 / speed : speed);

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. The number is of steps a second, such as 0.5. */
    return g_strdup_printf(_("Speed %g."), speed);
  if (speed < 1)
    return g_strdup_printf(ngettext("A step every %u second.", "A step every %u seconds.", n), n);
  return g_strdup_printf(ngettext("%u step a second.", "%u steps a second.", n), n);
}

char *
hanoi_lesson_size_limits(HanoiSpeech speech)
{
  return g_strdup(speech == HANOI_SPEECH_BRIEF ? _("1 to 10 discs.")
                                               : _("This page shows 1 to 10 discs."));
}

char *
hanoi_lesson_searching(guint n_discs)
{
  return g_strdup_printf(
      ngettext("Finding the solution for %u disc…", "Finding the solution for %u discs…", n_discs),
      n_discs);
}

static char *
describe_played_step(HanoiReplay *replay, HanoiSpeech speech)
{
  const double speed = hanoi_replay_get_speed(replay);

  if (speech == HANOI_SPEECH_BRIEF)
    return speed <= BRIEFLY_SPOKEN_SPEED ? describe_move(replay, speech) : NULL;
  return speed <= SPOKEN_SPEED ? describe_step(replay, speech) : NULL;
}

char *
hanoi_lesson_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome, HanoiSpeech speech)
{
  const gboolean is_brief = speech == HANOI_SPEECH_BRIEF;

  switch (outcome) {
  case HANOI_REPLAY_STEPPED:
    return describe_step_and_calls(replay, speech);
  case HANOI_REPLAY_ADVANCED:
    return describe_played_step(replay, speech);
  case HANOI_REPLAY_STARTED:
    /* Translators: the playback of the moves has begun. */
    return g_strdup(_("Playing."));
  case HANOI_REPLAY_STOPPED:
    /* Translators: the playback of the moves has paused or ended. */
    return hanoi_message_join(g_strdup(_("Stopped.")), is_brief ? after_step(replay, NULL, speech)
                                                                : describe_step(replay, speech));
  case HANOI_REPLAY_SPEED_CHOSEN:
    return hanoi_lesson_speed(replay, speech);
  case HANOI_REPLAY_CALL_CHOSEN: {
    char *call = hanoi_call_describe_choice(hanoi_replay_get_whole_call(replay), speech);

    return is_brief ? call : after_step(replay, call, speech);
  }
  case HANOI_REPLAY_DETOUR_CHOSEN:
    return hanoi_review_describe_stop(replay, speech);
  case HANOI_REPLAY_NO_LATER_DETOUR:
    return g_strdup(is_brief ? _("No later detour.") : _("There is no later detour."));
  case HANOI_REPLAY_NO_EARLIER_DETOUR:
    return g_strdup(is_brief ? _("No earlier detour.") : _("There is no earlier detour."));
  }
  g_return_val_if_reached(NULL);
}

static char *
describe_peg_briefly(HanoiReplay *replay, const HanoiPosition *position, guint peg)
{
  g_autofree char *discs = hanoi_message_list_discs(position, peg, " ");

  /* Translators: brief speech. A peg's letter or name and its discs, "B: 1 3 4." */
  return *discs ? g_strdup_printf(C_("named peg and discs", "%s: %s."),
                                  hanoi_lesson_name_peg(replay, peg), discs)
                : NULL;
}

static char *
describe_pegs_briefly(HanoiReplay *replay, const HanoiPosition *position)
{
  char *text = NULL;

  for (guint peg = 0; peg < position->n_pegs; peg++)
    text = hanoi_message_join(text, describe_peg_briefly(replay, position, peg));
  return text;
}

static char *
describe_peg(HanoiReplay *replay, guint peg)
{
  const HanoiPuzzle *puzzle = hanoi_replay_get_puzzle(replay);
  const char *symbol = hanoi_lesson_name_peg(replay, peg);
  const char *role = hanoi_message_peg_role(puzzle, peg);
  g_autofree char *name =
      role ? g_strdup_printf(_("Peg %s, %s"), symbol, role) : g_strdup_printf(_("Peg %s"), symbol);
  g_autofree char *discs =
      hanoi_message_join(hanoi_message_peg_discs(hanoi_replay_get_position(replay), peg),
                         hanoi_message_peg_goal(puzzle, peg));

  return g_strdup_printf("%s. %s", name, discs);
}

char *
hanoi_lesson_board(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiPuzzle *puzzle = hanoi_replay_get_puzzle(replay);
  char *text = NULL;

  if (speech == HANOI_SPEECH_FULL) {
    for (guint peg = 0; peg < puzzle->rules->n_pegs; peg++)
      text = hanoi_message_join(text, describe_peg(replay, peg));
  } else {
    text = describe_pegs_briefly(replay, hanoi_replay_get_position(replay));
    if (!hanoi_puzzle_has_usual_goal(puzzle))
      text = hanoi_message_join(hanoi_message_join(text, g_strdup(_("Goal."))),
                                describe_pegs_briefly(replay, &puzzle->goal));
  }
  return hanoi_message_join(text, after_step(replay, NULL, speech));
}

/* Whether START, REST and HOME name the corners well. */
static gboolean
has_usual_corners(HanoiReplay *replay)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);

  return hanoi_puzzle_has_usual_goal(hanoi_replay_get_puzzle(replay)) &&
         !(review && review->peg_names);
}

const char *
hanoi_lesson_corner(HanoiReplay *replay, guint peg)
{
  return has_usual_corners(replay) ? hanoi_message_peg_role(hanoi_replay_get_puzzle(replay), peg)
                                   : hanoi_lesson_name_peg(replay, peg);
}

char *
hanoi_lesson_map(HanoiReplay *replay, HanoiSpeech speech)
{
  const HanoiPosition *position = hanoi_replay_get_position(replay);
  const char *third =
      hanoi_lesson_corner(replay, hanoi_position_peg_of(position, position->n_discs));
  const guint left = hanoi_solver_distance(hanoi_replay_get_solver(replay), position);

  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. %s names a corner of the map, and %u counts moves. */
    return g_strdup_printf(ngettext("Near %s, %u to go.", "Near %s, %u to go.", left), third, left);

  char *where =
      has_usual_corners(replay)
          ? g_strdup_printf(
                /* Translators: %s is START, REST or HOME. */
                ngettext("You are in the part of the map nearest %s, %u move from HOME.",
                         "You are in the part of the map nearest %s, %u moves from HOME.", left),
                third, left)
          : g_strdup_printf(
                /* Translators: %s is a peg's letter, number or name. */
                ngettext("You are in the part of the map nearest peg %s, %u move from the goal.",
                         "You are in the part of the map nearest peg %s, %u moves from the goal.",
                         left),
                third, left);

  return hanoi_message_join(
      where,
      g_strdup_printf(
          /* Translators: each %s names a peg, such as START or A. */
          _("The map is a triangle of triangles, with %s at the left, %s at the top and %s at the right."),
          hanoi_lesson_corner(replay, 0), hanoi_lesson_corner(replay, 1),
          hanoi_lesson_corner(replay, 2)));
}

char *
hanoi_lesson_map_caption(HanoiReplay *replay)
{
  const gboolean has_home = hanoi_puzzle_home(hanoi_replay_get_puzzle(replay)) != HANOI_NO_PEG;
  const char *key =
      hanoi_replay_is_review(replay)
          ? _("The thin line shows these moves. The wide line shows the shortest way.")
          : _("Each point is one way that the discs can lie. Each line is a move.");

  return hanoi_message_join(
      hanoi_message_join(g_strdup(key), has_home ? NULL : g_strdup(_("The ring is the goal."))),
      g_strdup(_("To see a step, choose its point.")));
}
