#include "hanoi-search.h"

/* A position's code is a number in base n_pegs. Each digit is a disc's peg, with disc 1 lowest, so
 * a disc's weight is what its move to the next peg adds to the code. */

#define POSITIONS_BETWEEN_STOPS (1 << 15)
#define EMPTY_PEG G_MAXUINT32

/* By code. On three pegs a way can be 14 million moves long. On more it is under 200, and a byte
 * for each keeps the table that a game holds at 10 MB. */
struct HanoiDistances {
  guint32 *long_ways;
  guint8 *short_ways;
};

/* The weight of each peg's top disc, or EMPTY_PEG. */
typedef struct {
  guint32 weights[HANOI_MAX_PEGS];
} Tops;

/* The positions at one distance. */
typedef struct {
  guint32 *codes;
  gsize length;
  gsize capacity;
} Level;

typedef struct {
  const HanoiRules *rules;
  HanoiDistances *distances;
  guint64 *seen; /* a bit a code: unlike the distances, it stays in the processor's cache */

  /* Taking a code apart digit by digit would be most of the work, so its halves are looked up. */
  guint32 n_small_codes;
  Tops *small_tops;
  Tops *large_tops;

  Level present;
  Level next;
} Search;

static guint32
count_codes(guint n_pegs, guint n_discs)
{
  return n_discs == 0 ? 1 : n_pegs * count_codes(n_pegs, n_discs - 1);
}

static guint32
encode(const HanoiPosition *position)
{
  guint32 code = 0;

  for (guint disc = position->n_discs; disc >= 1; disc--)
    code = code * position->n_pegs + hanoi_position_peg_of(position, disc);
  return code;
}

/* For every code of @n_discs discs, the smallest of which has @first_weight. */
static Tops *
list_tops(guint n_pegs, guint n_discs, guint32 first_weight)
{
  const guint32 n_codes = count_codes(n_pegs, n_discs);
  Tops *tops = g_new(Tops, n_codes);

  for (guint32 code = 0; code < n_codes; code++) {
    guint32 *weights = tops[code].weights;

    for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
      weights[peg] = EMPTY_PEG;
    for (guint32 weight = n_codes / n_pegs; weight > 0; weight /= n_pegs)
      weights[code / weight % n_pegs] = weight * first_weight;
  }
  return tops;
}

static void
clear_search(Search *search)
{
  g_clear_pointer(&search->distances, hanoi_distances_unref);
  g_free(search->seen);
  g_free(search->small_tops);
  g_free(search->large_tops);
  g_free(search->present.codes);
  g_free(search->next.codes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, clear_search)

static void
prepare(Search *search, const HanoiRules *rules, guint n_discs)
{
  const guint32 n_codes = count_codes(rules->n_pegs, n_discs);
  const guint n_small = n_discs / 2;

  search->rules = rules;
  search->distances = g_atomic_rc_box_new0(HanoiDistances);
  if (rules->n_pegs == 3)
    search->distances->long_ways = g_new(guint32, n_codes);
  else
    search->distances->short_ways = g_new(guint8, n_codes);
  search->seen = g_new0(guint64, n_codes / 64 + 1);
  search->n_small_codes = count_codes(rules->n_pegs, n_small);
  search->small_tops = list_tops(rules->n_pegs, n_small, 1);
  search->large_tops = list_tops(rules->n_pegs, n_discs - n_small, search->n_small_codes);
}

static void
make_room(Level *level, gsize n_more)
{
  if (level->length + n_more > level->capacity) {
    level->capacity = 2 * (level->length + n_more);
    level->codes = g_renew(guint32, level->codes, level->capacity);
  }
}

/* Whether a position is new cannot be predicted, so this has no branch. */
static inline gsize
add_if_new(guint64 *seen, guint32 *slot, guint32 code)
{
  const guint64 word = seen[code / 64];

  seen[code / 64] = word | G_GUINT64_CONSTANT(1) << code % 64;
  *slot = code;
  return ~word >> code % 64 & 1;
}

/* Adds the positions from which one move leads to @code. Between two pegs only the smaller of
 * their top discs can have come from the other. */
static void
step_back(Search *search, guint32 code)
{
  const HanoiRules *rules = search->rules;
  const guint n_pegs = rules->n_pegs;
  const guint32 *small = search->small_tops[code % search->n_small_codes].weights;
  const guint32 *large = search->large_tops[code / search->n_small_codes].weights;
  const gboolean any_way = rules->wrong_direction == NULL;
  guint32 tops[HANOI_MAX_PEGS];

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    tops[peg] = MIN(small[peg], large[peg]);
  make_room(&search->next, (gsize) n_pegs * n_pegs);

  guint32 *end = search->next.codes + search->next.length;

  for (guint b = 1; b < n_pegs; b++) {
    for (guint a = 0; a < b; a++) {
      const guint32 weight = MIN(tops[a], tops[b]);
      const gboolean is_on_a = tops[a] < tops[b];
      const guint32 change = (is_on_a ? b - a : a - b) * weight;

      if (weight != EMPTY_PEG &&
          (any_way || (is_on_a ? rules->allowed[b][a] : rules->allowed[a][b])))
        end += add_if_new(search->seen, end, code + change);
    }
  }
  search->next.length = end - search->next.codes;
}

static void
set_distance(HanoiDistances *self, guint32 code, guint32 distance)
{
  if (self->long_ways)
    self->long_ways[code] = distance;
  else
    self->short_ways[code] = distance;
}

guint
hanoi_search_max_discs(guint n_pegs)
{
  guint n_discs = 1;

  while (count_codes(n_pegs, n_discs + 1) <= HANOI_MAX_SEARCH_POSITIONS)
    n_discs++;
  return n_discs;
}

/* Breadth first from the goal. It walks moves backwards, which matters where they are one-way. */
HanoiDistances *
hanoi_search(const HanoiRules *rules, const HanoiPosition *goal, HanoiStopFunc stop, gpointer data)
{
  g_assert(goal->n_pegs == rules->n_pegs && goal->n_discs <= hanoi_search_max_discs(goal->n_pegs));

  g_auto(Search) search = {0};
  guint32 n_done = 0;

  prepare(&search, rules, goal->n_discs);
  make_room(&search.next, 1);
  search.next.length = add_if_new(search.seen, search.next.codes, encode(goal));

  for (guint32 distance = 0; search.next.length > 0; distance++) {
    const Level spent = search.present;

    g_assert(search.distances->long_ways || distance <= G_MAXUINT8);
    search.present = search.next;
    search.next = (Level){spent.codes, 0, spent.capacity};
    for (gsize i = 0; i < search.present.length; i++) {
      if (n_done++ % POSITIONS_BETWEEN_STOPS == 0 && stop && stop(data))
        return NULL;
      set_distance(search.distances, search.present.codes[i], distance);
      step_back(&search, search.present.codes[i]);
    }
  }
  g_assert(n_done == count_codes(rules->n_pegs, goal->n_discs));
  return g_steal_pointer(&search.distances);
}

guint
hanoi_distances_get(const HanoiDistances *self, const HanoiPosition *position)
{
  const guint32 code = encode(position);

  return self->long_ways ? self->long_ways[code] : self->short_ways[code];
}

HanoiDistances *
hanoi_distances_ref(HanoiDistances *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear_distances(gpointer data)
{
  HanoiDistances *self = data;

  g_free(self->long_ways);
  g_free(self->short_ways);
}

void
hanoi_distances_unref(HanoiDistances *self)
{
  g_atomic_rc_box_release_full(self, clear_distances);
}
