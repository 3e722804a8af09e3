/* Lines that fit one of the teacher's patterns, and no others:
 *
 *     Move {disc} from {from} to {to}          Move 1 from A to C
 */

#include "hanoi-pegs.h"

typedef struct {
  HanoiSpan texts[HANOI_MAX_PEGS + 1]; /* so that each label is read only once */
  HanoiPegLabels labels;
} Pegs;

static guint8
find_peg(Pegs *self, HanoiSpan text)
{
  const gssize length = text.end - text.start;

  for (guint i = 0; i < self->labels.length; i++)
    if (self->texts[i].end - self->texts[i].start == length &&
        memcmp(self->texts[i].start, text.start, length) == 0)
      return i;

  const guint8 index = hanoi_peg_labels_add(&self->labels, hanoi_peg_label_read(text));

  self->texts[index] = text;
  return index;
}

static gboolean
match_any(const GPtrArray *patterns, HanoiSpan line, HanoiPatternMatch *match)
{
  for (guint i = 0; i < patterns->len && line.start < line.end; i++)
    if (hanoi_pattern_match(g_ptr_array_index(patterns, i), line, match))
      return TRUE;
  return FALSE;
}

static gboolean
add_move(HanoiMoveList *list, Pegs *pegs, const HanoiPatternMatch *match, guint line)
{
  HanoiListedMove listed = {.line = line};
  guint disc = 0;

  for (const char *digit = match->disc.start; digit < match->disc.end; digit++)
    disc = 10 * disc + (*digit - '0');
  if (disc > HANOI_MAX_DISCS)
    return hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_LINE, line);

  listed.move.disc = match->disc.start < match->disc.end ? disc : HANOI_UNNAMED_DISC;
  listed.move.from = find_peg(pegs, match->from);
  listed.move.to = find_peg(pegs, match->to);
  hanoi_move_list_add_move(list, listed);
  return TRUE;
}

HanoiMoveList *
hanoi_form_pattern(const HanoiSource *source)
{
  const GPtrArray *patterns = source->task->patterns;

  if (!patterns || patterns->len == 0)
    return NULL;

  HanoiMoveList *list = hanoi_move_list_new(source->phrases);
  HanoiSpan rest = source->text;
  HanoiSpan line;
  Pegs pegs = {0};

  list->reading.form = HANOI_FORM_PATTERN;
  for (guint number = 1; hanoi_text_next_line(&rest, &line); number++) {
    HanoiPatternMatch match;

    if (match_any(patterns, hanoi_text_strip(line), &match) &&
        !add_move(list, &pegs, &match, number))
      return list;
  }
  if (list->moves->len == 0) {
    list->problem.kind = HANOI_PROBLEM_NO_MATCH;
    return list;
  }
  hanoi_move_list_number_discs(list);
  hanoi_pegs_place_moves(list, &pegs.labels, source->task);
  return list;
}
