/* Positions with the pegs drawn one under another, each below its label:
 *
 *     Tower A
 *      ====
 *     ======
 *     Tower B
 *     Tower C
 *       ==
 */

#include "hanoi-blobs.h"
#include "hanoi-stacks.h"

/* A longer line is a sentence. */
#define LONGEST_LABEL 40

typedef enum {
  ROW_OTHER,
  ROW_LABEL,
  ROW_ROD,
  ROW_DISC,
} RowKind;

static RowKind
read_row(HanoiSpan line, HanoiBlobs *row)
{
  const HanoiBlob *first = row->at;

  if (!hanoi_blobs_read(row, line, (HanoiBlobStyle){0}))
    return line.end - line.start <= LONGEST_LABEL ? ROW_LABEL : ROW_OTHER;

  /* Numbered discs may share a row. */
  if (row->length == 0 || (row->length > 1 && first->number == HANOI_NO_NUMBER))
    return ROW_OTHER;
  if (first->is_label && first->number == HANOI_NO_NUMBER)
    return ROW_LABEL;
  return first->is_bar ? ROW_ROD : ROW_DISC;
}

static void
add_discs(HanoiStacks *stacks, const HanoiBlobs *row, gboolean by_number)
{
  for (const HanoiBlob *disc = row->at; disc < row->at + row->length; disc++)
    if (by_number == (disc->number != HANOI_NO_NUMBER))
      hanoi_stacks_add(stacks, by_number ? disc->number : disc->end - disc->start);
}

static HanoiMoveList *
read_column(const HanoiSource *source, gboolean by_number)
{
  g_autoptr(HanoiStacks) stacks = hanoi_stacks_new(source);
  HanoiSpan rest = source->text;
  HanoiSpan line;
  gboolean is_in_stack = FALSE;

  for (guint number = 1; hanoi_text_next_line(&rest, &line); number++) {
    const HanoiSpan ink = hanoi_text_strip(line);
    HanoiBlobs row;
    const RowKind kind = read_row(ink, &row);

    is_in_stack = kind == ROW_LABEL || (is_in_stack && kind != ROW_OTHER);
    if (kind == ROW_LABEL)
      hanoi_stacks_begin(stacks, ink, number);
    else if (is_in_stack)
      hanoi_stacks_extend(stacks, number);

    if (is_in_stack && kind == ROW_DISC)
      add_discs(stacks, &row, by_number);
  }
  return hanoi_stacks_read(stacks, HANOI_FORM_PICTURES, !by_number);
}

HanoiMoveList *
hanoi_form_pegs_in_a_column(const HanoiSource *source)
{
  HanoiMoveList *list = read_column(source, TRUE);

  hanoi_move_list_keep_better(&list, read_column(source, FALSE));
  return list;
}
