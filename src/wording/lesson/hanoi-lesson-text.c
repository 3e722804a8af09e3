#include "hanoi-lesson-text.h"

#include <glib/gi18n.h>

/* The fastest playback, in steps a second, that leaves time to speak each step. */
#define SPOKEN_SPEED 0.25

static const char *
letter(guint peg)
{
  return hanoi_message_peg_symbol(peg, HANOI_PEGS_LETTERED);
}

HanoiPegNaming
hanoi_lesson_peg_naming(HanoiReplay *replay)
{
  return hanoi_replay_is_review(replay) ? HANOI_PEGS_NUMBERED : HANOI_PEGS_LETTERED;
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

char *
hanoi_lesson_step(HanoiReplay *replay)
{
  return g_strdup_printf(_("Step %u of %u"), hanoi_replay_get_step(replay),
                         hanoi_replay_get_n_steps(replay));
}

static gboolean
has_home(HanoiReplay *replay)
{
  return hanoi_puzzle_home(hanoi_replay_get_puzzle(replay)) != HANOI_NO_PEG;
}

static char *
better_move(HanoiReplay *replay, HanoiMove move)
{
  if (move.disc == 0)
    return g_strdup(has_home(replay) ? _("The tower was already HOME.")
                                     : _("The goal was already reached."));
  return g_strdup_printf(_("The better move is disc %u from peg %u to peg %u."), move.disc,
                         move.from + 1, move.to + 1);
}

char *
hanoi_lesson_move(HanoiReplay *replay)
{
  const guint step = hanoi_replay_get_step(replay);

  if (step == 0)
    return g_strdup(_("The starting position."));

  const HanoiMove move = hanoi_replay_get_moves(replay)[step - 1];
  HanoiMove better;

  if (!hanoi_replay_is_review(replay))
    /* Translators: each %s is a peg's letter, such as A. */
    return g_strdup_printf(_("Move disc %u from %s to %s."), move.disc, letter(move.from),
                           letter(move.to));
  if (!hanoi_replay_is_detour(replay, step, &better))
    return g_strdup_printf(_("Disc %u goes from peg %u to peg %u."), move.disc, move.from + 1,
                           move.to + 1);
  return hanoi_message_join(g_strdup_printf(_("A detour: disc %u goes from peg %u to peg %u."),
                                            move.disc, move.from + 1, move.to + 1),
                            better_move(replay, better));
}

static char *
step_and_move(HanoiReplay *replay)
{
  g_autofree char *step = hanoi_lesson_step(replay);
  g_autofree char *move = hanoi_lesson_move(replay);

  return g_strdup_printf("%s. %s", step, move);
}

char *
hanoi_lesson_speed(HanoiReplay *replay)
{
  const double speed = hanoi_replay_get_speed(replay);
  const guint n = (guint) (speed < 1 ? 1 / speed : speed);

  if (speed < 1)
    return g_strdup_printf(ngettext("A step every %u second.", "A step every %u seconds.", n), n);
  return g_strdup_printf(ngettext("%u step a second.", "%u steps a second.", n), n);
}

char *
hanoi_lesson_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome)
{
  switch (outcome) {
  case HANOI_REPLAY_STEPPED:
    return step_and_move(replay);
  case HANOI_REPLAY_ADVANCED:
    return hanoi_replay_get_speed(replay) <= SPOKEN_SPEED ? step_and_move(replay) : NULL;
  case HANOI_REPLAY_STARTED:
    /* Translators: the playback of the moves has begun. */
    return g_strdup(_("Playing."));
  case HANOI_REPLAY_STOPPED:
    /* Translators: the playback of the moves has paused or ended. */
    return hanoi_message_join(g_strdup(_("Stopped.")), step_and_move(replay));
  case HANOI_REPLAY_SPEED_CHOSEN:
    return hanoi_lesson_speed(replay);
  case HANOI_REPLAY_NO_LATER_DETOUR:
    return g_strdup(_("There is no later detour."));
  case HANOI_REPLAY_NO_EARLIER_DETOUR:
    return g_strdup(_("There is no earlier detour."));
  }
  g_return_val_if_reached(NULL);
}

char *
hanoi_lesson_board(HanoiReplay *replay)
{
  g_autofree char *pegs =
      hanoi_message_position(hanoi_replay_get_puzzle(replay), hanoi_replay_get_position(replay),
                             hanoi_lesson_peg_naming(replay));
  g_autofree char *step = hanoi_lesson_step(replay);

  return g_strdup_printf("%s %s.", pegs, step);
}

const char *
hanoi_lesson_corner(HanoiReplay *replay, guint peg)
{
  const HanoiPuzzle *puzzle = hanoi_replay_get_puzzle(replay);

  return hanoi_puzzle_has_usual_goal(puzzle)
             ? hanoi_message_peg_role(puzzle, peg)
             : hanoi_message_peg_symbol(peg, hanoi_lesson_peg_naming(replay));
}

char *
hanoi_lesson_map(HanoiReplay *replay)
{
  const HanoiPosition *position = hanoi_replay_get_position(replay);
  const guint third = hanoi_position_peg_of(position, position->n_discs);
  const guint left = hanoi_solver_distance(hanoi_replay_get_solver(replay), position);

  if (!hanoi_puzzle_has_usual_goal(hanoi_replay_get_puzzle(replay)))
    return hanoi_message_join(
        g_strdup_printf(
            /* Translators: %s is a peg's number or letter. */
            ngettext("This position lies in the third nearest peg %s, %u move from the goal.",
                     "This position lies in the third nearest peg %s, %u moves from the goal.",
                     left),
            hanoi_lesson_corner(replay, third), left),
        g_strdup(_(
            "The map is a triangle of triangles. Each point is a position and each line a move, with the first peg at the left, the second at the top and the third at the right.")));

  char *where = g_strdup_printf(
      /* Translators: %s is START, REST or HOME. */
      ngettext("This position lies in the third nearest %s, %u move from HOME.",
               "This position lies in the third nearest %s, %u moves from HOME.", left),
      hanoi_lesson_corner(replay, third), left);

  return hanoi_message_join(
      where,
      g_strdup(_(
          "The map is a triangle of triangles. Each point is a position and each line a move, with START at the left, REST at the top and HOME at the right.")));
}

char *
hanoi_lesson_first_detour(HanoiReplay *replay)
{
  const guint step = hanoi_replay_find_first_detour(replay);
  HanoiMove better;

  if (hanoi_replay_get_n_steps(replay) == 0)
    return g_strdup(_("There are no moves to review."));
  if (step == 0)
    return g_strdup(has_home(replay) ? _("No detours: every move brought HOME nearer.")
                                     : _("No detours: every move brought the goal nearer."));

  hanoi_replay_is_detour(replay, step, &better);
  return hanoi_message_join(g_strdup_printf(_("The first detour is move %u."), step),
                            better_move(replay, better));
}

char *
hanoi_lesson_call(const HanoiCall *call)
{
  const HanoiMove move = call->move;

  if (call->is_tower)
    return g_strdup_printf(
        /* Translators: a line of the recursion. Each %s is a peg's letter, such as A. */
        ngettext("Move %u disc from %s to %s", "Move %u discs from %s to %s", move.disc), move.disc,
        letter(move.from), letter(move.to));
  /* Translators: a line of the recursion. %u is one disc's number, and each %s a peg's letter. */
  return g_strdup_printf(_("Move disc %u from %s to %s"), move.disc, letter(move.from),
                         letter(move.to));
}

char *
hanoi_lesson_call_spoken(const HanoiCall *call)
{
  g_autofree char *text = hanoi_lesson_call(call);
  const guint level = call->depth + 1;

  switch (call->state) {
  case HANOI_CALL_FINISHED:
    /* Translators: %s is a line of the recursion, and %u how deeply it is nested. */
    return g_strdup_printf(_("Finished: %s, level %u"), text, level);
  case HANOI_CALL_OPEN:
    /* Translators: %s is a line of the recursion, and %u how deeply it is nested. */
    return g_strdup_printf(_("Under way: %s, level %u"), text, level);
  case HANOI_CALL_CURRENT:
    /* Translators: %s is a line of the recursion, and %u how deeply it is nested. */
    return g_strdup_printf(_("Current: %s, level %u"), text, level);
  case HANOI_CALL_WAITING:
    /* Translators: %s is a line of the recursion, and %u how deeply it is nested. */
    return g_strdup_printf(_("Waiting: %s, level %u"), text, level);
  }
  g_return_val_if_reached(NULL);
}
