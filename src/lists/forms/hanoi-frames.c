#include "hanoi-frames.h"

/* A list of the largest size has room for the positions of 20 discs, which are half as many. */
#define MOST_FRAMES (1U << 21)

/* This size stands for every larger one, which is no disc's. */
#define TOO_LARGE G_MAXUINT8
#define N_SIZES (TOO_LARGE + 1)

/* So many moves without a fault leave no doubt about how to read the text. */
#define FEWEST_CONVINCING_MOVES 3

/* Beside each frame that says otherwise, so many must have just one 0 for that to be a disc. */
#define ZEROS_FOR_EACH_OTHER 4

/* A reading is firm with so many whole frames for each broken one. */
#define WHOLE_FOR_EACH_BROKEN 2

/* One damaged picture can fall into two frames. */
#define MOST_FRAGMENTS 2

typedef struct {
  guint8 size;
  guint8 peg;
} Disc;

typedef struct {
  guint line;
  guint last_line;
  guint first_disc;
  guint16 n_discs;
  guint8 is_spoilt;
  guint8 is_excused;
} Frame;

struct HanoiFrames {
  const HanoiSource *source;
  HanoiForm form;
  gboolean are_drawn;
  GArray *frames;
  GArray *discs;
  gboolean zero_is_padding;
};

/* The sizes that a frame shows. */
typedef struct {
  guint64 bits[N_SIZES / 64];
  guint n_discs;
  gboolean is_valid; /* it has discs, and none of them twice */
} Set;

typedef enum {
  ORDER_SMALLEST_FIRST = 1 << 0,
  ORDER_LARGEST_FIRST = 1 << 1,
  ORDER_MIXED = ORDER_SMALLEST_FIRST | ORDER_LARGEST_FIRST,
} Order;

typedef struct {
  const HanoiFrames *frames;
  HanoiMoveList *list;
  Set usual;
  guint8 discs[N_SIZES]; /* the number of the disc of each size, from 1 */
  Order order;
  gboolean are_nearly_all_whole;
  guint n_broken;
  guint n_leaps;
  guint n_repeats;
} Reading;

HanoiFrames *
hanoi_frames_new(const HanoiSource *source, HanoiForm form, gboolean are_drawn)
{
  HanoiFrames *self = g_new0(HanoiFrames, 1);

  self->source = source;
  self->form = form;
  self->are_drawn = are_drawn;
  self->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  self->discs = g_array_new(FALSE, FALSE, sizeof(Disc));
  return self;
}

void
hanoi_frames_free(HanoiFrames *self)
{
  g_array_unref(self->frames);
  g_array_unref(self->discs);
  g_free(self);
}

static Frame *
get_frame(const HanoiFrames *self, guint index)
{
  return &g_array_index(self->frames, Frame, index);
}

static Disc
get_disc(const HanoiFrames *self, const Frame *frame, guint index)
{
  return g_array_index(self->discs, Disc, frame->first_disc + index);
}

void
hanoi_frames_begin(HanoiFrames *self, guint line)
{
  const Frame frame = {.line = line, .last_line = line, .first_disc = self->discs->len};

  if (self->frames->len <= MOST_FRAMES)
    g_array_append_val(self->frames, frame);
}

void
hanoi_frames_extend(HanoiFrames *self, guint last_line)
{
  get_frame(self, self->frames->len - 1)->last_line = last_line;
}

void
hanoi_frames_add(HanoiFrames *self, guint peg, guint size)
{
  Frame *frame = get_frame(self, self->frames->len - 1);
  const Disc disc = {MIN(size, TOO_LARGE), peg};

  if (frame->n_discs < G_MAXUINT16) {
    g_array_append_val(self->discs, disc);
    frame->n_discs++;
  }
}

void
hanoi_frames_spoil(HanoiFrames *self)
{
  get_frame(self, self->frames->len - 1)->is_spoilt = TRUE;
}

void
hanoi_frames_excuse(HanoiFrames *self)
{
  get_frame(self, self->frames->len - 1)->is_excused = self->frames->len == 1;
}

/* A 0 is the smallest disc if nearly every frame with a 0 has just one, and most frames have it.
 * Otherwise it marks an empty place, as in [3, 2, 0] [0, 0, 0] [1, 0, 0]. */
static gboolean
is_zero_padding(const HanoiFrames *self)
{
  guint n_with_one = 0;
  guint n_others = 0;

  for (guint i = 0; i < self->frames->len; i++) {
    const Frame *frame = get_frame(self, i);
    guint n_zeros = 0;

    for (guint disc = 0; disc < frame->n_discs; disc++)
      n_zeros += get_disc(self, frame, disc).size == 0;
    n_with_one += n_zeros == 1;
    n_others += n_zeros != 1 && frame->n_discs > 1;
  }
  return ZEROS_FOR_EACH_OTHER * n_others >= n_with_one;
}

static gboolean
is_disc(const HanoiFrames *self, Disc disc)
{
  return disc.size > 0 || !self->zero_is_padding;
}

static gboolean
set_contains(const Set *set, guint size)
{
  return (set->bits[size / 64] >> size % 64 & 1) != 0;
}

static gboolean
set_equal(const Set *a, const Set *b)
{
  return a->is_valid && b->is_valid && memcmp(a->bits, b->bits, sizeof a->bits) == 0;
}

static gboolean
is_part_of(const Set *part, const Set *whole)
{
  for (gsize i = 0; i < G_N_ELEMENTS(part->bits); i++)
    if (part->bits[i] & ~whole->bits[i])
      return FALSE;
  return part->is_valid;
}

static Set
read_set(const HanoiFrames *self, const Frame *frame)
{
  Set set = {.is_valid = !frame->is_spoilt};

  for (guint i = 0; i < frame->n_discs; i++) {
    const Disc disc = get_disc(self, frame, i);

    if (!is_disc(self, disc))
      continue;
    set.is_valid &= disc.size != TOO_LARGE && !set_contains(&set, disc.size);
    set.bits[disc.size / 64] |= G_GUINT64_CONSTANT(1) << disc.size % 64;
    set.n_discs++;
  }
  set.is_valid &= set.n_discs > 0 && set.n_discs <= HANOI_MAX_DISCS;
  return set;
}

/* The set that most discs belong to, of @n_discs unless that is 0. Each disc of another set cancels
 * one of the leader's, so a set with a majority is left standing (the Boyer–Moore vote). */
static Set
elect_set(const HanoiFrames *self, guint n_discs)
{
  Set leader = {0};
  guint64 lead = 0;

  for (guint i = 0; i < self->frames->len; i++) {
    const Set set = read_set(self, get_frame(self, i));

    if (!set.is_valid || (n_discs > 0 && set.n_discs != n_discs))
      continue;
    if (set_equal(&set, &leader)) {
      lead += set.n_discs;
    } else if (lead >= set.n_discs) {
      lead -= set.n_discs;
    } else {
      leader = set;
      lead = set.n_discs - lead;
    }
  }
  return leader;
}

static gboolean
are_nearly_all_of(const HanoiFrames *self, const Set *usual)
{
  guint n_others = 0;

  for (guint i = 0; i < self->frames->len && n_others <= MOST_FRAGMENTS; i++) {
    const Set set = read_set(self, get_frame(self, i));

    n_others += is_part_of(&set, usual) && !set_equal(&set, usual);
  }
  return n_others <= MOST_FRAGMENTS;
}

static void
mark_lines(Reading *self, const Frame *frame, HanoiLineKind kind)
{
  for (guint line = frame->line; line <= frame->last_line; line++)
    hanoi_move_list_set_line(self->list, line, kind);
}

static void
note_broken(Reading *self, guint line)
{
  if (self->list->broken_position_line == 0)
    self->list->broken_position_line = line;
}

static HanoiPosition
read_position(Reading *self, const Frame *frame)
{
  const HanoiFrames *frames = self->frames;
  HanoiPosition position = {frames->source->task->rules->n_pegs, self->usual.n_discs, {0}};
  guint previous[HANOI_MAX_PEGS] = {0};

  for (guint i = 0; i < frame->n_discs; i++) {
    const Disc disc = get_disc(frames, frame, i);
    const guint number = self->discs[disc.size];

    if (!is_disc(frames, disc))
      continue;
    position.stacks[disc.peg] |= G_GUINT64_CONSTANT(1) << (number - 1);
    if (previous[disc.peg] > 0)
      self->order |= previous[disc.peg] < number ? ORDER_SMALLEST_FIRST : ORDER_LARGEST_FIRST;
    previous[disc.peg] = number;
  }
  if (self->order == ORDER_MIXED)
    note_broken(self, frame->line);
  return position;
}

static void
read_whole_frame(Reading *self, const Frame *frame)
{
  GArray *positions = self->list->positions;
  const HanoiListedPosition shown = {frame->line, read_position(self, frame)};

  g_array_append_val(positions, shown);
  mark_lines(self, frame, HANOI_LINE_POSITION);
  if (positions->len == 1)
    return;

  const HanoiPosition *before =
      &g_array_index(positions, HanoiListedPosition, positions->len - 2).position;

  if (hanoi_position_equal(before, &shown.position)) {
    self->n_repeats++;
    return;
  }

  const HanoiListedMove move = hanoi_listed_move_between(before, &shown.position, shown.line);

  self->n_leaps += move.move.to == HANOI_UNNAMED_PEG;
  g_array_append_val(self->list->moves, move);
}

/* Where a size was asked for, the text may also show others. Their frames come in a row. */
static gboolean
is_of_other_size(const Reading *self, guint index, const Set *set)
{
  const HanoiFrames *frames = self->frames;
  const Set before = index > 0 ? read_set(frames, get_frame(frames, index - 1)) : (Set){0};
  const Set after =
      index + 1 < frames->frames->len ? read_set(frames, get_frame(frames, index + 1)) : (Set){0};

  return frames->source->task->n_discs == self->usual.n_discs &&
         set->n_discs != self->usual.n_discs && (set_equal(set, &before) || set_equal(set, &after));
}

/* What has only a few discs is a heading or a rule, unless nearly all other frames are whole and
 * its discs are some of theirs. */
static gboolean
is_scrap(const Reading *self, const Frame *frame, const Set *set)
{
  if (frame->is_spoilt || 2 * set->n_discs > self->usual.n_discs)
    return FALSE;
  return !(self->are_nearly_all_whole && self->list->positions->len > 0 &&
           is_part_of(set, &self->usual));
}

static void
read_frame(Reading *self, guint index)
{
  const Frame *frame = get_frame(self->frames, index);
  const Set set = read_set(self->frames, frame);

  if (set_equal(&set, &self->usual)) {
    read_whole_frame(self, frame);
  } else if (frame->is_excused && set.n_discs <= self->usual.n_discs) {
    mark_lines(self, frame, HANOI_LINE_POSITION);
  } else if (is_of_other_size(self, index, &set)) {
    mark_lines(self, frame, HANOI_LINE_OTHER_SOLUTION);
  } else if (!is_scrap(self, frame, &set)) {
    self->n_broken++;
    note_broken(self, frame->line);
    mark_lines(self, frame, HANOI_LINE_POSITION);
  }
}

/* Almost any text holds a few things that look like pictures of one or two discs. */
static gboolean
are_convincing_pictures(const Reading *self)
{
  const GArray *positions = self->list->positions;

  if (2 * self->n_leaps >= self->list->moves->len)
    return FALSE;
  if (self->usual.n_discs == 1)
    return positions->len == 2 &&
           g_array_index(positions, HanoiListedPosition, 0).position.stacks[0] != 0;
  return self->usual.n_discs > 2 || positions->len > 2;
}

static void
weigh(const Reading *self)
{
  HanoiMoveList *list = self->list;
  const guint n_whole = list->positions->len;
  const guint n_single_moves = list->moves->len - self->n_leaps;

  list->is_firm = n_whole > WHOLE_FOR_EACH_BROKEN * self->n_broken &&
                  (list->moves->len > 0 || self->usual.n_discs > 2) &&
                  (self->frames->form == HANOI_FORM_STACKS || are_convincing_pictures(self));
  list->is_complete = list->is_firm && list->broken_position_line == 0 && self->n_leaps == 0 &&
                      n_single_moves >= FEWEST_CONVINCING_MOVES;
  list->weight = (guint64) (1 + n_single_moves) * self->usual.n_discs;
}

/* If the smallest disc is drawn just as a rod is, it cannot be seen, and every other picture seems
 * to repeat the last. */
static gboolean
hides_a_disc(const Reading *self)
{
  return self->frames->are_drawn &&
         self->usual.n_discs + 1 == self->frames->source->task->n_discs &&
         self->n_repeats >= self->list->moves->len;
}

/* "Moves: 7", "Calls: 22" and "Time: 3" look like three pegs. Numbers that never move are discs
 * only if they count from 0 or 1. */
static gboolean
is_chance(const Reading *self)
{
  const guint n_discs = self->usual.n_discs;
  const guint largest = set_contains(&self->usual, 0) ? n_discs - 1 : n_discs;

  return self->list->moves->len == 0 && !self->frames->are_drawn && self->discs[largest] != n_discs;
}

HanoiMoveList *
hanoi_frames_read(HanoiFrames *self)
{
  Reading reading = {.frames = self};

  if (self->frames->len > MOST_FRAMES)
    return NULL;
  self->zero_is_padding = is_zero_padding(self);
  reading.usual = elect_set(self, self->source->task->n_discs);
  if (!reading.usual.is_valid)
    reading.usual = elect_set(self, 0);
  if (!reading.usual.is_valid)
    return NULL;

  reading.are_nearly_all_whole = are_nearly_all_of(self, &reading.usual);
  for (guint size = 0, disc = 0; size < N_SIZES; size++)
    if (set_contains(&reading.usual, size))
      reading.discs[size] = ++disc;

  HanoiMoveList *list = hanoi_move_list_new(self->source->phrases);

  reading.list = list;
  list->moves_are_differences = TRUE;
  list->sizes_are_drawn = self->are_drawn;
  list->reading.form = self->form;
  list->reading.discs = reading.discs[0] ? HANOI_DISC_STYLE_FROM_ZERO : HANOI_DISC_STYLE_FROM_ONE;
  for (guint i = 0; i < self->frames->len; i++)
    read_frame(&reading, i);
  if (hides_a_disc(&reading))
    note_broken(&reading, g_array_index(list->positions, HanoiListedPosition, 0).line);
  weigh(&reading);
  if (is_chance(&reading))
    g_clear_pointer(&list, hanoi_move_list_free);
  return list;
}
