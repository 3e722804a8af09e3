#include "hanoi-classic.h"

#include "hanoi-recursion.h"

/* The way from a position to a tower of its smallest discs. */
typedef struct {
  HanoiMove moves[HANOI_MAX_DISCS]; /* of each disc that is out of place, the largest first */
  guint n_moves;
  guint64 distance;
} Gathering;

/* The smaller discs gather, the largest misplaced disc crosses, and they spread out to the goal,
 * which is a gathering played backwards. */
typedef struct {
  HanoiMove crossing;
  gboolean crosses_twice; /* by way of the third peg, while the smaller discs change ends */
  Gathering from_start;
  Gathering from_goal;
  guint64 distance;
} Route;

static guint
third_peg(HanoiMove move)
{
  return 3 - move.from - move.to;
}

/* From the largest disc down: one that is out of place costs its own move and 2^(disc-1) - 1 to
 * bring the smaller ones after it, and they must first gather on the third peg. */
static void
gather(const HanoiPosition *position, guint n_discs, guint peg, Gathering *gathering)
{
  gathering->n_moves = 0;
  gathering->distance = 0;
  for (guint disc = n_discs; disc >= 1; disc--) {
    const HanoiMove move = {disc, hanoi_position_peg_of(position, disc), peg};

    if (move.from != move.to) {
      gathering->moves[gathering->n_moves++] = move;
      gathering->distance += hanoi_tower_moves(disc - 1) + 1;
      peg = third_peg(move);
    }
  }
}

/* 0 if the positions are equal. */
static guint
largest_misplaced(const HanoiPosition *start, const HanoiPosition *goal)
{
  const guint64 discs = (start->stacks[0] ^ goal->stacks[0]) | (start->stacks[1] ^ goal->stacks[1]);

  return discs ? HANOI_MAX_DISCS - __builtin_clzll(discs) : 0;
}

/* FALSE if there is nothing to do. */
static gboolean
find_route(const HanoiPosition *start, const HanoiPosition *goal, Route *route)
{
  const guint disc = largest_misplaced(start, goal);

  if (disc == 0)
    return FALSE;

  const HanoiMove crossing = {disc, hanoi_position_peg_of(start, disc),
                              hanoi_position_peg_of(goal, disc)};

  route->crossing = crossing;
  route->crosses_twice = FALSE;
  gather(start, disc - 1, third_peg(crossing), &route->from_start);
  gather(goal, disc - 1, third_peg(crossing), &route->from_goal);
  route->distance = route->from_start.distance + 1 + route->from_goal.distance;

  /* Crossing twice costs a whole tower in between. With 64 discs its sum can overflow, so the
   * gatherings are compared with what is left for them. */
  const guint64 middle = hanoi_tower_moves(disc - 1) + 2;
  Gathering from_start;
  Gathering from_goal;

  if (route->distance <= middle)
    return TRUE;
  gather(start, disc - 1, crossing.to, &from_start);
  if (from_start.distance >= route->distance - middle)
    return TRUE;
  gather(goal, disc - 1, crossing.from, &from_goal);
  if (from_start.distance + from_goal.distance < route->distance - middle)
    *route = (Route){crossing, TRUE, from_start, from_goal,
                     from_start.distance + middle + from_goal.distance};
  return TRUE;
}

static HanoiMove
first_crossing(const Route *route)
{
  const HanoiMove move = route->crossing;

  return route->crosses_twice ? (HanoiMove){move.disc, move.from, third_peg(move)} : move;
}

guint64
hanoi_classic_distance(const HanoiPosition *start, const HanoiPosition *goal)
{
  Route route;

  return find_route(start, goal, &route) ? route.distance : 0;
}

gboolean
hanoi_classic_first_move(const HanoiPosition *start, const HanoiPosition *goal, HanoiMove *move)
{
  Route route;

  if (!find_route(start, goal, &route))
    return FALSE;

  const Gathering *first = &route.from_start;

  *move = first->n_moves > 0 ? first->moves[first->n_moves - 1] : first_crossing(&route);
  return TRUE;
}

static HanoiLeg *
add_disc(HanoiLeg *leg, HanoiMove move)
{
  *leg = (HanoiLeg){move, FALSE};
  return leg + 1;
}

static HanoiLeg *
add_tower(HanoiLeg *leg, guint n_discs, guint from, guint to)
{
  if (n_discs == 0)
    return leg;
  *leg = (HanoiLeg){{n_discs, from, to}, TRUE};
  return leg + 1;
}

guint
hanoi_classic_list_legs(const HanoiPosition *start, const HanoiPosition *goal,
                        HanoiLeg legs[HANOI_MAX_LEGS])
{
  HanoiLeg *end = legs;
  Route route;

  if (!find_route(start, goal, &route))
    return 0;

  const HanoiMove crossing = route.crossing;

  if (hanoi_position_is_tower(start, crossing.from) && hanoi_position_is_tower(goal, crossing.to))
    return add_tower(legs, start->n_discs, crossing.from, crossing.to) - legs;

  for (guint i = route.from_start.n_moves; i-- > 0;) {
    const HanoiMove move = route.from_start.moves[i];

    end = add_disc(end, move);
    end = add_tower(end, move.disc - 1, third_peg(move), move.to);
  }
  end = add_disc(end, first_crossing(&route));
  if (route.crosses_twice) {
    end = add_tower(end, crossing.disc - 1, crossing.to, crossing.from);
    end = add_disc(end, (HanoiMove){crossing.disc, third_peg(crossing), crossing.to});
  }
  for (guint i = 0; i < route.from_goal.n_moves; i++) {
    const HanoiMove move = hanoi_move_reverse(route.from_goal.moves[i]);

    end = add_tower(end, move.disc - 1, move.from, third_peg(move));
    end = add_disc(end, move);
  }
  return end - legs;
}
