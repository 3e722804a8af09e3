#include "hanoi-stacks.h"

#include "hanoi-frames.h"
#include "hanoi-pegs.h"

/* Enough for the positions of 20 discs, which fill a list of the largest size. */
#define MOST_STACKS (1U << 22)

/* "Step 1:" and "Step 2:" are labels too, but those of the pegs come early. */
#define MOST_LABELS 64

typedef struct {
  guint line;
  guint last_line;
  guint first_disc;
  guint8 n_discs;
  guint8 label; /* MOST_LABELS if it found no room */
} Stack;

typedef struct {
  HanoiPegLabel peg;
  guint32 hash;
  guint n_stacks;
  guint64 heights; /* a bit for each that its stacks have */
} Label;

struct HanoiStacks {
  const HanoiSource *source;
  guint n_pegs;
  GArray *stacks;
  GByteArray *sizes;
  Label labels[MOST_LABELS + 1];
  guint n_labels;
};

HanoiStacks *
hanoi_stacks_new(const HanoiSource *source)
{
  HanoiStacks *self = g_new0(HanoiStacks, 1);

  self->source = source;
  self->n_pegs = source->task->rules->n_pegs;
  self->stacks = g_array_new(FALSE, FALSE, sizeof(Stack));
  self->sizes = g_byte_array_new();
  return self;
}

void
hanoi_stacks_free(HanoiStacks *self)
{
  g_array_unref(self->stacks);
  g_byte_array_unref(self->sizes);
  g_free(self);
}

static Stack *
get_stack(const HanoiStacks *self, guint index)
{
  return &g_array_index(self->stacks, Stack, index);
}

void
hanoi_stacks_begin(HanoiStacks *self, HanoiSpan label, guint line)
{
  const guint32 hash = hanoi_words_hash(label);
  Stack stack = {line, line, self->sizes->len, 0, 0};

  while (stack.label < self->n_labels && self->labels[stack.label].hash != hash)
    stack.label++;
  if (stack.label == self->n_labels && self->n_labels < MOST_LABELS)
    self->labels[self->n_labels++] = (Label){hanoi_peg_label_read(label), hash, 0, 0};
  if (self->stacks->len <= MOST_STACKS)
    g_array_append_val(self->stacks, stack);
}

void
hanoi_stacks_extend(HanoiStacks *self, guint last_line)
{
  get_stack(self, self->stacks->len - 1)->last_line = last_line;
}

void
hanoi_stacks_add(HanoiStacks *self, guint size)
{
  Stack *stack = get_stack(self, self->stacks->len - 1);
  const guint8 byte = MIN(size, G_MAXUINT8);

  if (stack->n_discs < G_MAXUINT8) {
    g_byte_array_append(self->sizes, &byte, 1);
    stack->n_discs++;
  }
}

static void
survey_labels(HanoiStacks *self)
{
  for (guint i = 0; i < self->stacks->len; i++) {
    const Stack *stack = get_stack(self, i);
    guint height = 0;

    for (guint disc = 0; disc < stack->n_discs; disc++)
      height += self->sizes->data[stack->first_disc + disc] > 0;
    self->labels[stack->label].heights |= G_GUINT64_CONSTANT(1) << MIN(height, 63);
    self->labels[stack->label].n_stacks++;
  }
}

/* The stacks of a peg grow and shrink. Failing that, "B" is more like a peg than "State" is. */
static gboolean
is_more_like_a_peg(const Label *a, const Label *b)
{
  const int a_heights = __builtin_popcountll(a->heights);
  const int b_heights = __builtin_popcountll(b->heights);

  if (a_heights != b_heights)
    return a_heights > b_heights;
  if ((a->peg.kind == KIND_NAME) != (b->peg.kind == KIND_NAME))
    return b->peg.kind == KIND_NAME;
  return a->n_stacks > b->n_stacks;
}

/* Fills in the indexes of the labels that are most like pegs, and returns how many it found. */
static guint
choose_labels(const HanoiStacks *self, guint8 chosen[HANOI_MAX_PEGS])
{
  const guint n_chosen = MIN(self->n_pegs, self->n_labels);

  for (guint n = 0; n < n_chosen; n++) {
    const Label *best = NULL;

    for (guint i = 0; i < self->n_labels; i++)
      if (!memchr(chosen, (int) i, n) && (!best || is_more_like_a_peg(&self->labels[i], best)))
        best = &self->labels[i];
    chosen[n] = best - self->labels;
  }
  return n_chosen;
}

static void
add_discs(const HanoiStacks *self, HanoiFrames *frames, const Stack *stack, guint peg)
{
  for (guint i = 0; i < stack->n_discs; i++)
    hanoi_frames_add(frames, peg, self->sizes->data[stack->first_disc + i]);
  hanoi_frames_extend(frames, stack->last_line);
}

/* With labels */

static int
compare_bytes(gconstpointer a, gconstpointer b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

/* Puts the labels in the order of the pegs. If they do not tell it, it is that of the text. */
static void
sort_labels(const HanoiStacks *self, guint8 chosen[HANOI_MAX_PEGS])
{
  HanoiPegLabels pegs = {.length = self->n_pegs};
  guint8 places[HANOI_MAX_PEGS];
  guint8 in_text_order[HANOI_MAX_PEGS];

  qsort(chosen, self->n_pegs, 1, compare_bytes);
  for (guint i = 0; i < self->n_pegs; i++) {
    pegs.at[i] = self->labels[chosen[i]].peg;
    in_text_order[i] = chosen[i];
  }
  if (hanoi_pegs_find_places(&pegs, self->source->task, places))
    for (guint i = 0; i < self->n_pegs; i++)
      chosen[places[i]] = in_text_order[i];
}

/* A position ends with the peg with which the text ends. Its start cannot be relied on, since a
 * prompt may hide the first label. */
static void
gather_by_label(const HanoiStacks *self, const guint8 *pegs, HanoiFrames *frames)
{
  const guint all = (1U << self->n_pegs) - 1;
  guint last = self->stacks->len - 1;
  guint seen = 0;

  while (!memchr(pegs, get_stack(self, last)->label, self->n_pegs))
    last--;
  for (guint i = 0; i <= last; i++) {
    const Stack *stack = get_stack(self, i);
    const guint8 *found = memchr(pegs, stack->label, self->n_pegs);

    if (!found)
      continue;

    const guint peg = found - pegs;

    if (seen == 0)
      hanoi_frames_begin(frames, stack->line);
    if (seen & 1U << peg)
      hanoi_frames_spoil(frames);
    seen |= 1U << peg;
    add_discs(self, frames, stack, peg);
    if (stack->label != get_stack(self, last)->label)
      continue;
    if (seen != all) {
      hanoi_frames_spoil(frames);
      hanoi_frames_excuse(frames);
    }
    seen = 0;
  }
}

/* What stands between the stacks of a position is no part of it, and is left to the audit. */
static void
skip_lines_between(const HanoiStacks *self, const guint8 *pegs, HanoiMoveList *list)
{
  guint line = 1;

  for (guint i = 0; i < self->stacks->len; i++) {
    const Stack *stack = get_stack(self, i);

    if (!memchr(pegs, stack->label, self->n_pegs))
      continue;
    for (; line < stack->line; line++)
      if (hanoi_move_list_get_line(list, line) == HANOI_LINE_POSITION)
        hanoi_move_list_set_line(list, line, self->source->phrases->lines->data[line - 1]);
    line = stack->last_line + 1;
  }
}

/* Without labels */

static gboolean
begins_full_line(const HanoiStacks *self, guint index)
{
  const guint last = index + self->n_pegs - 1;

  return last < self->stacks->len && get_stack(self, last)->line == get_stack(self, index)->line;
}

static gboolean
follows_closely(const HanoiStacks *self, guint index)
{
  const guint8 *lines = self->source->phrases->lines->data;

  for (guint line = get_stack(self, index - 1)->last_line + 1; line < get_stack(self, index)->line;
       line++)
    if (lines[line - 1] != HANOI_LINE_BLANK)
      return FALSE;
  return TRUE;
}

/* A run is a line that has a stack for each peg, or else stacks with nothing between them. */
static guint
find_end_of_run(const HanoiStacks *self, guint start)
{
  const Stack *first = get_stack(self, start);
  const gboolean is_one_line = begins_full_line(self, start);
  guint end = start + 1;

  for (; end < self->stacks->len && get_stack(self, end)->label == first->label; end++)
    if (is_one_line ? get_stack(self, end)->line != first->line
                    : begins_full_line(self, end) || !follows_closely(self, end))
      break;
  return end;
}

/* A line may begin with something else in brackets, so it is the last stacks that count. Between
 * lines, a stack that is left over is a fault. */
static void
gather_run(const HanoiStacks *self, guint start, guint end, HanoiFrames *frames)
{
  g_assert(self->n_pegs > 0);

  const guint n_left_over = (end - start) % self->n_pegs;

  if (n_left_over > 0 && end - start > 1 && !begins_full_line(self, start)) {
    hanoi_frames_begin(frames, get_stack(self, start)->line);
    hanoi_frames_spoil(frames);
    if (end - start < self->n_pegs)
      hanoi_frames_excuse(frames);
  }
  for (guint i = start + n_left_over; i < end; i++) {
    const guint peg = (i - start - n_left_over) % self->n_pegs;

    if (peg == 0)
      hanoi_frames_begin(frames, get_stack(self, i)->line);
    add_discs(self, frames, get_stack(self, i), peg);
  }
}

static void
gather_in_turn(const HanoiStacks *self, guint8 label, HanoiFrames *frames)
{
  for (guint start = 0, end = 0; start < self->stacks->len; start = end) {
    end = find_end_of_run(self, start);
    if (get_stack(self, start)->label == label)
      gather_run(self, start, end, frames);
  }
}

HanoiMoveList *
hanoi_stacks_read(HanoiStacks *self, HanoiForm form, gboolean are_drawn)
{
  g_autoptr(HanoiFrames) frames = hanoi_frames_new(self->source, form, are_drawn);
  guint8 pegs[HANOI_MAX_PEGS] = {0};

  if (self->stacks->len < self->n_pegs || self->stacks->len > MOST_STACKS)
    return NULL;
  survey_labels(self);

  /* The labels of pegs come equally often. */
  if (choose_labels(self, pegs) < self->n_pegs ||
      self->labels[pegs[0]].n_stacks > 2 * self->labels[pegs[1]].n_stacks) {
    gather_in_turn(self, pegs[0], frames);
    return hanoi_frames_read(frames);
  }
  sort_labels(self, pegs);
  gather_by_label(self, pegs, frames);

  HanoiMoveList *list = hanoi_frames_read(frames);

  if (!list)
    return NULL;
  skip_lines_between(self, pegs, list);
  for (guint peg = 0; peg < self->n_pegs; peg++)
    hanoi_pegs_name(list, peg, self->labels[pegs[peg]].peg);
  return list;
}
