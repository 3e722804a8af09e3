#include "hanoi-items.h"

/* A damaged item upsets the count, so not all of the line has to repeat. */
#define LEAST_PERCENT_REPEATED 70

/* So many are no chance. Two need a further sign. */
#define FEWEST_PLAIN_ITEMS 3

/* In "1 3 1 2 3 2" nothing marks the pairs, and it could be one row of a table. So it takes the
 * moves of three discs. */
#define FEWEST_UNMARKED_PAIRS 7

/* A repetition that begins in the second half of a line is a remark, unless it is this long. */
#define FEWEST_LATE_ITEMS 5

/* "C -> A" and "B C ->" both repeat, but only the first is a move. */
static gboolean
repeats_at(const HanoiToken *item, guint period)
{
  const gboolean is_astride =
      item->kind == KIND_ARROW || (item->kind & ANY_VALUE && item[period - 1].kind & ANY_LINK);

  return !is_astride && hanoi_tokens_fit(item, item + period, period);
}

static gboolean
mostly_repeats(const HanoiToken *tokens, guint length, guint period)
{
  guint n_repeated = 0;

  for (guint i = 1; i + period < length; i++)
    n_repeated += hanoi_token_fits(tokens + i, tokens + i + period) &&
                  tokens[i].gap == tokens[i + period].gap;
  return 100 * n_repeated >= LEAST_PERCENT_REPEATED * (length - period - 1);
}

/* "1 2, 1 3" has a comma between its pairs, and in "A B A C" two moves leave the same peg. */
static gboolean
are_two_items(const HanoiToken *item, guint period, guint length)
{
  const gboolean has_comma_between = item[2].gap & GAP_COMMA && !(item[1].gap & GAP_COMMA);

  if (hanoi_tokens_count(item, period, ANY_LINK) > 0 ||
      (item[period].gap & ANY_BRACKET) == ANY_BRACKET)
    return TRUE;
  return length == 2 * period &&
         (period > 2 || has_comma_between || item[0].value == item[2].value);
}

/* Whether each item could be a whole move. @length runs from @item to the end of the line. */
static gboolean
could_be_moves(const HanoiToken *item, guint period, guint length)
{
  const gboolean is_pair = period == 2;

  if (hanoi_tokens_count(item, period, ANY_VALUE) < 2 || (is_pair && item[0].kind != item[1].kind))
    return FALSE;
  if (is_pair && item->kind == KIND_NUMBER && item[1].gap == item[2].gap)
    return length >= FEWEST_UNMARKED_PAIRS * period;
  return length >= FEWEST_PLAIN_ITEMS * period || are_two_items(item, period, length);
}

/* Where items of @period tokens begin to fill the line; or @length if they do not. */
static guint
find_start(const HanoiToken *tokens, guint length, guint period)
{
  for (guint start = 0; start + 2 * period <= length; start++) {
    if (!repeats_at(tokens + start, period))
      continue;

    const guint rest = length - start;
    const gboolean is_remark = start >= rest && rest < FEWEST_LATE_ITEMS * period;

    return !is_remark && mostly_repeats(tokens + start, rest, period) ? start : length;
  }
  return length;
}

HanoiItem
hanoi_items_find(const HanoiToken *tokens, guint length)
{
  for (guint period = 2; period <= MIN(length / 2, HANOI_LONGEST_ITEM); period++) {
    guint start = find_start(tokens, length, period);

    if (start == length)
      continue;

    /* In "Discs: 3 Move 1 3 Move 1 2", what comes before the first item looks like the end of
     * one. */
    const guint n_spare = (length - start) % period;

    if (start > 0 && tokens[start + n_spare].kind == KIND_VERB)
      start += n_spare;
    return (HanoiItem){start, could_be_moves(tokens + start, period, length - start) ? period : 0};
  }
  return (HanoiItem){0, 0};
}
