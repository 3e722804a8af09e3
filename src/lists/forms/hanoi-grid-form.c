/* Positions as a program's own array, with a column for each peg and 0 for an empty place. Unlike
 * a picture it may have brackets, or hang upside down:
 *
 *     [[0 0 0]          3 0 1
 *      [2 0 0]          2 0 0
 *      [3 0 1]]         0 0 0
 *
 * A closing "]]", or any other line, parts one from the next. */

#include "hanoi-frames.h"

/* FALSE unless @line has a number for each peg, and no word. */
static gboolean
read_row(HanoiSpan line, guint n_pegs, guint sizes[HANOI_MAX_PEGS])
{
  guint length = 0;

  for (const char *p = line.start; p < line.end; p++) {
    if (g_ascii_isalpha(*p) || *p & 0x80)
      return FALSE;
    if (!g_ascii_isdigit(*p))
      continue;
    if (p == line.start || !g_ascii_isdigit(p[-1])) {
      if (length == n_pegs)
        return FALSE;
      sizes[length++] = 0;
    }
    sizes[length - 1] = MIN(10 * sizes[length - 1] + (*p - '0'), G_MAXUINT16);
  }
  return length == n_pegs;
}

HanoiMoveList *
hanoi_form_grid(const HanoiSource *source)
{
  g_autoptr(HanoiFrames) frames = hanoi_frames_new(source, HANOI_FORM_PICTURES, FALSE);
  const guint n_pegs = source->task->rules->n_pegs;
  HanoiSpan rest = source->text;
  HanoiSpan line;
  gboolean is_in_grid = FALSE;

  for (guint number = 1; hanoi_text_next_line(&rest, &line); number++) {
    guint sizes[HANOI_MAX_PEGS] = {0};
    const gboolean is_row = read_row(line, n_pegs, sizes);

    if (is_row && !is_in_grid)
      hanoi_frames_begin(frames, number);
    is_in_grid = is_row && !g_strstr_len(line.start, line.end - line.start, "]]");
    if (!is_row)
      continue;
    for (guint peg = 0; peg < n_pegs; peg++)
      hanoi_frames_add(frames, peg, sizes[peg]);
    hanoi_frames_extend(frames, number);
  }
  return hanoi_frames_read(frames);
}
