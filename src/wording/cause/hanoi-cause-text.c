#include "hanoi-cause-text.h"

#include <glib/gi18n.h>

static const char *
name_route(HanoiRoute route)
{
  static const char *const names[3][3] = {
      /* Translators: these six stand in sentences such as "The first recursive call moves the
       * smaller discs from the goal to the start." */
      [HANOI_RECIPE_FROM][HANOI_RECIPE_SPARE] = N_("from the start to the spare peg"),
      [HANOI_RECIPE_FROM][HANOI_RECIPE_TO] = N_("from the start to the goal"),
      [HANOI_RECIPE_SPARE][HANOI_RECIPE_FROM] = N_("from the spare peg to the start"),
      [HANOI_RECIPE_SPARE][HANOI_RECIPE_TO] = N_("from the spare peg to the goal"),
      [HANOI_RECIPE_TO][HANOI_RECIPE_FROM] = N_("from the goal to the start"),
      [HANOI_RECIPE_TO][HANOI_RECIPE_SPARE] = N_("from the goal to the spare peg"),
  };

  return _(names[route.from][route.to]);
}

static char *
describe_first_call(HanoiRecipeCall call)
{
  if (call.is_left_out)
    return g_strdup(_("The first recursive call is missing. The smaller discs must go to the spare "
                      "peg before the largest can move."));
  if (hanoi_route_equal(call.route, (HanoiRoute){HANOI_RECIPE_FROM, HANOI_RECIPE_TO}))
    return g_strdup(_("The first recursive call sends the smaller discs to the goal. They should "
                      "go to the spare peg."));
  /* Translators: here and below, %s is a phrase such as "from the goal to the start". */
  return g_strdup_printf(_("The first recursive call moves the smaller discs %s. They should go "
                           "from the start to the spare peg."),
                         name_route(call.route));
}

static char *
describe_second_call(HanoiRecipeCall call)
{
  if (call.is_left_out)
    return g_strdup(_("The second recursive call is missing. The smaller discs must follow the "
                      "largest to the goal."));
  return g_strdup_printf(_("The second recursive call moves the smaller discs %s. They should go "
                           "from the spare peg to the goal."),
                         name_route(call.route));
}

static const char *
describe_stop(HanoiStop stop)
{
  switch (stop) {
  case HANOI_STOP_AT_1_SILENT:
    return _("The stopping case returns at one disc without moving it. It should print that move "
             "first.");
  case HANOI_STOP_AT_0_PRINTING:
    return _("The stopping case prints a move when no disc is left. It should only return.");
  case HANOI_STOP_NEVER:
    return _(
        "The recursion never ends. Its stopping case is missing, is never reached, or does not return.");
  default:
    return _("The stopping case prints the move of one disc, but does not return. So that move is "
             "printed twice.");
  }
}

static const char *
describe_order(HanoiPrintOrder order)
{
  return order == HANOI_PRINT_FIRST
             ? _("The move is printed before both recursive calls. It belongs between them.")
             : _("The move is printed after both recursive calls. It belongs between them.");
}

static const char *
describe_disc(int offset)
{
  return offset < 0 ? _("The disc’s number is printed one too low. It should be n, not n − 1.")
                    : _("The disc’s number is printed one too high. It should be n, not n + 1.");
}

static const char *
describe_size(int offset)
{
  return offset < 0 ? _("The recursion is right, but it is started with one disc too few.")
                    : _("The recursion is right, but it is started with one disc too many.");
}

static char *
describe_one(const HanoiCause *cause)
{
  const HanoiRecipe *recipe = &cause->recipe;

  switch (cause->fault) {
  case HANOI_FAULT_FIRST_CALL:
    return describe_first_call(recipe->calls[0]);
  case HANOI_FAULT_SECOND_CALL:
    return describe_second_call(recipe->calls[1]);
  case HANOI_FAULT_MOVE:
    return g_strdup_printf(_("The move between the recursive calls is printed as going %s. It "
                             "should go from the start to the goal."),
                           name_route(recipe->move));
  case HANOI_FAULT_STOP_MOVE:
    return g_strdup_printf(_("The stopping case prints its move as going %s. It should go from the "
                             "start to the goal."),
                           name_route(recipe->stop_move));
  case HANOI_FAULT_ORDER:
    return g_strdup(describe_order(recipe->order));
  case HANOI_FAULT_STOP:
    return g_strdup(describe_stop(recipe->stop));
  case HANOI_FAULT_DISC:
    return g_strdup(describe_disc(recipe->disc_offset));
  default:
    return g_strdup(describe_size(recipe->size_offset));
  }
}

char *
hanoi_cause_describe(const GArray *causes)
{
  if (causes->len == 0)
    return NULL;
  if (causes->len == 1)
    return describe_one(&g_array_index(causes, HanoiCause, 0));

  GString *text = g_string_new(_("Each of these mistakes gives the same moves."));

  for (guint i = 0; i < causes->len; i++) {
    g_autofree char *one = describe_one(&g_array_index(causes, HanoiCause, i));

    g_string_append_printf(text, " (%u) %s", i + 1, one);
  }
  return g_string_free(text, FALSE);
}
