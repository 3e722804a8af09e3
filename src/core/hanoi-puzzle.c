#include "hanoi-puzzle.h"

#include <glib/gi18n.h>

#include "hanoi-text.h"

HanoiPuzzle
hanoi_puzzle_tower(const HanoiRules *rules, guint n_discs)
{
  const HanoiPosition start = hanoi_position_tower(rules->n_pegs, n_discs, 0);

  return hanoi_puzzle_from(rules, &start);
}

HanoiPuzzle
hanoi_puzzle_from(const HanoiRules *rules, const HanoiPosition *start)
{
  return (HanoiPuzzle){rules, *start,
                       hanoi_position_tower(rules->n_pegs, start->n_discs, rules->n_pegs - 1)};
}

gboolean
hanoi_puzzle_equal(const HanoiPuzzle *a, const HanoiPuzzle *b)
{
  return a->rules == b->rules && hanoi_position_equal(&a->start, &b->start) &&
         hanoi_position_equal(&a->goal, &b->goal);
}

int
hanoi_puzzle_home(const HanoiPuzzle *self)
{
  const guint peg = hanoi_position_peg_of(&self->goal, 1);

  return hanoi_position_is_tower(&self->goal, peg) ? (int) peg : HANOI_NO_PEG;
}

gboolean
hanoi_puzzle_has_usual_goal(const HanoiPuzzle *self)
{
  return hanoi_position_is_tower(&self->goal, self->rules->n_pegs - 1);
}

HanoiPosition
hanoi_puzzle_scramble_goal(const HanoiPuzzle *self, GRand *rand)
{
  const HanoiPosition *start = &self->start;
  const guint n_discs = start->n_discs;

  for (;;) {
    const HanoiPosition goal = hanoi_position_random(start->n_pegs, n_discs, rand);
    const guint peg = hanoi_position_peg_of(&goal, n_discs);
    guint n_moved = 0;

    for (guint disc = 1; disc <= n_discs; disc++)
      n_moved += hanoi_position_peg_of(&goal, disc) != hanoi_position_peg_of(start, disc);
    if (peg != hanoi_position_peg_of(start, n_discs) && 2 * n_moved > n_discs &&
        (n_discs == 1 || !hanoi_position_is_tower(&goal, peg)))
      return goal;
  }
}

gboolean
hanoi_puzzle_check_playable(const HanoiPuzzle *self, guint max_discs, GError **error)
{
  if (self->start.n_discs > max_discs)
    return hanoi_position_refuse(error,
                                 ngettext("A puzzle can have %u disc at most.",
                                          "A puzzle can have %u discs at most.", max_discs),
                                 max_discs);
  if (!hanoi_position_equal(&self->start, &self->goal))
    return TRUE;
  return hanoi_position_refuse(error, "%s",
                               hanoi_puzzle_home(self) == HANOI_NO_PEG
                                   ? _("This puzzle is already solved: its start is its goal.")
                                   : _("This position is already solved: every disc is on HOME."));
}

gboolean
hanoi_goal_parse(const char *text, guint n_pegs, HanoiGoal *goal, GError **error)
{
  g_autofree char *name = hanoi_puzzle_line_unwrap(text);

  *goal = (HanoiGoal){.peg = HANOI_NO_PEG};
  if (strchr(name, '/'))
    return hanoi_position_parse(name, n_pegs, &goal->position, error);

  const int peg = g_ascii_isdigit(*name) ? *name - '1' : g_ascii_toupper(*name) - 'A';

  if (strlen(name) == 1 && peg >= 0 && peg < (int) n_pegs) {
    goal->peg = peg;
    return TRUE;
  }

  g_autofree char *shown = hanoi_text_printable(name, 40);

  return hanoi_position_refuse(
      error, _("The goal must be a position, or a peg from A to %c or from 1 to %u, not “%s”."),
      (int) ('A' + n_pegs - 1), n_pegs, shown);
}

gboolean
hanoi_puzzle_set_goal(HanoiPuzzle *self, const HanoiGoal *goal, GError **error)
{
  const guint n_discs = self->start.n_discs;

  if (goal->peg == HANOI_NO_PEG && goal->position.n_discs != n_discs)
    return hanoi_position_refuse(error,
                                 ngettext("The start has %u disc, but the goal has %u.",
                                          "The start has %u discs, but the goal has %u.", n_discs),
                                 n_discs, goal->position.n_discs);

  self->goal = goal->peg == HANOI_NO_PEG
                   ? goal->position
                   : hanoi_position_tower(self->rules->n_pegs, n_discs, goal->peg);
  return TRUE;
}

char *
hanoi_puzzle_to_string(const HanoiPuzzle *self)
{
  g_autofree char *start = hanoi_position_to_string(&self->start);
  g_autofree char *goal = hanoi_position_to_string(&self->goal);

  if (hanoi_rules_are_classic(self->rules))
    return g_strdup_printf("%s to %s", start, goal);
  return g_strdup_printf("%s: %s to %s", self->rules->key, start, goal);
}

static const HanoiRules *
rules_for_pegs(guint n_pegs)
{
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++)
    if (hanoi_rules_get(id)->n_pegs == n_pegs)
      return hanoi_rules_get(id);
  return hanoi_rules_get(HANOI_RULES_CLASSIC);
}

gboolean
hanoi_puzzle_parse(const char *text, HanoiPuzzle *puzzle, GError **error)
{
  g_auto(HanoiPuzzleLine) line = {0};
  g_autoptr(GError) fault = NULL;
  HanoiPosition start;
  HanoiGoal goal;

  if (!hanoi_puzzle_line_split(text, &line, error))
    return FALSE;

  const HanoiRules *rules =
      line.rules ? line.rules : rules_for_pegs(hanoi_puzzle_line_count_pegs(line.start));

  if (!hanoi_position_parse(line.start, rules->n_pegs, &start, &fault))
    /* Translators: %s is a sentence that says what is wrong with a puzzle’s first position. */
    return hanoi_position_refuse(error, line.goal ? _("In the start: %s") : "%s", fault->message);
  if (line.goal && !hanoi_goal_parse(line.goal, rules->n_pegs, &goal, &fault))
    /* Translators: %s is a sentence that says what is wrong with a puzzle’s last position. */
    return hanoi_position_refuse(error, strchr(line.goal, '/') ? _("In the goal: %s") : "%s",
                                 fault->message);

  HanoiPuzzle parsed = hanoi_puzzle_from(rules, &start);

  if (line.goal && !hanoi_puzzle_set_goal(&parsed, &goal, error))
    return FALSE;
  *puzzle = parsed;
  return TRUE;
}
