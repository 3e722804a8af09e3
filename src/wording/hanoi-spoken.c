#include "hanoi-spoken.h"

#include <glib/gi18n.h>

#include "hanoi-book.h"

/* "1 2 4", from the top. Commas would not fit a braille display. */
static char *
list_tightly(const HanoiPosition *position, guint peg)
{
  return hanoi_message_list_discs(position, peg, " ");
}

static char *
brief_peg(const HanoiPosition *position, guint peg)
{
  g_autofree char *discs = list_tightly(position, peg);

  if (!*discs)
    /* Translators: brief speech. %u is a peg. */
    return g_strdup_printf(_("%u: empty."), peg + 1);
  /* Translators: brief speech. A peg and its discs, "2: 1 3 4." Five of these must fit a braille
   * display, so add no character. */
  return g_strdup_printf(C_("peg and discs", "%u: %s."), peg + 1, discs);
}

static char *
brief_position(const HanoiPosition *position)
{
  char *text = NULL;

  for (guint peg = 0; peg < position->n_pegs; peg++)
    if (hanoi_position_height(position, peg) > 0)
      text = hanoi_message_join(text, brief_peg(position, peg));
  return text;
}

/* NULL if no disc is selected. */
static char *
brief_hand(HanoiGame *game)
{
  const int peg = hanoi_game_get_selected_peg(game);

  if (peg == HANOI_NO_PEG)
    return NULL;
  /* Translators: brief speech, at most two words. That disc is selected. */
  return g_strdup_printf(_("Holding %u."), hanoi_position_top(hanoi_game_get_position(game), peg));
}

static char *
brief_goal(const HanoiPuzzle *puzzle)
{
  if (hanoi_puzzle_home(puzzle) != HANOI_NO_PEG)
    /* Translators: brief speech. The tower must end on that peg. */
    return g_strdup_printf(_("HOME %d."), hanoi_puzzle_home(puzzle) + 1);
  /* Translators: brief speech. Each peg and the discs that must end on it follow. */
  return hanoi_message_join(g_strdup(_("Goal.")), brief_position(&puzzle->goal));
}

static char *
brief_task(const HanoiPuzzle *puzzle)
{
  const HanoiRules *rules = puzzle->rules;
  char *goal = hanoi_puzzle_home(puzzle) != HANOI_NO_PEG
                   ? brief_goal(puzzle)
                   /* Translators: brief speech. The discs do not end as a tower. */
                   : g_strdup(_("A pattern."));

  return hanoi_message_join(goal,
                            hanoi_rules_limit_directions(rules) ? g_strdup(_(rules->title)) : NULL);
}

static char *
brief_refusal(HanoiGame *game, const HanoiOutcome *outcome)
{
  if (hanoi_game_get_finished(game))
    /* Translators: brief speech, at most four words. */
    return g_strdup(_("Already solved."));

  switch (outcome->refusal) {
  case HANOI_REFUSAL_EMPTY_PEG:
    /* Translators: brief speech, at most four words. */
    return g_strdup_printf(_("Peg %u is empty."), outcome->move.from + 1);
  case HANOI_REFUSAL_LARGER_ON_SMALLER:
    /* Translators: brief speech, at most two words. The disc cannot sit on a smaller one. */
    return hanoi_message_join(g_strdup(_("Too large.")), brief_hand(game));
  case HANOI_REFUSAL_DIRECTION:
    /* Translators: brief speech, at most two words. The rules forbid a move in that direction. */
    return hanoi_message_join(g_strdup(_("Wrong way.")), brief_hand(game));
  case HANOI_REFUSAL_NOTHING_TO_UNDO:
    /* Translators: brief speech, at most four words. */
    return g_strdup(_("Nothing to undo."));
  case HANOI_REFUSAL_NOTHING_TO_REDO:
    /* Translators: brief speech, at most four words. */
    return g_strdup(_("Nothing to redo."));
  case HANOI_REFUSAL_NOTHING_SELECTED:
  case HANOI_REFUSAL_FINISHED:
  case HANOI_REFUSAL_NONE:
    break;
  }
  return hanoi_message_outcome(game, outcome);
}

static char *
brief_result(HanoiGame *game)
{
  const guint n = hanoi_game_get_moves(game);

  if (n == hanoi_game_get_minimum(game))
    /* Translators: brief speech, at most four words. No solution is shorter. */
    return g_strdup_printf(ngettext("Solved perfectly: %u move.", "Solved perfectly: %u moves.", n),
                           n);
  /* Translators: brief speech, at most four words. */
  return g_strdup_printf(ngettext("Solved in %u move.", "Solved in %u moves.", n), n);
}

static char *
brief_outcome(HanoiGame *game, const HanoiOutcome *outcome)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);
  const guint n_discs = hanoi_game_get_n_discs(game);
  const guint moves = hanoi_game_get_moves(game);
  const guint disc = outcome->move.disc;
  const guint to = outcome->move.to + 1;

  switch (outcome->kind) {
  case HANOI_OUTCOME_STARTED:
    return hanoi_message_join(
        /* Translators: brief speech. A new game has that many discs. */
        g_strdup_printf(ngettext("%u disc.", "%u discs.", n_discs), n_discs), brief_task(puzzle));
  case HANOI_OUTCOME_RESUMED:
    return hanoi_message_join(
        /* Translators: brief speech. A game goes on with that move. */
        g_strdup_printf(_("Move %u."), moves + 1), brief_task(puzzle));
  case HANOI_OUTCOME_SELECTED:
    return g_strdup_printf(_("Disc %u."), disc);
  case HANOI_OUTCOME_CANCELLED:
    /* Translators: brief speech, at most two words. The disc is on its own peg again. */
    return g_strdup(_("Put back."));
  case HANOI_OUTCOME_MOVED:
    if (hanoi_message_tower_is_misplaced(game, outcome->move.to))
      /* Translators: brief speech, at most two words. The tower is whole, on the wrong peg. */
      return g_strdup(_("Not HOME."));
    /* Translators: brief speech, one word. The disc has landed. */
    return g_strdup(_("Moved."));
  case HANOI_OUTCOME_UNDONE:
    /* Translators: brief speech, at most four words. That disc went back to that peg. */
    return g_strdup_printf(_("Undone: %u to %u."), disc, to);
  case HANOI_OUTCOME_REDONE:
    /* Translators: brief speech, at most four words. That disc went to that peg. */
    return g_strdup_printf(_("Redone: %u to %u."), disc, to);
  case HANOI_OUTCOME_HINTED:
    /* Translators: brief speech, at most four words. That disc should go to that peg. */
    return g_strdup_printf(_("Disc %u to %u?"), disc, to);
  case HANOI_OUTCOME_REFUSED:
    return brief_refusal(game, outcome);
  case HANOI_OUTCOME_FINISHED:
    return brief_result(game);
  }
  g_return_val_if_reached(NULL);
}

static const char *
instructions(HanoiInput input, HanoiSpeech speech)
{
  if (input == HANOI_INPUT_SWITCH)
    return hanoi_message_switch_invitation();
  if (speech == HANOI_SPEECH_BRIEF)
    /* Translators: brief speech. B is a key. */
    return _("B reads all.");
  /* Translators: spoken by a screen reader, and not shown. B is a key. */
  return _("Press a peg’s number to lift a disc, and another to place it. B reads the board. "
           "For brief speech, open Preferences with Control comma.");
}

char *
hanoi_spoken_welcome(HanoiGame *game, HanoiInput input, HanoiSpeech speech)
{
  char *task = speech == HANOI_SPEECH_BRIEF
                   ? brief_task(hanoi_game_get_puzzle(game))
                   : hanoi_message_join(hanoi_message_aim(game), g_strdup(hanoi_message_rule()));

  return hanoi_message_join(task, g_strdup(instructions(input, speech)));
}

/* Adds to a game's first message what the eye gets from the title and from the board. */
static char *
opening(HanoiGame *game, const HanoiOutcome *outcome)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);
  const HanoiBookEntry *entry = hanoi_book_find(puzzle);
  char *text = hanoi_message_outcome(game, outcome);

  if (entry && outcome->kind == HANOI_OUTCOME_STARTED) {
    text = hanoi_message_join(g_strconcat(_(entry->name), ".", NULL), text);
    text = hanoi_message_join(text, hanoi_message_aim(game));
  }
  if (hanoi_puzzle_home(puzzle) == HANOI_NO_PEG)
    /* Translators: spoken by a screen reader, and not shown. B is a key. */
    text = hanoi_message_join(text, g_strdup(_("B reads the goal.")));
  return text;
}

char *
hanoi_spoken_outcome(HanoiGame *game, const HanoiOutcome *outcome, HanoiSpeech speech)
{
  if (speech == HANOI_SPEECH_BRIEF)
    return brief_outcome(game, outcome);
  if (outcome->kind == HANOI_OUTCOME_STARTED || outcome->kind == HANOI_OUTCOME_RESUMED)
    return opening(game, outcome);

  return hanoi_message_join(
      outcome->kind == HANOI_OUTCOME_FINISHED ? g_strdup(hanoi_message_finish_title()) : NULL,
      hanoi_message_outcome(game, outcome));
}

char *
hanoi_spoken_board(HanoiGame *game, HanoiSpeech speech)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);

  if (speech == HANOI_SPEECH_FULL)
    return hanoi_message_board(game);

  return hanoi_message_join(
      hanoi_message_join(brief_position(hanoi_game_get_position(game)), brief_hand(game)),
      hanoi_puzzle_has_usual_goal(puzzle) ? NULL : brief_goal(puzzle));
}

char *
hanoi_spoken_peg(HanoiGame *game, guint peg, HanoiSpeech speech)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);

  if (speech == HANOI_SPEECH_FULL)
    return hanoi_message_game_peg(game, peg);

  char *text =
      hanoi_message_join(brief_peg(hanoi_game_get_position(game), peg),
                         hanoi_game_get_selected_peg(game) == (int) peg ? brief_hand(game) : NULL);

  return hanoi_message_join(text, hanoi_message_peg_goal(puzzle, peg));
}

char *
hanoi_spoken_peg_label(HanoiGame *game, guint peg)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);
  const guint count = hanoi_position_height(hanoi_game_get_position(game), peg);
  g_autofree char *name = hanoi_message_peg_name(puzzle, peg, HANOI_PEGS_NUMBERED);
  g_autofree char *discs = list_tightly(hanoi_game_get_position(game), peg);
  g_autofree char *label =
      /* Translators: %s names a peg, such as "Peg 1, START". */
      count == 0 ? g_strdup_printf(_("%s: empty"), name)
                 /* Translators: "Peg 1, START: discs 2 3 4". Keep it short, for braille. */
                 : g_strdup_printf(ngettext("%s: disc %s", "%s: discs %s", count), name, discs);
  g_autofree char *more =
      hanoi_message_join(hanoi_game_get_selected_peg(game) == (int) peg ? brief_hand(game) : NULL,
                         hanoi_message_peg_goal(puzzle, peg));

  return more ? g_strdup_printf("%s. %s", label, more) : g_steal_pointer(&label);
}
