#include "hanoi-position.h"

#include <glib/gi18n.h>

#include "hanoi-text.h"

G_DEFINE_QUARK(hanoi_position_error, hanoi_position_error)

static guint64
disc_bit(guint disc)
{
  return G_GUINT64_CONSTANT(1) << (disc - 1);
}

static guint64
all_discs(guint n_discs)
{
  return G_MAXUINT64 >> (HANOI_MAX_DISCS - n_discs);
}

HanoiMove
hanoi_move_reverse(HanoiMove move)
{
  return (HanoiMove){move.disc, move.to, move.from};
}

gboolean
hanoi_move_equal(HanoiMove a, HanoiMove b)
{
  return a.disc == b.disc && a.from == b.from && a.to == b.to;
}

HanoiPosition
hanoi_position_tower(guint n_pegs, guint n_discs, guint peg)
{
  HanoiPosition position = {.n_pegs = n_pegs, .n_discs = n_discs};

  g_return_val_if_fail(n_discs >= 1 && n_discs <= HANOI_MAX_DISCS, position);
  g_return_val_if_fail(peg < n_pegs && n_pegs <= HANOI_MAX_PEGS, position);

  position.stacks[peg] = all_discs(n_discs);
  return position;
}

HanoiPosition
hanoi_position_random(guint n_pegs, guint n_discs, GRand *rand)
{
  HanoiPosition position = {.n_pegs = n_pegs, .n_discs = n_discs};

  for (guint disc = 1; disc <= n_discs; disc++)
    position.stacks[g_rand_int_range(rand, 0, (gint32) n_pegs)] |= disc_bit(disc);
  return position;
}

gboolean
hanoi_position_equal(const HanoiPosition *a, const HanoiPosition *b)
{
  return a->n_pegs == b->n_pegs && memcmp(a->stacks, b->stacks, sizeof a->stacks) == 0;
}

gboolean
hanoi_position_is_tower(const HanoiPosition *self, guint peg)
{
  return hanoi_position_height(self, peg) == self->n_discs;
}

guint
hanoi_position_peg_of(const HanoiPosition *self, guint disc)
{
  g_return_val_if_fail(disc >= 1 && disc <= self->n_discs, 0);

  guint peg = 0;
  while (peg + 1 < self->n_pegs && !(self->stacks[peg] & disc_bit(disc)))
    peg++;
  return peg;
}

guint
hanoi_position_height(const HanoiPosition *self, guint peg)
{
  return __builtin_popcountll(self->stacks[peg]);
}

guint
hanoi_position_top(const HanoiPosition *self, guint peg)
{
  return self->stacks[peg] ? __builtin_ctzll(self->stacks[peg]) + 1 : 0;
}

guint
hanoi_position_list(const HanoiPosition *self, guint peg, guint8 discs[HANOI_MAX_DISCS])
{
  guint count = 0;

  for (guint disc = self->n_discs; disc >= 1; disc--)
    if (self->stacks[peg] & disc_bit(disc))
      discs[count++] = disc;
  return count;
}

void
hanoi_position_apply(HanoiPosition *self, HanoiMove move)
{
  g_return_if_fail(move.disc >= 1 && move.disc <= self->n_discs);
  g_return_if_fail(move.from < self->n_pegs && move.to < self->n_pegs);
  g_return_if_fail(self->stacks[move.from] & disc_bit(move.disc));

  self->stacks[move.from] &= ~disc_bit(move.disc);
  self->stacks[move.to] |= disc_bit(move.disc);
}

char *
hanoi_position_to_string(const HanoiPosition *self)
{
  GString *text = g_string_new(NULL);

  for (guint peg = 0; peg < self->n_pegs; peg++) {
    guint8 discs[HANOI_MAX_DISCS];
    guint count = hanoi_position_list(self, peg, discs);

    if (peg > 0)
      g_string_append_c(text, '/');
    for (guint i = 0; i < count; i++)
      g_string_append_printf(text, i > 0 ? ",%u" : "%u", discs[i]);
  }
  return g_string_free(text, FALSE);
}

gboolean
hanoi_position_refuse(GError **error, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_propagate_error(
      error, g_error_new_valist(HANOI_POSITION_ERROR, HANOI_POSITION_ERROR_INVALID, format, args));
  va_end(args);
  return FALSE;
}

static gboolean
parse_peg(const char *text, guint peg, HanoiPosition *position, guint64 *seen, GError **error)
{
  g_auto(GStrv) words = g_strsplit_set(text, ", \t\r\n", -1);

  for (guint i = 0; words[i]; i++) {
    guint below = hanoi_position_top(position, peg);
    guint64 disc = 0;

    if (!*words[i])
      continue;
    if (!g_ascii_string_to_unsigned(words[i], 10, 1, HANOI_MAX_DISCS, &disc, NULL)) {
      g_autofree char *word = hanoi_text_printable(words[i], 20);
      return hanoi_position_refuse(error, _("“%s” is not a disc number from 1 to %u."), word,
                                   HANOI_MAX_DISCS);
    }
    if (*seen & disc_bit(disc))
      return hanoi_position_refuse(error, _("Disc %u appears twice."), (guint) disc);
    if (below != 0 && disc > below)
      return hanoi_position_refuse(
          error, _("Disc %u cannot sit on the smaller disc %u. List each peg from the bottom up."),
          (guint) disc, below);

    *seen |= disc_bit(disc);
    position->stacks[peg] |= disc_bit(disc);
    position->n_discs = MAX(position->n_discs, disc);
  }
  return TRUE;
}

gboolean
hanoi_position_parse(const char *text, guint n_pegs, HanoiPosition *position, GError **error)
{
  g_return_val_if_fail(text != NULL && n_pegs <= HANOI_MAX_PEGS, FALSE);

  g_auto(GStrv) pegs = g_strsplit(text, "/", HANOI_MAX_PEGS + 1);
  HanoiPosition parsed = {.n_pegs = n_pegs};
  guint64 seen = 0;

  if (g_strv_length(pegs) != n_pegs)
    return hanoi_position_refuse(
        error,
        /* Translators: %s is an example of a position, such as 4,3/2/1. */
        ngettext("The position must list %u peg, separated by slashes, as in %s.",
                 "The position must list %u pegs, separated by slashes, as in %s.", n_pegs),
        n_pegs, hanoi_position_example(n_pegs));

  for (guint peg = 0; peg < n_pegs; peg++)
    if (!parse_peg(pegs[peg], peg, &parsed, &seen, error))
      return FALSE;

  if (parsed.n_discs == 0)
    return hanoi_position_refuse(error, "%s", _("The position has no discs."));
  if (seen != all_discs(parsed.n_discs))
    return hanoi_position_refuse(error, _("Disc %u is missing."),
                                 (guint) __builtin_ctzll(~seen) + 1);

  *position = parsed;
  return TRUE;
}

const char *
hanoi_position_example(guint n_pegs)
{
  return n_pegs == 5 ? "4,3/2/1//" : n_pegs == 4 ? "4,3/2/1/" : "4,3/2/1";
}
