/* Positions drawn with the pegs side by side, and each disc as a width or as a number:
 *
 *        |      |      |             |   |   |
 *       ###     |      |             2   |   |
 *      #####    |      #             3   |   1
 *     ===================            A   B   C
 *
 * A first pass surveys the text, to learn what a rod looks like and where the pegs stand. A second
 * reads the rows and parts them into frames. */

#include "hanoi-blobs.h"
#include "hanoi-frames.h"

#define NO_DISC G_MAXUINT

/* A picture has a few kinds of blob for each disc. */
#define MOST_INKS 1024

/* A disc is alone of its kind in its row, unless it was drawn twice by mistake. A rod is alone only
 * where the other pegs have discs, which is in far fewer than four rows out of five. */
#define MOST_REPEATS_OF_A_DISC 2
#define MOST_ALONE_FOR_EACH_REPEAT 4

/* If the pegs are numbered, half of all 1s are labels. Otherwise few stand in a row that counts. */
#define LEAST_PERCENT_OF_ONES_IN_LABELS 40

/* How to tell which peg a disc is on. */
typedef enum {
  BY_ORDER,  /* each peg has a blob in each row; in a row where that is not so, by column */
  BY_COLUMN, /* the nearest peg */
  BY_WALLS,  /* bars stand between the pegs */
} Placing;

typedef struct {
  Placing placing;
  gboolean has_filler;
  gboolean is_spaced_out;
} Style;

/* How often one kind of blob is the only such in its row, and how often it is not. */
typedef struct {
  guint n_alone;
  guint n_repeated;
} Ink;

typedef struct {
  guint n_pegs;
  gboolean by_number;
  Placing placing;
  HanoiBlobStyle blobs;

  GHashTable *inks;
  guint axes[HANOI_MAX_PEGS]; /* the pegs' centres, in half columns */
  gboolean has_axes;
  gboolean has_rods;
  gboolean has_numbered_pegs;
} Sheet;

/* The frame that is being read. */
typedef struct {
  HanoiFrames *frames;
  gboolean is_open;              /* the last line was a part of it */
  guint above[HANOI_MAX_PEGS];   /* the discs in the last row */
  gboolean seen[G_MAXUINT8 + 1]; /* sizes */
  guint top;                     /* the first of the empty rows above the next frame, or 0 */
  gboolean follows_prompt;
  gboolean awaits_labels;
  gboolean last_discs_counted; /* their row was "1 2 3" */
} Cursor;

/* The survey */

static gboolean
is_rod(const Sheet *self, const HanoiBlob *blob)
{
  const Ink *ink = g_hash_table_lookup(self->inks, GUINT_TO_POINTER(blob->ink));

  return blob->is_bar || (ink && ink->n_repeated > MOST_REPEATS_OF_A_DISC &&
                          MOST_ALONE_FOR_EACH_REPEAT * ink->n_repeated >= ink->n_alone);
}

static guint
measure(const Sheet *self, const HanoiBlob *blob)
{
  if (self->by_number)
    return blob->number == HANOI_NO_NUMBER || (blob->number == 0 && is_rod(self, blob))
               ? NO_DISC
               : MIN(blob->number, G_MAXUINT8);
  return blob->is_label || is_rod(self, blob) ? NO_DISC : MIN(blob->end - blob->start, G_MAXUINT8);
}

static void
count_inks(Sheet *self, const HanoiBlobs *row)
{
  for (guint i = 0; i < row->length; i++) {
    gpointer key = GUINT_TO_POINTER(row->at[i].ink);
    Ink *ink = g_hash_table_lookup(self->inks, key);
    guint n_alike = 0;

    if (!ink && g_hash_table_size(self->inks) < MOST_INKS) {
      ink = g_new0(Ink, 1);
      g_hash_table_insert(self->inks, key, ink);
    }
    for (guint other = 0; other < row->length; other++)
      n_alike += row->at[other].ink == row->at[i].ink;
    if (ink && n_alike > 1)
      ink->n_repeated++;
    else if (ink)
      ink->n_alone++;
  }
}

/* "1 2 3" or "0 1 2". */
static gboolean
counts_pegs(const Sheet *self, const HanoiBlobs *row)
{
  guint n_numbers = 0;
  guint first = 0;

  for (guint i = 0; i < row->length; i++) {
    const guint number = row->at[i].number;

    if (number == HANOI_NO_NUMBER)
      continue;
    first = n_numbers == 0 ? number : first;
    if (first > 1 || number != first + n_numbers++)
      return FALSE;
  }
  return n_numbers == self->n_pegs;
}

/* The pegs are found best from a row with a disc or a label on each, and else from any row with a
 * blob for each. Returns how good the row is, and its @axes. */
static guint
find_axes(const Sheet *self, const HanoiBlobs *row, guint axes[HANOI_MAX_BLOBS])
{
  guint n_marks = 0;

  for (guint i = 0; i < row->length; i++)
    if (row->at[i].is_label || measure(self, &row->at[i]) != NO_DISC)
      axes[n_marks++] = row->at[i].start + row->at[i].end;
  if (n_marks == self->n_pegs)
    return 2;
  for (guint i = 0; i < row->length; i++)
    axes[i] = row->at[i].start + row->at[i].end;
  return row->length == self->n_pegs ? 1 : 0;
}

/* Two discs without rods never fill a row. Then the pegs are the places where discs were seen. */
static void
note_places(const Sheet *self, const HanoiBlobs *row, GArray *places)
{
  for (guint i = 0; i < row->length && places->len <= self->n_pegs; i++) {
    const guint centre = row->at[i].start + row->at[i].end;
    guint index = 0;

    while (index < places->len && g_array_index(places, guint, index) < centre)
      index++;
    if (measure(self, &row->at[i]) != NO_DISC &&
        (index == places->len || g_array_index(places, guint, index) != centre))
      g_array_insert_val(places, index, centre);
  }
}

static guint
count_numbers(const HanoiBlobs *row, guint number)
{
  guint count = 0;

  for (guint i = 0; i < row->length; i++)
    count += row->at[i].number == number;
  return count;
}

static void
survey(Sheet *self, HanoiSpan text)
{
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint));
  guint best = 0;
  guint n_full = 0;
  guint n_sparse = 0;
  guint n_counting = 0;
  guint n_ones = 0;

  for (HanoiSpan line; hanoi_text_next_line(&text, &line);) {
    HanoiBlobs row;
    guint axes[HANOI_MAX_BLOBS];

    if (!hanoi_blobs_read(&row, line, self->blobs) || row.length == 0)
      continue;
    count_inks(self, &row);
    note_places(self, &row, places);

    const guint worth = find_axes(self, &row, axes);

    if (worth > best) {
      best = worth;
      memcpy(self->axes, axes, self->n_pegs * sizeof *axes);
    }
    n_full += row.length >= self->n_pegs;
    n_sparse += row.length < self->n_pegs;
    n_counting += counts_pegs(self, &row);
    n_ones += count_numbers(&row, 1);
  }
  self->has_axes = best > 0 || places->len == self->n_pegs;
  if (self->has_axes && best == 0)
    memcpy(self->axes, places->data, self->n_pegs * sizeof *self->axes);

  /* With rods, only a base or a rule has fewer blobs than there are pegs. */
  for (GList *inks = g_hash_table_get_values(self->inks); inks;
       inks = g_list_delete_link(inks, inks))
    self->has_rods |= n_full > n_sparse && ((Ink *) inks->data)->n_repeated > n_full / 2;

  self->has_numbered_pegs =
      self->by_number && 100 * n_counting >= LEAST_PERCENT_OF_ONES_IN_LABELS * n_ones;
}

/* The commonest mark. */
static char
find_filler(HanoiSpan text)
{
  gsize counts[G_MAXUINT8 + 1] = {0};
  char filler = '.';

  for (const char *p = text.start; p < text.end; p++)
    counts[(guchar) *p]++;
  for (const char *mark = "-_'`~"; *mark; mark++)
    if (counts[(guchar) *mark] > counts[(guchar) filler])
      filler = *mark;
  return filler;
}

/* The rows */

/* HANOI_MAX_PEGS for a blob that covers several pegs, as the base does. */
static guint
find_peg_by_column(const Sheet *self, const HanoiBlob *blob)
{
  guint n_covered = 0;
  guint peg = 0;

  for (guint i = 0; i < self->n_pegs; i++) {
    n_covered += self->axes[i] > 2 * blob->start && self->axes[i] < 2 * blob->end;
    peg += i > 0 && 2 * (blob->start + blob->end) > self->axes[i - 1] + self->axes[i];
  }
  return n_covered > 1 ? HANOI_MAX_PEGS : peg;
}

/* A wall at the very left is part of a frame, if there are enough for that. */
static guint
find_peg_by_walls(const Sheet *self, const HanoiBlobs *row, guint index)
{
  guint n_walls = 0;
  guint n_before = 0;

  for (guint i = 0; i < row->length; i++) {
    n_walls += row->at[i].is_bar;
    n_before += row->at[i].is_bar && i < index;
  }
  if (n_walls + 1 < self->n_pegs)
    return HANOI_MAX_PEGS;
  return n_walls >= self->n_pegs && row->at[0].is_bar ? n_before - 1 : n_before;
}

static guint
find_peg(const Sheet *self, const HanoiBlobs *row, guint index)
{
  if (self->placing == BY_WALLS)
    return find_peg_by_walls(self, row, index);
  if (self->placing == BY_ORDER && row->length == self->n_pegs)
    return index;
  if (self->has_rods && row->length < self->n_pegs)
    return HANOI_MAX_PEGS;
  return find_peg_by_column(self, &row->at[index]);
}

/* Fills in the disc on each peg, and returns how many there are: none if one has no place. */
static guint
place_discs(const Sheet *self, const HanoiBlobs *row, guint discs[HANOI_MAX_PEGS])
{
  guint n_discs = 0;

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    discs[peg] = NO_DISC;
  for (guint i = 0; i < row->length; i++) {
    const guint size = measure(self, &row->at[i]);
    const guint peg = size != NO_DISC ? find_peg(self, row, i) : 0;

    if (size == NO_DISC)
      continue;
    if (peg >= self->n_pegs || discs[peg] != NO_DISC)
      return 0;
    discs[peg] = size;
    n_discs++;
  }
  return n_discs;
}

/* Where nothing stands between two pictures, the second shows in its first row: a disc would float
 * above it, or it has a disc again and under a larger one. */
static gboolean
begins_picture(const Cursor *cursor, const guint *discs, guint n_pegs)
{
  gboolean has_discs_above = FALSE;

  for (guint peg = 0; peg < n_pegs; peg++) {
    const guint above = cursor->above[peg];

    if (above == NO_DISC)
      continue;
    if (discs[peg] == NO_DISC || (cursor->seen[discs[peg]] && discs[peg] < above))
      return TRUE;
    has_discs_above = TRUE;
  }
  return !has_discs_above;
}

static void
add_row(Cursor *cursor, const guint *discs, guint n_pegs, guint line)
{
  if (begins_picture(cursor, discs, n_pegs)) {
    hanoi_frames_begin(cursor->frames, cursor->top > 0 ? cursor->top : line);
    memset(cursor->seen, 0, sizeof cursor->seen);
    if (cursor->follows_prompt)
      hanoi_frames_excuse(cursor->frames);
  }
  for (guint peg = 0; peg < n_pegs; peg++) {
    cursor->above[peg] = discs[peg];
    if (discs[peg] != NO_DISC) {
      hanoi_frames_add(cursor->frames, peg, discs[peg]);
      cursor->seen[discs[peg]] = TRUE;
    }
  }
  hanoi_frames_extend(cursor->frames, line);
  cursor->is_open = TRUE;
  cursor->top = 0;
}

/* Rods, labels and the base belong to the picture that they touch. "A C" may be a move. */
static void
add_row_without_discs(Cursor *cursor, const HanoiBlobs *row, guint n_pegs, guint line)
{
  const gboolean is_decoration =
      row->length >= n_pegs ||
      (row->length > 0 && !row->at[0].is_label && row->at[0].number == HANOI_NO_NUMBER);

  for (guint peg = 0; peg < n_pegs; peg++)
    cursor->above[peg] = NO_DISC;
  cursor->is_open &= is_decoration;
  if (cursor->is_open)
    hanoi_frames_extend(cursor->frames, line);
  else if (!is_decoration)
    cursor->top = 0;
  else if (cursor->top == 0)
    cursor->top = line;
}

/* Whether a row of a picture follows a question on this line of text. */
static gboolean
ends_in_a_row(HanoiSpan line, HanoiBlobStyle style)
{
  const char *start = line.end;
  HanoiBlobs row;

  while (start > line.start && start[-1] != ':' && start[-1] != '?')
    start--;
  return hanoi_blobs_read(&row, (HanoiSpan){start, line.end}, style) && row.length > 0;
}

static void
read_rows(const Sheet *self, HanoiSpan text, HanoiFrames *frames)
{
  Cursor cursor = {.frames = frames, .awaits_labels = self->has_numbered_pegs};
  const HanoiBlobs no_row = {.length = 0};
  HanoiSpan line;

  add_row_without_discs(&cursor, &no_row, self->n_pegs, 0);
  for (guint number = 1; hanoi_text_next_line(&text, &line); number++) {
    HanoiBlobs row;
    guint discs[HANOI_MAX_PEGS];
    const gboolean is_text = !hanoi_blobs_read(&row, line, self->blobs);

    /* A picture has one row of labels, so a second such row is discs. */
    const gboolean is_counting = self->has_numbered_pegs && counts_pegs(self, &row);
    const gboolean is_labels = is_counting && cursor.awaits_labels;

    if (!is_labels && place_discs(self, &row, discs) > 0) {
      /* But if no labels follow those discs, they were the labels of an empty picture. */
      if (cursor.awaits_labels && cursor.last_discs_counted &&
          begins_picture(&cursor, discs, self->n_pegs))
        hanoi_frames_spoil(frames);
      add_row(&cursor, discs, self->n_pegs, number);
      cursor.awaits_labels = self->has_numbered_pegs;
      cursor.last_discs_counted = is_counting;
    } else {
      add_row_without_discs(&cursor, &row, self->n_pegs, number);
      cursor.awaits_labels &= !is_labels;
    }
    cursor.follows_prompt = is_text && ends_in_a_row(line, self->blobs);
  }
}

static HanoiMoveList *
read_in_style(const HanoiSource *source, gboolean by_number, Style style)
{
  g_autoptr(GHashTable) inks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(HanoiFrames) frames = hanoi_frames_new(source, HANOI_FORM_PICTURES, !by_number);
  Sheet sheet = {.n_pegs = source->task->rules->n_pegs,
                 .by_number = by_number,
                 .placing = style.placing,
                 .inks = inks};

  sheet.blobs.parts_at_bars =
      style.placing == BY_WALLS || (by_number && style.placing == BY_COLUMN);
  sheet.blobs.is_spaced_out = style.is_spaced_out;
  if (style.has_filler)
    sheet.blobs.filler = find_filler(hanoi_form_sample(source->text));
  survey(&sheet, hanoi_form_sample(source->text));
  if (!sheet.has_axes && style.placing != BY_WALLS)
    return NULL;
  read_rows(&sheet, source->text, frames);
  return hanoi_frames_read(frames);
}

static HanoiMoveList *
read_pictures(const HanoiSource *source, gboolean by_number)
{
  static const Style styles[] = {
      {.placing = BY_ORDER},
      {.placing = BY_COLUMN},
      {.placing = BY_WALLS},
      {.placing = BY_COLUMN, .has_filler = TRUE},
      {.placing = BY_ORDER, .is_spaced_out = TRUE},
  };
  HanoiMoveList *best = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(styles) && !(best && best->is_complete); i++)
    hanoi_move_list_keep_better(&best, read_in_style(source, by_number, styles[i]));
  return best;
}

HanoiMoveList *
hanoi_form_numbered_pictures(const HanoiSource *source)
{
  return read_pictures(source, TRUE);
}

HanoiMoveList *
hanoi_form_drawn_pictures(const HanoiSource *source)
{
  return read_pictures(source, FALSE);
}
