#include "hanoi-pictures.h"

#include "hanoi-words.h"

#define MOST_BLOBS 16
#define TAB 8

/* Ink between spaces: a disc, a rod, a label or the base. */
typedef struct {
  guint start, end; /* columns */
  guint size;       /* 0 if it is no disc */
  gpointer ink;     /* a hash */
} Blob;

typedef struct {
  gboolean by_number;
  guint n_pegs;
  GHashTable *rods;           /* ink that stands twice in one row is no disc */
  guint axes[HANOI_MAX_PEGS]; /* the pegs' centres, in half columns */
  gboolean has_rods, has_numbered_pegs;

  Blob row[MOST_BLOBS + 1];
  guint length, n_discs;
  guint n_in_order; /* how far the row reads 1 2 3 */
} Sheet;

/* Spaces within brackets are part of a disc. A line with a word or "A:" is an empty row. */
static void
read_row(Sheet *self, HanoiSpan line)
{
  guint column = 0;

  self->length = self->n_discs = self->n_in_order = 0;
  for (const char *p = line.start, *start = p; p < line.end; start = p) {
    gboolean is_open = FALSE;
    char letter = '\0';
    guint number = 0;
    for (; p < line.end && *p != '\t' && (*p != ' ' || is_open); p++) {
      if (*p & 0x80 || (g_ascii_isalpha(*p) && letter && letter != *p) ||
          (*p == ':' && p > start && g_ascii_isalnum(p[-1])) || self->length == MOST_BLOBS) {
        self->length = self->n_discs = 0;
        return;
      }
      letter = (char) (g_ascii_isalpha(*p) ? *p : letter);
      is_open = strchr("[(<", *p) || (is_open && !strchr("])>", *p));
      number = g_ascii_isdigit(*p) ? MIN(10 * number + (*p - '0'), G_MAXUINT16) : number;
    }
    if (p == start) {
      column += *p++ == ' ' ? 1 : TAB - column % TAB;
      continue;
    }
    gpointer ink = GUINT_TO_POINTER(hanoi_words_hash((HanoiSpan){start, p}));
    const gboolean is_label = p - start == 1 && g_ascii_isalnum(*start) && !strchr("xXoO", *start);
    const guint width = is_label || g_hash_table_contains(self->rods, ink) ? 0 : p - start;
    const Blob blob = {column, column + (p - start), self->by_number ? number : width, ink};
    self->row[self->length++] = blob;
    self->n_discs += blob.size > 0;
    self->n_in_order += self->by_number && blob.size == self->length;
    column = blob.end;
  }
}

/* Finds the rods, and where the pegs stand: best from a row with a disc on each. */
static gboolean
survey(Sheet *self, HanoiSpan text)
{
  gint64 fullness = 0;
  gint64 numbering = 0; /* rows of 1 2 3 label the pegs if most pictures have one */
  guint best = 0;

  for (HanoiSpan line; hanoi_text_next_line(&text, &line);) {
    read_row(self, line);
    const guint worth = self->n_discs == self->n_pegs ? 2 : self->length == self->n_pegs;
    for (guint i = 0, peg = 0; i < self->length; i++) {
      numbering -= self->row[i].size == 1 ? 2 : 0;
      for (guint other = 0; other < i; other++)
        if (self->row[other].ink == self->row[i].ink)
          g_hash_table_add(self->rods, self->row[i].ink);
      if (worth > best && (worth == 1 || self->row[i].size > 0))
        self->axes[peg++] = self->row[i].start + self->row[i].end;
    }
    numbering += self->n_in_order == self->n_pegs ? 5 : 0;
    fullness += self->length >= self->n_pegs ? 1 : -(self->n_discs > 0);
    best = MAX(best, worth);
  }
  self->has_rods = fullness > 0 && g_hash_table_size(self->rods) > 0;
  self->has_numbered_pegs = numbering >= 0;
  return best > 0;
}

/* Fills in the size on each peg. FALSE for a row that is no part of a picture, such as its base. */
static gboolean
place_row(const Sheet *self, guint sizes[HANOI_MAX_PEGS])
{
  for (const Blob *blob = self->row; blob < self->row + self->length; blob++) {
    guint n_covered = 0, peg = 0;
    for (guint i = 0; i < self->n_pegs; i++) {
      n_covered += self->axes[i] > 2 * blob->start && self->axes[i] < 2 * blob->end;
      peg += i > 0 && 2 * (blob->start + blob->end) > self->axes[i - 1] + self->axes[i];
    }
    if (self->length == self->n_pegs)
      peg = blob - self->row;
    else if (blob->size > 0 && (n_covered > 1 || sizes[peg] > 0))
      return FALSE;
    sizes[peg] += blob->size;
  }
  return !self->has_rods || self->length >= self->n_pegs;
}

void
hanoi_pictures_read(HanoiSpan text, gboolean by_number, HanoiFrames *frames)
{
  g_autoptr(GHashTable) rods = g_hash_table_new(NULL, NULL);
  Sheet sheet = {by_number, frames->n_pegs, .rods = rods};
  const gboolean has_axes = survey(&sheet, text);
  gboolean awaits_label = sheet.has_numbered_pegs;
  guint64 seen = 0; /* sizes in this picture */
  guint above = 0;  /* pegs with a disc in the last row */
  HanoiSpan line;

  for (guint number = 1; has_axes && hanoi_text_next_line(&text, &line); number++) {
    guint sizes[HANOI_MAX_PEGS] = {0}, pegs = 0;
    guint64 here = 0;
    read_row(&sheet, line);
    const gboolean is_label = awaits_label && sheet.n_in_order == sheet.n_pegs;
    const gboolean is_drawn = !is_label && place_row(&sheet, sizes);
    if (is_label && seen != 0)
      g_array_index(frames->frames, HanoiFrame, frames->frames->len - 1).last_line = number;
    for (guint peg = 0; is_drawn && peg < sheet.n_pegs; peg++) {
      pegs |= (guint) (sizes[peg] > 0) << peg;
      here |= (guint64) (sizes[peg] > 0) << sizes[peg] % 63;
    }
    /* Discs do not float, and none comes twice: either shows where pictures meet. */
    if (pegs != 0 && (above == 0 || above & ~pegs || seen & here)) {
      hanoi_frames_begin(frames, number);
      seen = 0;
    }
    for (guint peg = 0; peg < sheet.n_pegs; peg++)
      if (pegs >> peg & 1)
        hanoi_frames_add(frames, number, peg, sizes[peg]);
    seen |= here;
    above = pegs;
    awaits_label = sheet.has_numbered_pegs && !is_label && (awaits_label || pegs != 0);
  }
}
