#include "hanoi-messages.h"

#include <glib/gi18n.h>

#include "hanoi-book.h"

char *
hanoi_message_join(char *first, char *second)
{
  if (!first || !second)
    return first ? first : second;

  char *both = g_strconcat(first, " ", second, NULL);

  g_free(first);
  g_free(second);
  return both;
}

const char *
hanoi_message_peg_symbol(guint peg, HanoiPegNaming naming)
{
  static const char *const numbers[HANOI_MAX_PEGS] = {"1", "2", "3", "4", "5"};
  static const char *const letters[HANOI_MAX_PEGS] = {"A", "B", "C", "D", "E"};

  g_return_val_if_fail(peg < HANOI_MAX_PEGS, "");

  return naming == HANOI_PEGS_LETTERED ? letters[peg] : numbers[peg];
}

const char *
hanoi_message_peg_role(const HanoiPuzzle *puzzle, guint peg)
{
  const int home = hanoi_puzzle_home(puzzle);

  if (home == HANOI_NO_PEG)
    return NULL;
  if (peg == 0 && home != 0)
    /* Translators: the peg where the tower begins. Keep it short. */
    return C_("peg", "START");
  if ((int) peg != home)
    /* Translators: a spare peg, where discs rest on their way. Keep it short. */
    return C_("peg", "REST");
  /* Translators: the peg where the tower must end. Keep it short. */
  return C_("peg", "HOME");
}

char *
hanoi_message_peg_name(const HanoiPuzzle *puzzle, guint peg, HanoiPegNaming naming)
{
  const char *symbol = hanoi_message_peg_symbol(peg, naming);
  const char *role = hanoi_message_peg_role(puzzle, peg);

  if (!role)
    /* Translators: %s is a peg’s number or letter. */
    return g_strdup_printf(_("Peg %s"), symbol);
  /* Translators: a peg's number or letter, then its name: "Peg 1, START". */
  return g_strdup_printf(_("Peg %s, %s"), symbol, role);
}

char *
hanoi_message_list_discs(const HanoiPosition *position, guint peg, const char *separator)
{
  guint8 discs[HANOI_MAX_DISCS];
  GString *list = g_string_new(NULL);

  for (guint i = hanoi_position_list(position, peg, discs); i-- > 0;)
    g_string_append_printf(list, "%u%s", discs[i], i > 0 ? separator : "");
  return g_string_free(list, FALSE);
}

char *
hanoi_message_peg_discs(const HanoiPosition *position, guint peg)
{
  const guint count = hanoi_position_height(position, peg);
  g_autofree char *list = hanoi_message_list_discs(position, peg, ", ");

  if (count == 0)
    /* Translators: said of a peg with no discs. */
    return g_strdup(_("Empty."));
  if (count == 1)
    /* Translators: said of a peg that holds only the disc of that number. */
    return g_strdup_printf(_("Disc %u."), hanoi_position_top(position, peg));
  /* Translators: %s lists the numbers of two or more discs on a peg: "1, 2, 4". */
  return g_strdup_printf(_("Discs from the top: %s."), list);
}

char *
hanoi_message_peg_goal(const HanoiPuzzle *puzzle, guint peg)
{
  if (hanoi_puzzle_home(puzzle) != HANOI_NO_PEG)
    return NULL;

  g_autofree char *list = hanoi_message_list_discs(&puzzle->goal, peg, ", ");

  /* Translators: %s lists the discs that must end on a peg: "1, 2, 4". */
  return *list ? g_strdup_printf(_("Goal: %s."), list) : g_strdup(_("Goal: empty."));
}

static char *
whole_peg(const HanoiPuzzle *puzzle, const HanoiPosition *position, guint peg,
          HanoiPegNaming naming)
{
  g_autofree char *name = hanoi_message_peg_name(puzzle, peg, naming);
  g_autofree char *discs = hanoi_message_join(hanoi_message_peg_discs(position, peg),
                                              hanoi_message_peg_goal(puzzle, peg));

  return g_strdup_printf("%s. %s", name, discs);
}

char *
hanoi_message_position(const HanoiPuzzle *puzzle, const HanoiPosition *position,
                       HanoiPegNaming naming)
{
  char *text = NULL;

  for (guint peg = 0; peg < position->n_pegs; peg++)
    text = hanoi_message_join(text, whole_peg(puzzle, position, peg, naming));
  return text;
}

/* NULL for the usual task. */
static char *
name_task(const HanoiPuzzle *puzzle)
{
  const int home = hanoi_puzzle_home(puzzle);

  if (home == HANOI_NO_PEG)
    /* Translators: the name of a puzzle whose discs do not end as a tower. */
    return g_strdup(_("Match the Picture"));
  if (!hanoi_puzzle_has_usual_goal(puzzle))
    /* Translators: the name of a puzzle whose tower must end on that peg. */
    return g_strdup_printf(_("Tower to Peg %d"), home + 1);
  if (!hanoi_position_is_tower(&puzzle->start, 0))
    /* Translators: the name of a puzzle whose discs do not begin as a tower. */
    return g_strdup(_("Mixed-Up Discs"));
  return NULL;
}

char *
hanoi_message_puzzle_name(const HanoiPuzzle *puzzle)
{
  g_autofree char *task = name_task(puzzle);

  if (hanoi_rules_are_classic(puzzle->rules))
    return g_steal_pointer(&task);
  return g_strjoin(" · ", _(puzzle->rules->title), task, NULL);
}

static guint
home_number(HanoiGame *game)
{
  return hanoi_puzzle_home(hanoi_game_get_puzzle(game)) + 1;
}

char *
hanoi_message_aim(HanoiGame *game)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);

  if (hanoi_puzzle_home(puzzle) == HANOI_NO_PEG)
    return g_strdup(_("Make the board look like the picture."));
  if (hanoi_position_is_tower(&puzzle->start, 0))
    return g_strdup_printf(_("Move the whole tower to peg %u, HOME."), home_number(game));
  return g_strdup_printf(_("Gather every disc on peg %u, HOME."), home_number(game));
}

static char *
special_rule(HanoiGame *game)
{
  const HanoiRules *rules = hanoi_game_get_puzzle(game)->rules;

  return hanoi_rules_limit_directions(rules) ? g_strdup(_(rules->summary)) : NULL;
}

const char *
hanoi_message_rule(void)
{
  return _("Never put a larger disc on a smaller one.");
}

char *
hanoi_message_welcome(HanoiInput input)
{
  if (input == HANOI_INPUT_SWITCH)
    return g_strjoin(" ", _("Move every disc to HOME."), hanoi_message_rule(),
                     hanoi_message_switch_invitation(), NULL);
  return g_strjoin(" ", _("Drag every disc to HOME."), hanoi_message_rule(), NULL);
}

const char *
hanoi_message_switch_invitation(void)
{
  /* Translators: a switch is the one button of a player who cannot use a keyboard or a mouse. */
  return _("Press your switch to begin.");
}

static char *
started(HanoiGame *game)
{
  const HanoiBookEntry *entry = hanoi_book_find(hanoi_game_get_puzzle(game));
  const guint n = hanoi_game_get_n_discs(game);

  /* The goal is there to see, as a flag or a picture. */
  if (entry)
    return hanoi_message_join(g_strdup(_(entry->idea)), special_rule(game));

  char *news = g_strdup_printf(
      ngettext("A fresh start with %u disc.", "A fresh start with %u discs.", n), n);

  return hanoi_message_join(hanoi_message_join(news, hanoi_message_aim(game)), special_rule(game));
}

static char *
resumed(HanoiGame *game)
{
  const guint n = hanoi_game_get_moves(game);
  char *news = g_strdup_printf(
      ngettext("The game goes on after %u move.", "The game goes on after %u moves.", n), n);

  return hanoi_message_join(hanoi_message_join(news, hanoi_message_aim(game)), special_rule(game));
}

const char *
hanoi_message_finish_title(void)
{
  return _("Beautifully balanced.");
}

static char *
result(HanoiGame *game)
{
  const guint n = hanoi_game_get_n_discs(game);
  const guint moves = hanoi_game_get_moves(game);
  const guint minimum = hanoi_game_get_minimum(game);
  /* Translators: alone on a button, and as the first part of "3 discs in 7 moves." */
  g_autofree char *discs = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);
  char *summary = g_strdup_printf(
      /* Translators: %s is a count of discs, such as "3 discs". */
      ngettext("%s in %u move.", "%s in %u moves.", moves), discs, moves);

  if (moves == minimum)
    return hanoi_message_join(summary, g_strdup(_("A perfect path.")));
  return hanoi_message_join(summary, g_strdup_printf(_("The minimum is %u."), minimum));
}

gboolean
hanoi_message_tower_is_misplaced(HanoiGame *game, guint peg)
{
  const int home = hanoi_puzzle_home(hanoi_game_get_puzzle(game));

  return peg != 0 && home != HANOI_NO_PEG && home != (int) peg &&
         hanoi_position_is_tower(hanoi_game_get_position(game), peg);
}

static char *
misplaced_tower(HanoiGame *game, guint peg)
{
  if (!hanoi_message_tower_is_misplaced(game, peg))
    return NULL;
  return g_strdup_printf(_("The tower is whole, but it must go to peg %u, HOME."),
                         home_number(game));
}

static char *
still_selected(const char *reason, guint disc)
{
  return hanoi_message_join(g_strdup(reason),
                            g_strdup_printf(_("Disc %u is still selected."), disc));
}

static char *
refused(HanoiGame *game, const HanoiOutcome *outcome)
{
  if (hanoi_game_get_finished(game))
    return hanoi_message_join(result(game), g_strdup(_("Undo or restart to play on.")));

  switch (outcome->refusal) {
  case HANOI_REFUSAL_EMPTY_PEG:
    return g_strdup_printf(_("Peg %u is empty. Choose a peg with a disc."), outcome->move.from + 1);
  case HANOI_REFUSAL_LARGER_ON_SMALLER:
    return still_selected(_("A larger disc cannot sit on a smaller one."), outcome->move.disc);
  case HANOI_REFUSAL_DIRECTION:
    return still_selected(_(hanoi_game_get_puzzle(game)->rules->wrong_direction),
                          outcome->move.disc);
  case HANOI_REFUSAL_NOTHING_SELECTED:
    return g_strdup(_("No disc is selected."));
  case HANOI_REFUSAL_NOTHING_TO_UNDO:
    return g_strdup(_("There is no move to undo."));
  case HANOI_REFUSAL_NOTHING_TO_REDO:
    return g_strdup(_("There is no move to redo."));
  case HANOI_REFUSAL_FINISHED:
  case HANOI_REFUSAL_NONE:
    break;
  }
  g_return_val_if_reached(NULL);
}

char *
hanoi_message_outcome(HanoiGame *game, const HanoiOutcome *outcome)
{
  const guint disc = outcome->move.disc;
  const guint from = outcome->move.from + 1;
  const guint to = outcome->move.to + 1;
  char *news = NULL;

  switch (outcome->kind) {
  case HANOI_OUTCOME_STARTED:
    return started(game);
  case HANOI_OUTCOME_RESUMED:
    return resumed(game);
  case HANOI_OUTCOME_SELECTED:
    return g_strdup_printf(_("Disc %u selected on peg %u."), disc, from);
  case HANOI_OUTCOME_CANCELLED:
    return g_strdup_printf(_("Disc %u put back on peg %u."), disc, from);
  case HANOI_OUTCOME_HINTED:
    return g_strdup_printf(_("Hint: move disc %u from peg %u to peg %u. Choose peg %u."), disc,
                           from, to, to);
  case HANOI_OUTCOME_REFUSED:
    return refused(game, outcome);
  case HANOI_OUTCOME_FINISHED:
    return result(game);
  case HANOI_OUTCOME_MOVED:
    news = g_strdup_printf(_("Disc %u moved to peg %u."), disc, to);
    break;
  case HANOI_OUTCOME_UNDONE:
    news = g_strdup_printf(_("Undone: disc %u is back on peg %u."), disc, to);
    break;
  case HANOI_OUTCOME_REDONE:
    news = g_strdup_printf(_("Redone: disc %u moved to peg %u."), disc, to);
    break;
  }
  return hanoi_message_join(news, misplaced_tower(game, outcome->move.to));
}

static char *
in_hand(HanoiGame *game)
{
  const int peg = hanoi_game_get_selected_peg(game);

  if (peg == HANOI_NO_PEG)
    return g_strdup(_("No disc is selected."));
  return g_strdup_printf(_("Disc %u is selected."),
                         hanoi_position_top(hanoi_game_get_position(game), peg));
}

char *
hanoi_message_game_peg(HanoiGame *game, guint peg)
{
  char *discs = whole_peg(hanoi_game_get_puzzle(game), hanoi_game_get_position(game), peg,
                          HANOI_PEGS_NUMBERED);

  return hanoi_message_join(discs,
                            hanoi_game_get_selected_peg(game) == (int) peg ? in_hand(game) : NULL);
}

char *
hanoi_message_moves(HanoiGame *game)
{
  return g_strdup_printf(_("Moves: %u"), hanoi_game_get_moves(game));
}

char *
hanoi_message_minimum(HanoiGame *game)
{
  return g_strdup_printf(_("Minimum: %u"), hanoi_game_get_minimum(game));
}

char *
hanoi_message_counts(HanoiGame *game)
{
  g_autofree char *moves = hanoi_message_moves(game);
  g_autofree char *minimum = hanoi_message_minimum(game);

  return g_strdup_printf("%s. %s.", moves, minimum);
}

char *
hanoi_message_board(HanoiGame *game)
{
  char *pegs = hanoi_message_position(hanoi_game_get_puzzle(game), hanoi_game_get_position(game),
                                      HANOI_PEGS_NUMBERED);

  return hanoi_message_join(hanoi_message_join(pegs, in_hand(game)), hanoi_message_counts(game));
}
