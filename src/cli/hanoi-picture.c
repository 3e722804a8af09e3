#include "hanoi-picture.h"

#define PEG_GAP 2

/* Disc 1 is three characters wide, so that it cannot be mistaken for a peg. */
static guint
disc_width(guint disc)
{
  return 2 * disc + 1;
}

guint
hanoi_picture_width(const HanoiPosition *position)
{
  return position->n_pegs * (disc_width(position->n_discs) + PEG_GAP) - PEG_GAP;
}

guint
hanoi_picture_height(const HanoiPosition *position)
{
  return position->n_discs + 1;
}

static void
append_run(GString *text, char c, gsize length)
{
  g_string_set_size(text, text->len + length);
  memset(text->str + text->len - length, c, length);
}

/* Draws @c over the width of @disc, centred on @peg, in the line that began at @line_start. */
static void
append_centred(GString *text, gsize line_start, guint n_discs, guint peg, guint disc, char c)
{
  const guint left = peg * (disc_width(n_discs) + PEG_GAP) + n_discs - disc;

  append_run(text, ' ', line_start + left - text->len);
  append_run(text, c, disc_width(disc));
}

void
hanoi_picture_append(GString *text, const HanoiPosition *position)
{
  guint8 discs[HANOI_MAX_PEGS][HANOI_MAX_DISCS] = {{0}};

  for (guint peg = 0; peg < position->n_pegs; peg++)
    hanoi_position_list(position, peg, discs[peg]);

  for (guint level = position->n_discs; level-- > 0;) {
    const gsize start = text->len;

    for (guint peg = 0; peg < position->n_pegs; peg++)
      append_centred(text, start, position->n_discs, peg, discs[peg][level],
                     discs[peg][level] ? '#' : '|');
    g_string_append_c(text, '\n');
  }

  const gsize start = text->len;

  for (guint peg = 0; peg < position->n_pegs; peg++)
    append_centred(text, start, position->n_discs, peg, 0, (char) ('A' + peg));
  g_string_append_c(text, '\n');
}
