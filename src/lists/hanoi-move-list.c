#include "hanoi-move-list.h"

HanoiMoveList *
hanoi_move_list_new(void)
{
  HanoiMoveList *self = g_new0(HanoiMoveList, 1);

  self->lines = g_byte_array_new();
  self->moves = g_array_new(FALSE, FALSE, sizeof(HanoiListedMove));
  self->claims = g_array_new(FALSE, FALSE, sizeof(HanoiClaim));
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    self->reading.peg_names[peg][0] = '1' + peg;
  return self;
}

void
hanoi_move_list_free(HanoiMoveList *self)
{
  g_byte_array_unref(self->lines);
  g_array_unref(self->moves);
  g_array_unref(self->claims);
  g_free(self->problem.text);
  g_free(self);
}

void
hanoi_move_list_set_line(HanoiMoveList *self, guint line, HanoiLineKind kind)
{
  while (self->lines->len < line)
    g_byte_array_append(self->lines, &(guint8){HANOI_LINE_SKIPPED}, 1);
  self->lines->data[line - 1] = kind;
}

HanoiLineKind
hanoi_move_list_get_line(const HanoiMoveList *self, guint line)
{
  return line <= self->lines->len ? self->lines->data[line - 1] : HANOI_LINE_SKIPPED;
}

void
hanoi_reading_name_peg(HanoiReading *self, guint peg, HanoiSpan name)
{
  g_autofree char *printable = hanoi_text_excerpt(name, HANOI_LONGEST_PEG_NAME);

  g_strlcpy(self->peg_names[peg], printable, sizeof self->peg_names[peg]);
}

void
hanoi_move_list_suspect(HanoiMoveList *self, guint line)
{
  if (self->n_suspects++ == 0 || line < self->suspect_line)
    self->suspect_line = line;
}

gboolean
hanoi_problem_set(HanoiProblem *self, HanoiProblemKind kind, guint line)
{
  self->kind = kind;
  self->line = line;
  return FALSE;
}

HanoiListedMove
hanoi_listed_move_between(const HanoiPosition *before, const HanoiPosition *after, guint line)
{
  HanoiListedMove listed = {line, {0, 0, HANOI_UNNAMED_PEG}, 0};
  guint64 moved = 0;

  for (guint peg = 0; peg < before->n_pegs; peg++)
    moved |= before->stacks[peg] ^ after->stacks[peg];
  if (before->n_discs != after->n_discs || (moved & (moved - 1)) != 0)
    return listed;
  listed.move.disc = __builtin_ffsll((gint64) moved);
  listed.move.from = hanoi_position_peg_of(before, listed.move.disc);
  listed.move.to = hanoi_position_peg_of(after, listed.move.disc);
  return listed;
}
