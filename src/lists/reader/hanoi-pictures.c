#include "hanoi-pictures.h"

#include "hanoi-words.h"

#define MOST_BLOBS 16
#define MOST_RODS 32
#define TAB 8

/* Ink between spaces: a disc, a rod, a label or the base. */
typedef struct {
  guint start; /* columns */
  guint end;
  guint size; /* 0 if it is no disc */
  guint32 hash;
} Blob;

typedef struct {
  Blob at[MOST_BLOBS];
  guint length; /* 0 for a line of text */
  guint n_discs;
} Row;

typedef struct {
  gboolean by_number;
  guint n_pegs;
  guint32 rods[MOST_RODS]; /* what stands twice in one row is no disc */
  guint n_rods;
  guint axes[HANOI_MAX_PEGS]; /* the pegs' centres, in half columns */
  gboolean has_rods;
  gboolean has_numbered_pegs;
} Sheet;

static gboolean
is_rod(const Sheet *sheet, guint32 hash)
{
  for (guint i = 0; i < sheet->n_rods; i++)
    if (sheet->rods[i] == hash)
      return TRUE;
  return FALSE;
}

/* Spaces within brackets are part of a disc. NULL at a word. */
static const char *
read_blob(const Sheet *sheet, const char *start, const char *end, Blob *blob)
{
  const char *p = start;
  gboolean is_open = FALSE;
  gboolean has_digit = FALSE;
  char letter = '\0';
  guint number = 0;

  for (; p < end && *p != '\t' && (*p != ' ' || is_open); p++) {
    if ((guchar) *p >= 0x80 || (g_ascii_isalpha(*p) && letter && letter != *p))
      return NULL;
    letter = (char) (g_ascii_isalpha(*p) ? *p : letter);
    is_open = strchr("[(<", *p) || (is_open && !strchr("])>", *p));
    has_digit |= g_ascii_isdigit(*p);
    /* A number may be repeated to make the width: "333". */
    if (g_ascii_isdigit(*p) && (number != (guint) (*p - '0') ||
                                (number == 1 && !(end - p > 1 && p[1] == '1') && p - start < 2)))
      number = MIN(10 * number + (*p - '0'), G_MAXUINT16);
  }
  blob->end = blob->start + (p - start);
  blob->hash = hanoi_words_hash((HanoiSpan){start, p});
  blob->size = sheet->by_number ? number : p - start;
  if (!sheet->by_number && (is_rod(sheet, blob->hash) ||
                            (p - start == 1 && (has_digit || (letter && !strchr("xXoO", letter))))))
    blob->size = 0;
  return p;
}

static void
read_row(const Sheet *sheet, HanoiSpan line, Row *row)
{
  guint column = 0;

  row->length = row->n_discs = 0;
  for (const char *p = line.start; p < line.end;) {
    if (*p == ' ' || *p == '\t') {
      column += *p++ == ' ' ? 1 : TAB - column % TAB;
      continue;
    }

    Blob *blob = &row->at[row->length++];

    blob->start = column;
    p = read_blob(sheet, p, line.end, blob);
    if (!p || row->length == MOST_BLOBS) {
      row->length = row->n_discs = 0;
      return;
    }
    column = blob->end;
    row->n_discs += blob->size > 0;
  }
}

static gboolean
is_one_two_three(const Sheet *sheet, const Row *row)
{
  guint n = 0;

  while (n < row->length && row->at[n].size == n + 1)
    n++;
  return sheet->by_number && n == sheet->n_pegs && n == row->length;
}

/* Finds the rods, and where the pegs stand: best from a row with a disc on each. */
static gboolean
survey(Sheet *sheet, HanoiSpan text)
{
  guint n_full = 0;
  guint n_sparse = 0;
  guint n_ones = 0;
  guint n_numbered = 0;
  guint best = 0;
  Row row;

  for (HanoiSpan line; hanoi_text_next_line(&text, &line);) {
    read_row(sheet, line, &row);
    for (guint i = 0; i < row.length; i++) {
      n_ones += row.at[i].size == 1;
      for (guint other = 0; other < i && sheet->n_rods < MOST_RODS; other++)
        if (row.at[other].hash == row.at[i].hash && !is_rod(sheet, row.at[i].hash))
          sheet->rods[sheet->n_rods++] = row.at[i].hash;
    }
    n_numbered += is_one_two_three(sheet, &row);
    n_full += row.length >= sheet->n_pegs;
    n_sparse += row.n_discs > 0 && row.length < sheet->n_pegs;

    const guint worth = row.n_discs == sheet->n_pegs ? 2 : row.length == sheet->n_pegs;

    for (guint i = 0, peg = 0; i < row.length && worth > best; i++)
      if (worth == 1 || row.at[i].size > 0)
        sheet->axes[peg++] = row.at[i].start + row.at[i].end;
    best = MAX(best, worth);
  }
  sheet->has_rods = n_full > n_sparse && sheet->n_rods > 0;
  sheet->has_numbered_pegs = 5 * n_numbered >= 2 * n_ones;
  return best > 0;
}

/* Fills in the size on each peg. FALSE for a row that is no part of a picture, such as its base. */
static gboolean
place_row(const Sheet *sheet, const Row *row, guint sizes[HANOI_MAX_PEGS])
{
  if ((sheet->has_rods && row->length < sheet->n_pegs) ||
      (sheet->has_numbered_pegs && is_one_two_three(sheet, row)))
    return FALSE;
  for (guint i = 0; i < row->length; i++) {
    const Blob *blob = &row->at[i];
    guint n_covered = 0;
    guint peg = 0;

    for (guint other = 0; other < sheet->n_pegs; other++) {
      n_covered += sheet->axes[other] > 2 * blob->start && sheet->axes[other] < 2 * blob->end;
      peg +=
          other > 0 && 2 * (blob->start + blob->end) > sheet->axes[other - 1] + sheet->axes[other];
    }
    peg = row->length == sheet->n_pegs ? i : peg;
    if (blob->size > 0 && row->length != sheet->n_pegs && (n_covered > 1 || sizes[peg] > 0))
      return FALSE;
    sizes[peg] += blob->size;
  }
  return row->n_discs > 0;
}

void
hanoi_pictures_read(HanoiSpan text, gboolean by_number, HanoiFrames *frames)
{
  Sheet sheet = {.by_number = by_number, .n_pegs = frames->n_pegs};
  guint above[HANOI_MAX_PEGS] = {0};
  guint number = 0;
  Row row;

  if (!survey(&sheet, text))
    return;
  for (HanoiSpan line; hanoi_text_next_line(&text, &line);) {
    guint sizes[HANOI_MAX_PEGS] = {0};

    number++;
    read_row(&sheet, line, &row);
    if (!place_row(&sheet, &row, sizes))
      memset(sizes, 0, sizeof sizes);

    /* Discs do not float, and none comes twice: either shows where pictures meet. */
    const HanoiFrame *frame = frames->frames->len > 0 ? &g_array_index(frames->frames, HanoiFrame,
                                                                       frames->frames->len - 1)
                                                      : NULL;
    gboolean is_new = !frame || frame->last_line + 1 != number || frame->n_discs > HANOI_MAX_DISCS;

    for (guint peg = 0; peg < sheet.n_pegs && !is_new; peg++) {
      is_new = above[peg] > 0 && sizes[peg] == 0;
      for (guint i = frame->first; i < frames->discs->len; i++)
        is_new |= g_array_index(frames->discs, HanoiShownDisc, i).size == sizes[peg];
    }
    for (guint peg = 0; peg < sheet.n_pegs; peg++) {
      if (sizes[peg] > 0 && is_new)
        hanoi_frames_begin(frames, number);
      if (sizes[peg] > 0)
        hanoi_frames_add(frames, number, peg, sizes[peg]);
      is_new &= sizes[peg] == 0;
      above[peg] = sizes[peg];
    }
  }
}
