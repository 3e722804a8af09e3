#include "hanoi-puzzle.h"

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
