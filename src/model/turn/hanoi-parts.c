#include "hanoi-parts.h"

/* A call's value after the routes. */
#define LEFT_OUT HANOI_N_ROUTES

/* -1, 0 and 1 */
#define N_OFFSETS 3

guint
hanoi_part_count_values(HanoiPart part)
{
  static const guint counts[HANOI_N_PARTS] = {
      [HANOI_PART_ORDER] = HANOI_N_PRINT_ORDERS,
      [HANOI_PART_FIRST_CALL] = LEFT_OUT + 1,
      [HANOI_PART_MOVE] = HANOI_N_ROUTES,
      [HANOI_PART_SECOND_CALL] = LEFT_OUT + 1,
      [HANOI_PART_STOP] = HANOI_N_STOPS,
      [HANOI_PART_STOP_MOVE] = HANOI_N_ROUTES,
      [HANOI_PART_DISC] = N_OFFSETS,
      [HANOI_PART_SIZE] = N_OFFSETS,
  };

  return counts[part];
}

static guint
number_route(HanoiRoute route)
{
  guint value = 0;

  while (!hanoi_route_equal(hanoi_route_nth(value), route))
    value++;
  return value;
}

guint
hanoi_part_get(HanoiPart part, const HanoiRecipe *recipe)
{
  const HanoiRecipeCall call = recipe->calls[part == HANOI_PART_SECOND_CALL];

  switch (part) {
  case HANOI_PART_ORDER:
    return recipe->order;
  case HANOI_PART_MOVE:
    return number_route(recipe->move);
  case HANOI_PART_STOP:
    return recipe->stop;
  case HANOI_PART_STOP_MOVE:
    return number_route(recipe->stop_move);
  case HANOI_PART_DISC:
    return recipe->disc_offset + 1;
  case HANOI_PART_SIZE:
    return recipe->size_offset + 1;
  default:
    return call.is_left_out ? LEFT_OUT : number_route(call.route);
  }
}

void
hanoi_part_set(HanoiPart part, HanoiRecipe *recipe, guint value)
{
  HanoiRecipeCall *call = &recipe->calls[part == HANOI_PART_SECOND_CALL];

  g_return_if_fail(value < hanoi_part_count_values(part));

  switch (part) {
  case HANOI_PART_ORDER:
    recipe->order = value;
    break;
  case HANOI_PART_MOVE:
    recipe->move = hanoi_route_nth(value);
    break;
  case HANOI_PART_STOP:
    recipe->stop = value;
    break;
  case HANOI_PART_STOP_MOVE:
    recipe->stop_move = hanoi_route_nth(value);
    break;
  case HANOI_PART_DISC:
    recipe->disc_offset = (int) value - 1;
    break;
  case HANOI_PART_SIZE:
    recipe->size_offset = (int) value - 1;
    break;
  default:
    call->is_left_out = value == LEFT_OUT;
    if (!call->is_left_out)
      call->route = hanoi_route_nth(value);
  }
}

guint
hanoi_part_get_right(HanoiPart part, const HanoiRecipe *recipe)
{
  const gboolean is_at_0 =
      recipe->stop == HANOI_STOP_AT_0 || recipe->stop == HANOI_STOP_AT_0_PRINTING;
  const HanoiRecipe textbook = hanoi_recipe_textbook(is_at_0 ? HANOI_STOP_AT_0 : HANOI_STOP_AT_1);

  return hanoi_part_get(part, &textbook);
}

HanoiPart
hanoi_part_at(const HanoiRecipe *recipe, guint place)
{
  static const HanoiPart parts[HANOI_N_PRINT_ORDERS][3] = {
      [HANOI_PRINT_FIRST] = {HANOI_PART_MOVE, HANOI_PART_FIRST_CALL, HANOI_PART_SECOND_CALL},
      [HANOI_PRINT_BETWEEN] = {HANOI_PART_FIRST_CALL, HANOI_PART_MOVE, HANOI_PART_SECOND_CALL},
      [HANOI_PRINT_LAST] = {HANOI_PART_FIRST_CALL, HANOI_PART_SECOND_CALL, HANOI_PART_MOVE},
  };

  return parts[recipe->order][place];
}
