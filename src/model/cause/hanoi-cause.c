#include "hanoi-cause.h"

/* With two discs every line of the recursion runs once, so a slip of the pen looks like a fault of
 * the program. From three on, a fault repeats. */
#define FEWEST_DISCS 3

/* Nearly all recipes differ from a list within so many moves, and need not be run further. */
#define FIRST_LOOK 32

/* A faulty move may change no picture, so a recipe runs this much further than the pictures go. */
#define MOVES_PER_PICTURE 16

/* What a program does with a move. One that draws positions keeps the pegs in some way, and the way
 * decides what a faulty move looks like. */
typedef enum {
  PRINTS_IT,
  PLACES_THE_DISC, /* it notes each disc's peg */
  POPS_OR_SKIPS,   /* it has three stacks, and takes nothing from an empty one */
  POPS_OR_FAILS,
  N_HABITS,
} Habit;

typedef struct {
  const HanoiVerdict *verdict;
  Habit habit;
  guint8 pegs[3];   /* the list's peg for each HanoiRecipePeg */
  guint first_disc; /* what the list calls the smallest disc: 0 or 1 */
} Comparison;

/* The suspects: a right recipe with one part changed */

static void
suspect(GArray *suspects, HanoiFault fault, HanoiRecipe recipe)
{
  const HanoiCause cause = {fault, recipe};

  g_array_append_val(suspects, cause);
}

static void
suspect_routes(GArray *suspects, HanoiFault fault, HanoiRecipe *recipe, HanoiRoute *part)
{
  const HanoiRoute right = *part;

  for (guint i = 0; i < HANOI_N_ROUTES; i++) {
    *part = hanoi_route_nth(i);
    if (!hanoi_route_equal(*part, right))
      suspect(suspects, fault, *recipe);
  }
  *part = right;
}

static void
suspect_offsets(GArray *suspects, HanoiFault fault, HanoiRecipe *recipe, int *part)
{
  for (*part = -1; *part <= 1; *part += 2)
    suspect(suspects, fault, *recipe);
  *part = 0;
}

/* The faults that print the same whether the recursion stops at 0 or at 1. */
static void
suspect_steps(GArray *suspects)
{
  const HanoiRecipe right = hanoi_recipe_textbook(HANOI_STOP_AT_0);
  HanoiRecipe recipe = right;

  for (guint i = 0; i < G_N_ELEMENTS(recipe.calls); i++) {
    const HanoiFault fault = i == 0 ? HANOI_FAULT_FIRST_CALL : HANOI_FAULT_SECOND_CALL;

    suspect_routes(suspects, fault, &recipe, &recipe.calls[i].route);
    recipe.calls[i].is_left_out = TRUE;
    suspect(suspects, fault, recipe);
    recipe = right;
  }
  suspect_offsets(suspects, HANOI_FAULT_SIZE, &recipe, &recipe.size_offset);
  recipe.order = HANOI_PRINT_FIRST;
  suspect(suspects, HANOI_FAULT_ORDER, recipe);
  recipe.order = HANOI_PRINT_LAST;
  suspect(suspects, HANOI_FAULT_ORDER, recipe);
}

static void
suspect_printing(GArray *suspects, HanoiStop stop)
{
  HanoiRecipe recipe = hanoi_recipe_textbook(stop);

  suspect_routes(suspects, HANOI_FAULT_MOVE, &recipe, &recipe.move);
  suspect_offsets(suspects, HANOI_FAULT_DISC, &recipe, &recipe.disc_offset);
  if (hanoi_stop_prints(stop))
    suspect_routes(suspects, HANOI_FAULT_STOP_MOVE, &recipe, &recipe.stop_move);
}

static GArray *
list_suspects(void)
{
  GArray *suspects = g_array_new(FALSE, FALSE, sizeof(HanoiCause));

  suspect(suspects, HANOI_FAULT_STOP, hanoi_recipe_textbook(HANOI_STOP_AT_1_SILENT));
  suspect(suspects, HANOI_FAULT_STOP, hanoi_recipe_textbook(HANOI_STOP_AT_0_PRINTING));
  suspect(suspects, HANOI_FAULT_STOP, hanoi_recipe_textbook(HANOI_STOP_AT_1_AND_0));
  suspect_steps(suspects);
  suspect_printing(suspects, HANOI_STOP_AT_0);
  suspect_printing(suspects, HANOI_STOP_AT_1);
  return suspects;
}

/* Comparing a recipe's moves with the list */

static gboolean
is_same_move(const Comparison *comparison, HanoiMove listed, HanoiPrintedMove printed)
{
  if (listed.disc != HANOI_UNNAMED_DISC &&
      listed.disc != printed.disc - 1 + (int) comparison->first_disc)
    return FALSE;
  if (listed.from != HANOI_UNNAMED_PEG && listed.from != comparison->pegs[printed.from])
    return FALSE;
  return listed.to == comparison->pegs[printed.to];
}

/* Replaces @moves by the changes that a program's pictures would show. FALSE if it fails first. */
static gboolean
draw(GArray *moves, Habit habit, guint n_discs)
{
  guint8 stacks[3][HANOI_MAX_DISCS];
  guint heights[3] = {0};
  guint8 peg_of[HANOI_MAX_DISCS + 1] = {HANOI_RECIPE_FROM};
  guint n_drawn = 0;
  gboolean has_failed = FALSE;

  for (guint disc = n_discs; disc > 0; disc--)
    stacks[HANOI_RECIPE_FROM][heights[HANOI_RECIPE_FROM]++] = disc;

  for (guint i = 0; i < moves->len && !has_failed; i++) {
    HanoiPrintedMove move = g_array_index(moves, HanoiPrintedMove, i);

    if (habit != PLACES_THE_DISC && heights[move.from] > 0) {
      move.disc = stacks[move.from][--heights[move.from]];
      stacks[move.to][heights[move.to]++] = move.disc;
    } else if (habit != PLACES_THE_DISC) {
      has_failed = habit == POPS_OR_FAILS;
      continue;
    }
    if (move.disc >= 1 && move.disc <= (int) n_discs && peg_of[move.disc] != move.to) {
      move.from = peg_of[move.disc];
      peg_of[move.disc] = move.to;
      g_array_index(moves, HanoiPrintedMove, n_drawn++) = move;
    }
  }
  g_array_set_size(moves, n_drawn);
  return !has_failed;
}

/* A @limit past the list's end also asks that the recipe gives no more. */
static gboolean
agrees_up_to(const Comparison *comparison, const HanoiRecipe *recipe, guint n_discs, guint limit)
{
  const GArray *listed = comparison->verdict->listed;
  const gboolean draws = comparison->habit != PRINTS_IT;
  HanoiRecipeEnd end;
  g_autoptr(GArray) moves =
      hanoi_recipe_run(recipe, n_discs, draws ? MOVES_PER_PICTURE * limit : limit, &end);
  const gboolean has_failed = draws && !draw(moves, comparison->habit, n_discs);
  const gboolean is_whole = has_failed || end == HANOI_RECIPE_RETURNED;
  const guint n_moves = MIN(moves->len, limit);

  if (n_moves != MIN(listed->len, limit) || (n_moves < limit && !is_whole))
    return FALSE;
  for (guint i = 0; i < n_moves; i++)
    if (!is_same_move(comparison, g_array_index(listed, HanoiMove, i),
                      g_array_index(moves, HanoiPrintedMove, i)))
      return FALSE;
  return TRUE;
}

static gboolean
prints_list(const Comparison *comparison, const HanoiRecipe *recipe, guint n_discs)
{
  return n_discs >= FEWEST_DISCS && n_discs <= HANOI_MAX_DISCS &&
         agrees_up_to(comparison, recipe, n_discs, FIRST_LOOK) &&
         agrees_up_to(comparison, recipe, n_discs, comparison->verdict->listed->len + 1);
}

/* The size that the verdict infers from a faulty list may not be the one that the program was run
 * with, but the list's length tells it. For n discs a recipe prints n moves if a call is left out,
 * and otherwise a number of n - 1, n or n + 1 binary digits. */
static gboolean
fits(const Comparison *comparison, const HanoiCause *cause)
{
  const HanoiVerdict *verdict = comparison->verdict;
  const HanoiRecipe *recipe = &cause->recipe;
  const guint n_moves = verdict->listed->len;
  const guint digits = g_bit_storage(n_moves);

  if (!hanoi_verdict_size_is_inferred(verdict))
    return prints_list(comparison, recipe, verdict->puzzle.start.n_discs);
  if (cause->fault == HANOI_FAULT_SIZE)
    return FALSE;
  if (recipe->calls[0].is_left_out || recipe->calls[1].is_left_out)
    return prints_list(comparison, recipe, n_moves);
  return prints_list(comparison, recipe, digits - 1) || prints_list(comparison, recipe, digits) ||
         prints_list(comparison, recipe, digits + 1);
}

/* Where the names do not tell the pegs' order, the verdict assumed it from where the list begins
 * and ends, and a faulty list may do both anywhere. */
static gboolean
fits_some_order(const HanoiVerdict *verdict, const HanoiCause *cause, Habit habit, guint first_disc)
{
  const HanoiRoute judged = {hanoi_position_peg_of(&verdict->puzzle.start, 1),
                             hanoi_position_peg_of(&verdict->puzzle.goal, 1)};

  for (guint i = 0; i < HANOI_N_ROUTES; i++) {
    const HanoiRoute way = hanoi_route_nth(i);
    const Comparison comparison = {
        verdict, habit, {way.from, hanoi_route_spare(way), way.to}, first_disc};

    if ((verdict->reading.order_is_assumed || hanoi_route_equal(way, judged)) &&
        fits(&comparison, cause))
      return TRUE;
  }
  return FALSE;
}

/* A failure can explain any end of a list, so it counts only where the pictures have gone on past
 * an illegal move. A player who slips stops there. */
static gboolean
may_have_habit(const HanoiVerdict *verdict, Habit habit)
{
  const HanoiForm form = verdict->reading.form;

  if (form != HANOI_FORM_STACKS && form != HANOI_FORM_PICTURES)
    return habit == PRINTS_IT;
  if (habit == POPS_OR_FAILS)
    return verdict->listed->len > verdict->moves->len + 1;
  return habit != PRINTS_IT;
}

static gboolean
fits_somehow(const HanoiVerdict *verdict, const HanoiCause *cause, guint first_disc)
{
  for (Habit habit = PRINTS_IT; habit < N_HABITS; habit++)
    if (may_have_habit(verdict, habit) && fits_some_order(verdict, cause, habit, first_disc))
      return TRUE;
  return FALSE;
}

/* Whether a cause can be told at all */

static gboolean
is_textbook_task(const HanoiPuzzle *puzzle)
{
  const guint source = hanoi_position_peg_of(&puzzle->start, 1);
  const int home = hanoi_puzzle_home(puzzle);

  return hanoi_rules_are_classic(puzzle->rules) &&
         hanoi_position_is_tower(&puzzle->start, source) && home != HANOI_NO_PEG &&
         home != (int) source;
}

/* Three bare moves with no size are as likely a try at two discs as any recursion's work. */
static gboolean
says_enough(const HanoiVerdict *verdict)
{
  const gboolean is_bare =
      verdict->reading.discs == HANOI_DISC_STYLE_UNNAMED && hanoi_verdict_size_is_inferred(verdict);

  return verdict->listed->len >= (is_bare ? 4 : 3);
}

static gboolean
may_have_cause(const HanoiVerdict *verdict)
{
  const gboolean went_wrong = verdict->kind == HANOI_VERDICT_ILLEGAL || verdict->first_detour > 0;

  return verdict->kind != HANOI_VERDICT_UNREADABLE && went_wrong &&
         verdict->reading.form != HANOI_FORM_SAVED_GAME && is_textbook_task(&verdict->puzzle) &&
         says_enough(verdict);
}

static GArray *
find_fitting(const HanoiVerdict *verdict, guint first_disc)
{
  GArray *causes = list_suspects();

  for (guint i = causes->len; i-- > 0;)
    if (!fits_somehow(verdict, &g_array_index(causes, HanoiCause, i), first_disc))
      g_array_remove_index(causes, i);
  return causes;
}

GArray *
hanoi_cause_find(const HanoiVerdict *verdict)
{
  if (!may_have_cause(verdict)) {
    GArray *others = g_array_new(FALSE, FALSE, sizeof(HanoiCause));

    /* A recursion that never stops prints one move at most, and is known by its crash. */
    if (verdict->ran_out_of_stack)
      suspect(others, HANOI_FAULT_STOP, hanoi_recipe_textbook(HANOI_STOP_NEVER));
    return others;
  }

  g_autoptr(GArray) causes = find_fitting(verdict, 1);

  /* A disc 0 may be the fault itself. Only if it is not, it is a way of counting. */
  if (causes->len == 0 && verdict->reading.discs == HANOI_DISC_STYLE_FROM_ZERO)
    return find_fitting(verdict, 0);
  return g_steal_pointer(&causes);
}
