#include "hanoi-part-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"

static const char *const arguments[] = {
    [HANOI_RECIPE_FROM] = "start",
    [HANOI_RECIPE_SPARE] = "rest",
    [HANOI_RECIPE_TO] = "home",
};

const char *
hanoi_part_text_opening(gboolean as_code)
{
  /* Translators: n is a variable. Use the words under the pegs. The lines of a recursion follow. */
  return as_code ? "def tower(n, start, home, rest):" : _("To move n discs from START to HOME:");
}

char *
hanoi_part_text_caption(HanoiPart part, const HanoiRecipe *recipe)
{
  static const char *const captions[HANOI_N_PARTS] = {
      /* Translators: each of these stands before a choice. Here it is "between the calls". */
      [HANOI_PART_ORDER] = N_("When to move the disc"),
      /* Translators: a choice such as "START to REST" follows. */
      [HANOI_PART_FIRST_CALL] = N_("Move the smaller discs"),
      [HANOI_PART_MOVE] = N_("Move one disc"),
      [HANOI_PART_SECOND_CALL] = N_("Move the smaller discs"),
      [HANOI_PART_STOP] = N_("Stopping case"),
      [HANOI_PART_STOP_MOVE] = N_("The move in the stopping case"),
      [HANOI_PART_DISC] = N_("Which disc to move"),
      [HANOI_PART_SIZE] = N_("The first call gets"),
  };
  const char *caption =
      part == HANOI_PART_MOVE && recipe->disc_offset == 0 ? _("Move disc n") : _(captions[part]);

  for (guint place = 0; place < 3; place++)
    if (hanoi_part_at(recipe, place) == part)
      return g_strdup_printf(C_("numbered line", "%u. %s"), place + 1, caption);
  return g_strdup(caption);
}

static char *
describe_route(HanoiRoute route)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), 1);

  /* Translators: each %s is START, REST or HOME. */
  return g_strdup_printf(C_("route", "%s to %s"), hanoi_message_peg_role(&puzzle, route.from),
                         hanoi_message_peg_role(&puzzle, route.to));
}

static char *
describe(HanoiPart part, const HanoiRecipe *recipe)
{
  static const char *const stops[HANOI_N_STOPS] = {
      /* Translators: the stopping cases of a recursion. n is the number of discs. */
      [HANOI_STOP_AT_0] = N_("If n is 0, just stop"),
      [HANOI_STOP_AT_1] = N_("If n is 1, move the disc and stop"),
      [HANOI_STOP_AT_0_PRINTING] = N_("If n is 0, move a disc and stop"),
      [HANOI_STOP_AT_1_SILENT] = N_("If n is 1, just stop"),
      [HANOI_STOP_AT_1_NO_RETURN] = N_("If n is 1, move the disc and go on"),
      [HANOI_STOP_AT_1_AND_0] = N_("If n is 1, move the disc and go on until n is 0"),
      [HANOI_STOP_NEVER] = N_("No stopping case"),
  };
  static const char *const orders[] = {N_("before both calls"), N_("between the calls"),
                                       N_("after both calls")};
  static const char *const discs[] = {N_("disc n − 1"), N_("disc n"), N_("disc n + 1")};
  static const char *const sizes[] = {N_("one disc fewer than there are"), N_("all the discs"),
                                      N_("one disc more than there are")};
  const HanoiRecipeCall call = recipe->calls[part == HANOI_PART_SECOND_CALL];
  const guint value = hanoi_part_get(part, recipe);

  switch (part) {
  case HANOI_PART_ORDER:
    return g_strdup(_(orders[value]));
  case HANOI_PART_MOVE:
    return describe_route(recipe->move);
  case HANOI_PART_STOP:
    return g_strdup(_(stops[value]));
  case HANOI_PART_STOP_MOVE:
    return describe_route(recipe->stop_move);
  case HANOI_PART_DISC:
    return g_strdup(_(discs[value]));
  case HANOI_PART_SIZE:
    return g_strdup(_(sizes[value]));
  default:
    /* Translators: follows "Move the smaller discs", in place of "START to REST". */
    return call.is_left_out ? g_strdup(_("not at all")) : describe_route(call.route);
  }
}

static char *
write_move(const char *disc, HanoiRoute route)
{
  return g_strdup_printf("move(%s, %s, %s)", disc, arguments[route.from], arguments[route.to]);
}

static char *
write_stop(const HanoiRecipe *recipe)
{
  g_autofree char *move = write_move("n", recipe->stop_move);

  switch (recipe->stop) {
  case HANOI_STOP_AT_0:
    return g_strdup("if n == 0: return");
  case HANOI_STOP_AT_1:
    return g_strdup_printf("if n == 1: return %s", move);
  case HANOI_STOP_AT_0_PRINTING:
    return g_strdup_printf("if n == 0: return %s", move);
  case HANOI_STOP_AT_1_SILENT:
    return g_strdup("if n == 1: return");
  case HANOI_STOP_AT_1_NO_RETURN:
    return g_strdup_printf("if n == 1: %s", move);
  case HANOI_STOP_AT_1_AND_0:
    return g_strdup_printf("if n == 1: %s\nif n == 0: return", move);
  default:
    return g_strdup_printf("# %s", _("No stopping case"));
  }
}

static char *
write_call(HanoiRecipeCall call)
{
  if (call.is_left_out)
    /* Translators: a comment in a program. */
    return g_strdup_printf("# %s", _("No call"));
  return g_strdup_printf("tower(n-1, %s, %s, %s)", arguments[call.route.from],
                         arguments[call.route.to], arguments[hanoi_route_spare(call.route)]);
}

gboolean
hanoi_part_text_is_statement(HanoiPart part)
{
  return part >= HANOI_PART_FIRST_CALL && part <= HANOI_PART_STOP;
}

char *
hanoi_part_text_value(HanoiPart part, const HanoiRecipe *recipe, gboolean as_code)
{
  static const char *const discs[] = {"n-1", "n", "n+1"};

  if (!as_code || !hanoi_part_text_is_statement(part))
    return describe(part, recipe);
  if (part == HANOI_PART_STOP)
    return write_stop(recipe);
  if (part == HANOI_PART_MOVE)
    return write_move(discs[recipe->disc_offset + 1], recipe->move);
  return write_call(recipe->calls[part == HANOI_PART_SECOND_CALL]);
}

char *
hanoi_part_text_line(HanoiPart part, const HanoiRecipe *recipe, gboolean as_code)
{
  g_autofree char *caption = hanoi_part_text_caption(part, recipe);
  g_autofree char *value = hanoi_part_text_value(part, recipe, as_code);

  /* Translators: a line of the recursion and what is chosen for it. */
  return g_strdup_printf(C_("line and choice", "%s: %s"), caption, value);
}
