#include "hanoi-move-list.h"

HanoiMoveList *
hanoi_move_list_new(HanoiPhrases *phrases)
{
  HanoiMoveList *self = g_new0(HanoiMoveList, 1);

  self->lines = g_byte_array_new();
  self->moves = g_array_new(FALSE, FALSE, sizeof(HanoiListedMove));
  self->positions = g_array_new(FALSE, FALSE, sizeof(HanoiListedPosition));
  self->steps = g_array_new(FALSE, FALSE, sizeof(HanoiListedStep));
  self->claims = g_array_new(FALSE, FALSE, sizeof(HanoiClaim));
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    self->reading.peg_names[peg][0] = '1' + peg;
  if (phrases) {
    self->phrases = hanoi_phrases_ref(phrases);
    g_byte_array_append(self->lines, phrases->lines->data, phrases->lines->len);
  }
  return self;
}

void
hanoi_move_list_free(HanoiMoveList *self)
{
  g_byte_array_unref(self->lines);
  g_array_unref(self->moves);
  g_array_unref(self->positions);
  g_array_unref(self->steps);
  g_array_unref(self->claims);
  g_clear_pointer(&self->phrases, hanoi_phrases_unref);
  g_free(self->shape_doubts);
  g_free(self);
}

static gboolean
is_better(const HanoiMoveList *a, const HanoiMoveList *b)
{
  return a->is_firm != b->is_firm ? a->is_firm : a->weight > b->weight;
}

void
hanoi_move_list_keep_better(HanoiMoveList **best, HanoiMoveList *other)
{
  if (!other)
    return;
  if (*best && !is_better(other, *best)) {
    hanoi_move_list_free(other);
    return;
  }
  g_clear_pointer(best, hanoi_move_list_free);
  *best = other;
}

void
hanoi_move_list_set_line(HanoiMoveList *self, guint line, HanoiLineKind kind)
{
  const guint8 skipped = HANOI_LINE_SKIPPED;

  while (self->lines->len < line)
    g_byte_array_append(self->lines, &skipped, 1);
  if (self->lines->data[line - 1] != HANOI_LINE_BLANK)
    self->lines->data[line - 1] = kind;
}

guint
hanoi_move_list_count_lines(const HanoiMoveList *self, HanoiLineKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    count += self->lines->data[i] == kind;
  return count;
}

void
hanoi_move_list_add_move(HanoiMoveList *self, HanoiListedMove move)
{
  g_array_append_val(self->moves, move);
  hanoi_move_list_set_line(self, move.line, HANOI_LINE_MOVE);
}

void
hanoi_move_list_number_discs(HanoiMoveList *self)
{
  guint least = HANOI_UNNAMED_DISC;

  for (guint i = 0; i < self->moves->len; i++)
    least = MIN(least, hanoi_move_list_get_move(self, i)->move.disc);
  if (least != HANOI_UNNAMED_DISC)
    self->reading.discs = least == 0 ? HANOI_DISC_STYLE_FROM_ZERO : HANOI_DISC_STYLE_FROM_ONE;

  for (guint i = 0; i < self->moves->len; i++) {
    HanoiMove *move = &hanoi_move_list_get_move(self, i)->move;

    move->disc = move->disc == HANOI_UNNAMED_DISC ? 0 : move->disc + (least == 0);
  }
}

guint
hanoi_move_list_count_shown_discs(const HanoiMoveList *self)
{
  if (self->positions->len == 0)
    return 0;
  return g_array_index(self->positions, HanoiListedPosition, 0).position.n_discs;
}

HanoiLineKind
hanoi_move_list_get_phrase(const HanoiMoveList *self, const HanoiPhrase *phrase)
{
  const HanoiLineKind kind = hanoi_move_list_get_line(self, phrase->line);
  const gboolean is_left_over = kind == HANOI_LINE_MOVE && self->shape_doubts &&
                                self->shape_doubts[phrase->shape] == HANOI_NO_MOVE;

  if (!is_left_over)
    return kind;
  return self->moves_have_tails && self->positions->len > 0 ? HANOI_LINE_POSITION
                                                            : HANOI_LINE_SKIPPED;
}

gboolean
hanoi_move_list_has_skipped(const HanoiMoveList *self)
{
  return memchr(self->lines->data, HANOI_LINE_SKIPPED, self->lines->len) ||
         (self->shape_doubts &&
          memchr(self->shape_doubts, HANOI_NO_MOVE, self->phrases->shapes->len));
}

HanoiExtent
hanoi_move_list_find_extent(const HanoiMoveList *self)
{
  const guint first_line = self->moves_are_differences
                               ? g_array_index(self->positions, HanoiListedPosition, 0).line
                               : hanoi_move_list_get_move(self, 0)->line;
  const guint last_line = hanoi_move_list_get_move(self, self->moves->len - 1)->line;
  const HanoiPhrase *phrase = hanoi_phrases_first(self->phrases);
  HanoiExtent extent = {phrase, phrase};

  for (; phrase->line > 0 && phrase->line <= last_line; phrase = hanoi_phrase_next(phrase)) {
    const gboolean is_taken = hanoi_move_list_get_phrase(self, phrase) != HANOI_LINE_SKIPPED;
    const gboolean has_begun =
        phrase->line > first_line || (phrase->line == first_line && is_taken);

    if (extent.first == phrase && !has_begun)
      extent.first = hanoi_phrase_next(phrase);
    if (phrase->line < last_line || is_taken)
      extent.end = hanoi_phrase_next(phrase);
  }
  return extent;
}

HanoiListedMove
hanoi_listed_move_between(const HanoiPosition *before, const HanoiPosition *after, guint line)
{
  HanoiListedMove listed = {line, {0, 0, HANOI_UNNAMED_PEG}, 0};
  guint64 moved = 0;

  for (guint peg = 0; peg < before->n_pegs; peg++)
    moved |= before->stacks[peg] ^ after->stacks[peg];
  if (before->n_discs != after->n_discs || __builtin_popcountll(moved) != 1)
    return listed;
  listed.move.disc = __builtin_ffsll((gint64) moved);
  listed.move.from = hanoi_position_peg_of(before, listed.move.disc);
  listed.move.to = hanoi_position_peg_of(after, listed.move.disc);
  return listed;
}
