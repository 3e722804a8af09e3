#include "hanoi-frames.h"

#define LARGEST_STEP 20

typedef struct {
  guint16 size, peg;
} Disc;

/* The sizes of a whole set of discs. */
typedef struct {
  guint n_discs, least, step;
} Scale;

HanoiFrames
hanoi_frames_make(guint n_pegs)
{
  return (HanoiFrames){g_array_new(FALSE, FALSE, sizeof(HanoiFrame)),
                       g_array_new(FALSE, FALSE, sizeof(Disc)), .n_pegs = n_pegs};
}

void
hanoi_frames_clear(HanoiFrames *self)
{
  g_array_unref(self->frames);
  g_array_unref(self->discs);
}

void
hanoi_frames_begin(HanoiFrames *self, guint line)
{
  g_array_append_vals(self->frames, &(HanoiFrame){line, line, self->discs->len, 0, FALSE}, 1);
}

void
hanoi_frames_add(HanoiFrames *self, guint line, guint peg, guint size)
{
  HanoiFrame *frame = &g_array_index(self->frames, HanoiFrame, self->frames->len - 1);

  g_array_append_vals(self->discs, &(Disc){MIN(size, G_MAXUINT16), peg}, 1);
  frame->last_line = line;
  frame->n_discs++;
}

/* The scale is all zeros unless the frame shows each disc of some set once. @orders gains a bit
 * for a larger disc listed after a smaller one, and another for the reverse. */
static Scale
read_frame(const HanoiFrames *self, const HanoiFrame *frame, HanoiPosition *position, guint *orders)
{
  if (frame->n_discs == 0 || frame->n_discs > HANOI_MAX_DISCS)
    return (Scale){0};
  const Disc *discs = &g_array_index(self->discs, Disc, frame->first);
  Scale scale = {frame->n_discs, G_MAXUINT, 1};
  guint previous[HANOI_MAX_PEGS] = {0};
  guint64 seen = 0;
  guint most = 0;

  for (guint i = 0; i < scale.n_discs; i++) {
    scale.least = MIN(scale.least, discs[i].size);
    most = MAX(most, discs[i].size);
  }
  scale.step = MAX((most - scale.least) / MAX(scale.n_discs - 1, 1), 1);

  *position = (HanoiPosition){self->n_pegs, scale.n_discs, {0}};
  for (guint i = 0; i < scale.n_discs; i++) {
    const guint rank = (discs[i].size - scale.least) / scale.step;
    if ((discs[i].size - scale.least) % scale.step != 0 || rank >= scale.n_discs ||
        seen >> rank & 1)
      return (Scale){0};
    seen |= G_GUINT64_CONSTANT(1) << rank;
    position->stacks[discs[i].peg] |= G_GUINT64_CONSTANT(1) << rank;
    *orders |= previous[discs[i].peg] == 0 ? 0 : previous[discs[i].peg] <= rank ? 1 : 2;
    previous[discs[i].peg] = rank + 1;
  }
  return MAX(scale.step, scale.least) > LARGEST_STEP ? (Scale){0} : scale;
}

guint
hanoi_frames_read(HanoiFrames *self, HanoiMoveList *list)
{
  HanoiFrame *frames = (HanoiFrame *) self->frames->data;
  Scale usual = {0};
  HanoiPosition before = {0};
  gint64 lead = 0;
  gboolean is_legal = TRUE;
  guint n_whole = 0, n_broken = 0, n_leaps = 0, orders = 0;

  /* The scale of most discs: each vote against a candidate cancels one for it. */
  for (guint i = 0, order = 0; i < self->frames->len; i++) {
    const Scale scale = read_frame(self, &frames[i], &before, &order);
    lead += memcmp(&scale, &usual, sizeof scale) == 0 ? scale.n_discs : -(gint64) scale.n_discs;
    usual = lead < 0 ? scale : usual;
    lead = ABS(lead);
  }

  for (guint i = 0; i < self->frames->len && usual.n_discs > 0; i++) {
    HanoiFrame *frame = &frames[i];
    HanoiPosition position = {0};
    guint order = 0;
    const Scale scale = read_frame(self, frame, &position, &order);
    frame->is_whole = memcmp(&scale, &usual, sizeof scale) == 0;
    if (!frame->is_whole && 2 * frame->n_discs <= usual.n_discs)
      continue;
    if (frame->is_whole && n_whole++ == 0) {
      list->shown = position;
      list->shown_line = frame->line;
    } else if (frame->is_whole && !hanoi_position_equal(&before, &position)) {
      const HanoiListedMove listed = hanoi_listed_move_between(&before, &position, frame->line);
      n_leaps += listed.move.to == HANOI_UNNAMED_PEG;
      is_legal &= listed.move.to != HANOI_UNNAMED_PEG &&
                  hanoi_position_top(&position, listed.move.to) == listed.move.disc;
      g_array_append_val(list->moves, listed);
    }
    before = frame->is_whole ? position : before;
    orders |= frame->is_whole ? order : 0;
    n_broken += !frame->is_whole;

    /* A prompt can spoil the first. After an illegal move, the judge has more to say. */
    if (n_whole == 0)
      hanoi_move_list_suspect(list, frame->line);
    else if ((!frame->is_whole || orders == 3) && is_legal && list->problem.line == 0)
      hanoi_problem_set(&list->problem, HANOI_PROBLEM_BAD_POSITION, frame->line);
  }

  list->reading.discs = usual.least == 0 ? HANOI_DISC_STYLE_FROM_ZERO : HANOI_DISC_STYLE_FROM_ONE;
  for (guint peg = 0; peg < self->n_pegs && self->labels[peg].start; peg++) {
    hanoi_reading_name_peg(&list->reading, peg, self->labels[peg]);
    list->reading.pegs = HANOI_PEG_STYLE_NAMES;
  }
  /* Almost any text holds a few pictures of one or two discs. */
  if (list->reading.form == HANOI_FORM_PICTURES &&
      (2 * n_leaps >= list->moves->len ||
       (usual.n_discs == 1 ? n_whole != 2 || !list->shown.stacks[0]
                           : usual.n_discs == 2 && n_whole == 2)))
    return 0;
  return n_whole > 2 * n_broken && (n_whole > 1 || usual.n_discs > 2) ? n_whole - n_leaps : 0;
}
