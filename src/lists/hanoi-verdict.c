#include "hanoi-verdict.h"

typedef struct {
  HanoiVerdict *verdict;
  HanoiMoveList *list;
  const HanoiAssumptions *assumptions;
  const HanoiRules *rules;
  guint goal;
  gboolean is_size_capped;
} Judge;

static const HanoiListedMove *
listed_move(const Judge *judge, guint index)
{
  return &g_array_index(judge->list->moves, HanoiListedMove, index);
}

static HanoiPuzzle
make_puzzle(const Judge *judge, HanoiPosition start)
{
  return (HanoiPuzzle){judge->rules, start,
                       hanoi_position_tower(start.n_pegs, start.n_discs, judge->goal)};
}

static gboolean
refuse_size(const Judge *judge, guint line)
{
  judge->verdict->problem.number = hanoi_solver_max_discs(judge->rules);
  return hanoi_problem_set(&judge->verdict->problem, HANOI_PROBLEM_TOO_MANY_DISCS, line);
}

/* The largest disc named or, where none is, how deep the list digs into the first peg. */
static guint
count_discs_used(const Judge *judge)
{
  int named = 0;
  int depth = 0;
  int deepest = 1;

  for (guint i = 0; i < judge->list->moves->len; i++) {
    const HanoiMove move = listed_move(judge, i)->move;

    depth += (move.from == 0) - (move.to == 0);
    deepest = MAX(deepest, depth);
    named = MAX(named, move.disc);
  }
  return named > 0 ? named : deepest;
}

/* The size, larger than @least, of the tower that takes exactly @n_moves; or 0. */
static guint
find_size_for(const Judge *judge, guint64 n_moves, guint least)
{
  guint64 minimum = 0;

  for (guint size = least + 1; size <= hanoi_solver_max_discs(judge->rules) && minimum < n_moves;
       size++) {
    const HanoiPuzzle puzzle = make_puzzle(judge, hanoi_puzzle_tower(judge->rules, size).start);
    g_autoptr(HanoiSolver) solver = hanoi_solver_new(&puzzle);

    minimum = hanoi_solver_get_minimum(solver);
    if (minimum == n_moves)
      return size;
  }
  return 0;
}

/* A number alone on its line counts the moves, unless only the discs make sense of it. */
static void
settle_lone_numbers(const Judge *judge, guint size)
{
  const guint n_moves = judge->list->moves->len;

  for (guint i = 0; i < judge->list->claims->len; i++) {
    HanoiClaim *claim = &g_array_index(judge->list->claims, HanoiClaim, i);
    const guint64 value = claim->value;

    if (claim->kind != HANOI_CLAIM_NUMBER)
      continue;

    const gboolean could_be_size = value > size && value < n_moves && value <= 2 * (guint64) size &&
                                   (value & (value + 1)) != 0;

    claim->kind = value != n_moves && (value == size || could_be_size) ? HANOI_CLAIM_DISCS
                                                                       : HANOI_CLAIM_MOVES;
  }
}

/* The claim of that kind with the largest value; all zeros if there is none. */
static HanoiClaim
find_largest(const Judge *judge, HanoiClaimKind kind)
{
  HanoiClaim largest = {0};

  for (guint i = 0; i < judge->list->claims->len; i++) {
    const HanoiClaim *claim = &g_array_index(judge->list->claims, HanoiClaim, i);

    if (claim->kind == kind && claim->value > largest.value)
      largest = *claim;
  }
  return largest;
}

static guint64
find_size(Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  const guint used = count_discs_used(judge);

  settle_lone_numbers(judge, used);

  const HanoiClaim all = find_largest(judge, HANOI_CLAIM_DISCS);
  const HanoiClaim some = find_largest(judge, HANOI_CLAIM_SOME_DISCS);
  const HanoiClaim stated = some.value >= used && some.value > all.value ? some : all;

  if (stated.value > 0) {
    verdict->size_origin = HANOI_SIZE_STATED;
    verdict->size_line = stated.line;
    return stated.value;
  }

  HanoiClaim count = find_largest(judge, HANOI_CLAIM_MOVES);

  if (count.value <= judge->list->moves->len)
    count = find_largest(judge, HANOI_CLAIM_MINIMUM);

  const guint implied = find_size_for(judge, count.value, used);

  if (implied > 0) {
    verdict->size_origin = HANOI_SIZE_FROM_COUNT;
    verdict->size_line = count.line;
    return implied;
  }

  /* A faulty list can dig to any depth, and its fault comes first. */
  verdict->size_origin = HANOI_SIZE_INFERRED;
  judge->is_size_capped = used > hanoi_solver_max_discs(judge->rules);
  return MIN(used, hanoi_solver_max_discs(judge->rules));
}

static gboolean
set_up_saved_game(Judge *judge)
{
  const HanoiAssumptions *assumed = judge->assumptions;
  const HanoiMoveList *list = judge->list;

  if ((assumed->rules && assumed->rules != list->saved.rules) ||
      (assumed->n_discs > 0 && assumed->n_discs != list->saved.start.n_discs) ||
      (assumed->start.n_discs > 0 && !hanoi_position_equal(&assumed->start, &list->saved.start)))
    return hanoi_problem_set(&judge->verdict->problem, HANOI_PROBLEM_OTHER_PUZZLE, 0);

  judge->rules = list->saved.rules;
  judge->goal = assumed->has_goal ? assumed->goal : list->saved.rules->n_pegs - 1;
  judge->verdict->puzzle = make_puzzle(judge, list->saved.start);
  return list->saved.start.n_discs <= hanoi_solver_max_discs(list->saved.rules) ||
         refuse_size(judge, 0);
}

static gboolean
set_up_list(Judge *judge)
{
  const HanoiAssumptions *assumed = judge->assumptions;
  guint64 size = assumed->start.n_discs > 0 ? assumed->start.n_discs : assumed->n_discs;

  if (size > 0)
    settle_lone_numbers(judge, size);
  else
    size = find_size(judge);
  if (size > hanoi_solver_max_discs(judge->rules))
    return refuse_size(judge, judge->verdict->size_line);

  judge->verdict->puzzle =
      make_puzzle(judge, assumed->start.n_discs > 0 ? assumed->start
                                                    : hanoi_puzzle_tower(judge->rules, size).start);
  return TRUE;
}

/* Fills in what the list left out of @move, and returns what is wrong with it. */
static HanoiProblemKind
check_move(const Judge *judge, const HanoiPosition *position, HanoiMove *move, guint *other_disc)
{
  if (move->disc > position->n_discs)
    return HANOI_PROBLEM_NO_SUCH_DISC;
  if (move->from == HANOI_UNNAMED_PEG)
    move->from = hanoi_position_peg_of(position, move->disc);

  const guint top = hanoi_position_top(position, move->from);

  *other_disc = top;
  if (top != 0 && move->disc != 0 && move->disc != top)
    return HANOI_PROBLEM_WRONG_DISC;
  move->disc = top;
  *other_disc = hanoi_position_top(position, move->to);

  switch (hanoi_rules_check(judge->rules, position, move->from, move->to)) {
  case HANOI_ILLEGAL_EMPTY_PEG:
    return HANOI_PROBLEM_EMPTY_PEG;
  case HANOI_ILLEGAL_SAME_PEG:
    return HANOI_PROBLEM_SAME_PEG;
  case HANOI_ILLEGAL_DIRECTION:
    return HANOI_PROBLEM_DIRECTION;
  case HANOI_ILLEGAL_LARGER_ON_SMALLER:
    return HANOI_PROBLEM_LARGER_ON_SMALLER;
  default:
    return HANOI_PROBLEM_NONE;
  }
}

static void
play(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;

  verdict->end = verdict->puzzle.start;
  for (guint i = 0; i < verdict->n_listed; i++) {
    HanoiMove move = listed_move(judge, i)->move;
    guint other_disc = 0;
    const HanoiProblemKind problem = check_move(judge, &verdict->end, &move, &other_disc);

    if (problem != HANOI_PROBLEM_NONE) {
      hanoi_problem_set(&verdict->problem, problem, listed_move(judge, i)->line);
      verdict->problem.number = other_disc;
      verdict->illegal_move = move;
      return;
    }
    hanoi_position_apply(&verdict->end, move);
    g_array_append_val(verdict->moves, move);
  }
}

static void
find_detour(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  HanoiPosition position = verdict->puzzle.start;

  /* No move gains more than one, so a list that gained one a move has no detour. */
  if (verdict->remaining <= verdict->minimum &&
      verdict->minimum - verdict->remaining == verdict->moves->len)
    return;

  for (guint i = 0; i < verdict->moves->len; i++) {
    const HanoiPosition before = position;

    hanoi_position_apply(&position, g_array_index(verdict->moves, HanoiMove, i));
    if (hanoi_solver_distance(verdict->solver, &position) >= verdict->minimum - i) {
      verdict->first_detour = i + 1;
      verdict->detour_line = listed_move(judge, i)->line;
      hanoi_solver_next_move(verdict->solver, &before, &verdict->better_move);
      return;
    }
  }
}

static void
find_dispute(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  const HanoiClaim size = find_largest(judge, HANOI_CLAIM_DISCS);

  if (size.value > 0 && size.value != verdict->puzzle.start.n_discs)
    verdict->disputed = size;

  for (guint i = 0; i < judge->list->claims->len && verdict->disputed.line == 0; i++) {
    const HanoiClaim *claim = &g_array_index(judge->list->claims, HanoiClaim, i);

    if ((claim->kind == HANOI_CLAIM_MOVES && claim->value != verdict->n_listed) ||
        (claim->kind == HANOI_CLAIM_MINIMUM && claim->value != verdict->minimum))
      verdict->disputed = *claim;
  }
}

static gboolean
decide(const Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  const HanoiProblemKind problem = verdict->problem.kind;

  if (judge->is_size_capped &&
      (problem == HANOI_PROBLEM_NO_SUCH_DISC ||
       (problem == HANOI_PROBLEM_EMPTY_PEG && !verdict->illegal_move.from)))
    return refuse_size(judge, verdict->problem.line);

  if (problem != HANOI_PROBLEM_NONE)
    verdict->kind = HANOI_VERDICT_ILLEGAL;
  else if (verdict->remaining > 0)
    verdict->kind = HANOI_VERDICT_UNFINISHED;
  else if (verdict->first_detour > 0)
    verdict->kind = HANOI_VERDICT_SOLVED;
  else if (verdict->disputed.line > 0)
    return hanoi_problem_set(&verdict->problem, HANOI_PROBLEM_DISAGREEMENT, verdict->disputed.line);
  else
    verdict->kind = HANOI_VERDICT_PERFECT;

  verdict->is_saved_game = judge->list->saved.rules && problem == HANOI_PROBLEM_NONE;
  return TRUE;
}

static gboolean
judge_list(Judge *judge)
{
  HanoiVerdict *verdict = judge->verdict;
  const HanoiProblemKind problem = judge->list->problem.kind;
  const HanoiPosition *start = &judge->assumptions->start;

  /* From a start that is already solved, no moves are the whole solution. */
  const gboolean needs_none =
      (problem == HANOI_PROBLEM_EMPTY || problem == HANOI_PROBLEM_NO_MOVES) && start->n_discs > 0 &&
      hanoi_position_is_tower(start, judge->goal);

  if (problem != HANOI_PROBLEM_NONE && !needs_none) {
    verdict->problem = judge->list->problem;
    judge->list->problem.text = NULL;
    return FALSE;
  }
  if (!(judge->list->saved.rules ? set_up_saved_game(judge) : set_up_list(judge)))
    return FALSE;

  verdict->n_listed = judge->list->moves->len;
  verdict->solver = hanoi_solver_new(&verdict->puzzle);
  play(judge);
  verdict->minimum = hanoi_solver_get_minimum(verdict->solver);
  verdict->remaining = hanoi_solver_distance(verdict->solver, &verdict->end);
  find_detour(judge);
  find_dispute(judge);
  return decide(judge);
}

HanoiVerdict *
hanoi_verdict_new_unreadable(HanoiProblemKind problem, const char *text)
{
  HanoiVerdict *self = g_new0(HanoiVerdict, 1);

  self->kind = HANOI_VERDICT_UNREADABLE;
  self->moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  self->problem.kind = problem;
  self->problem.text = text ? hanoi_text_printable(text, G_MAXUINT) : NULL;
  return self;
}

HanoiVerdict *
hanoi_verdict_new(const char *bytes, gsize length, const HanoiAssumptions *assumptions)
{
  static const HanoiAssumptions nothing = {0};
  Judge judge = {.assumptions = assumptions ? assumptions : &nothing};
  const char *start = length > 0 ? bytes : "";

  judge.rules =
      judge.assumptions->rules ? judge.assumptions->rules : hanoi_rules_get(HANOI_RULES_CLASSIC);
  judge.goal = judge.assumptions->has_goal ? judge.assumptions->goal : judge.rules->n_pegs - 1;

  g_autoptr(HanoiMoveList) list =
      hanoi_move_list_read((HanoiSpan){start, start + length}, judge.rules, judge.goal);
  HanoiVerdict *self = hanoi_verdict_new_unreadable(HANOI_PROBLEM_NONE, NULL);

  judge.list = list;
  judge.verdict = self;
  self->reading = list->reading;
  if (!judge_list(&judge)) {
    g_clear_pointer(&self->solver, hanoi_solver_unref);
    g_array_set_size(self->moves, 0);
  }
  return self;
}

void
hanoi_verdict_free(HanoiVerdict *self)
{
  if (!self)
    return;
  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_array_unref(self->moves);
  g_free(self->problem.text);
  g_free(self);
}

const char *
hanoi_verdict_kind_to_string(HanoiVerdictKind kind)
{
  static const char *const keywords[] = {"perfect", "solved", "unfinished", "illegal",
                                         "unreadable"};

  return keywords[kind];
}
