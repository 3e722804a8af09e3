#include "hanoi-records.h"

#define MOST_SHAPES 50000
#define LONGEST_ITEM 24
#define LONGEST_SAMPLE 256
#define BRACKETS (HANOI_GAP_OPEN | HANOI_GAP_CLOSE)

typedef struct {
  HanoiRecords *records;
  GHashTable *shapes; /* by hash */
  HanoiShape *previous;
  HanoiSpan text;
  guint line;
} Cutter;

/* The gap before the first token belongs to what came before. */
static gboolean
is_repeat(const HanoiToken *a, const HanoiToken *b, guint length, guint16 gaps)
{
  for (guint i = 0; i < length; i++)
    if (!hanoi_token_fits(a + i, b + i) || (i > 0 && (a[i].gap ^ b[i].gap) & gaps))
      return FALSE;
  return TRUE;
}

static HanoiShape *
find_shape(Cutter *cutter, const HanoiToken *tokens, guint length, gboolean may_add)
{
  const guint16 gaps = (guint16) ~HANOI_GAP_SPACE;
  HanoiShape *shape = cutter->previous;
  guint32 hash = length;

  if (shape && shape->length == length && is_repeat(shape->tokens, tokens, length, gaps))
    return shape;
  for (guint i = 0; i < length; i++)
    hash = ((hash << 5 | hash >> 27) ^
            (hanoi_token_is(tokens + i, HANOI_VALUES) ? 0 : tokens[i].value) ^
            tokens[i].kind << 16 ^ (i > 0 ? tokens[i].gap & gaps : 0)) *
           2654435761U;
  while ((shape = g_hash_table_lookup(cutter->shapes, GUINT_TO_POINTER(hash))) &&
         !(shape->length == length && is_repeat(shape->tokens, tokens, length, gaps)))
    hash++;
  if (shape || !may_add || cutter->records->shapes->len > MOST_SHAPES)
    return shape;

  shape = g_new(HanoiShape, 1);
  *shape = (HanoiShape){.id = cutter->records->shapes->len,
                        .length = length,
                        .line = cutter->text,
                        .beyond = cutter->records->lexer.beyond,
                        .first = cutter->records->length};
  for (guint i = 0; i < length; i++) {
    shape->tokens[i] = tokens[i];
    shape->kinds |= 1U << tokens[i].kind;
    shape->columns[i] = shape->n_columns;
    shape->n_columns += hanoi_token_is(tokens + i, HANOI_VALUES);
  }
  shape->tokens[length].gap = tokens[length].gap;
  g_ptr_array_add(cutter->records->shapes, shape);
  g_hash_table_insert(cutter->shapes, GUINT_TO_POINTER(hash), shape);
  return shape;
}

/* Both arrays double in size whenever their length reaches a power of two. */
static void
add_row(Cutter *cutter, HanoiShape *shape, const HanoiToken *tokens)
{
  HanoiRecords *records = cutter->records;
  const gsize row = shape->n_records++;

  if ((row & (row - 1)) == 0)
    shape->values = g_renew(guint32, shape->values, 2 * row * shape->n_columns + shape->n_columns);
  if ((records->length & (records->length - 1)) == 0)
    records->at = g_renew(HanoiRecord, records->at, 2 * (gsize) records->length + 1);
  for (guint i = 0; i < shape->length; i++)
    if (hanoi_token_is(tokens + i, HANOI_VALUES))
      shape->values[row * shape->n_columns + shape->columns[i]] = tokens[i].value;
  shape->last = records->length;
  records->at[records->length++] = (HanoiRecord){shape, cutter->line, row};
  cutter->previous = shape;
}

static void
add_record(Cutter *cutter, const HanoiToken *tokens, guint length)
{
  HanoiShape *shape =
      length > 0 ? find_shape(cutter, tokens, MIN(length, HANOI_LONGEST_RECORD), TRUE) : NULL;

  if (shape)
    add_row(cutter, shape, tokens);
}

static guint
count_kinds(const HanoiToken *tokens, guint length, guint32 kinds)
{
  guint count = 0;

  for (guint i = 0; i < length; i++)
    count += hanoi_token_is(tokens + i, kinds);
  return count;
}

/* Whether @item, which comes twice, could be a move and is not merely a part of one. */
static gboolean
is_item(const HanoiToken *item, guint period, guint remaining)
{
  const guint n_numbers = count_kinds(item, period, HANOI_KIND(NUMBER));

  if (count_kinds(item, period, HANOI_VALUES) < 2 || (period == 2 && item[0].kind != item[1].kind))
    return FALSE;
  if (n_numbers == 2 && period == 2 && item[1].gap == item[2].gap)
    return remaining >= 7 * period;
  return remaining >= 3 * period || count_kinds(item, period, HANOI_LINKS) > 0 ||
         (item[period].gap & BRACKETS) == BRACKETS ||
         (remaining == 2 * period && item[period].gap & ~item[1].gap & HANOI_GAP_COMMA);
}

/* The first of the items that most of the line consists of, or NULL. */
static const HanoiToken *
find_item(const HanoiToken *tokens, guint length, guint *period)
{
  const guint sample = MIN(length, LONGEST_SAMPLE);

  for (guint p = 2; p <= MIN(sample / 2, LONGEST_ITEM); p++) {
    guint start = 0;
    guint n_alike = 0;

    while (start + 2 * p <= sample &&
           !is_repeat(tokens + start, tokens + start + p, p, G_MAXUINT16))
      start++;
    for (guint i = start + 1; i + p < sample; i++)
      n_alike += hanoi_token_fits(tokens + i, tokens + i + p) && tokens[i].gap == tokens[i + p].gap;
    if (start + 2 * p > sample || 10 * n_alike < 7 * (sample - start - p - 1) ||
        (start >= sample - start && sample - start < 5 * p))
      continue;
    /* What comes before the first item can look like the end of one. */
    if (start > 0 && tokens[start + (length - start) % p].kind == HANOI_TOKEN_VERB)
      start += (length - start) % p;
    *period = p;
    return is_item(tokens + start, p, length - start) ? tokens + start : NULL;
  }
  return NULL;
}

static void
cut_line(Cutter *cutter)
{
  const HanoiToken *tokens = cutter->records->lexer.at;
  const guint length = cutter->records->lexer.length;
  HanoiShape *known =
      length < HANOI_LONGEST_RECORD ? find_shape(cutter, tokens, length, FALSE) : NULL;
  guint period = 0;
  guint start = 0;
  guint nest = 0;

  if (known) {
    add_row(cutter, known, tokens);
    return;
  }
  while (nest < length && !(tokens[nest].gap & HANOI_GAP_NEST))
    nest++;

  const HanoiToken *item = nest < length ? NULL : find_item(tokens, length, &period);

  for (guint i = item ? item - tokens : nest; i < length;) {
    if (item ? i + period > length || !is_repeat(item, tokens + i, period, ~HANOI_GAP_SPACE)
             : !(tokens[i].gap & BRACKETS)) {
      i++;
      continue;
    }
    add_record(cutter, tokens + start, i - start);
    add_record(cutter, tokens + i, item ? period : 0);
    start = item ? i + period : i;
    i = MAX(start, i + 1);
  }
  add_record(cutter, tokens + start, length - start);
}

/* Indented JSON spreads a record over the lines after a bracket, with one value on each. Appends
 * those that follow, and returns how many. */
static guint
join_lines(HanoiTokens *lexer, HanoiSpan *rest)
{
  HanoiSpan ahead = *rest;
  HanoiSpan line;
  guint n_lines = 0;

  for (; lexer->length < LONGEST_ITEM && hanoi_text_next_line(&ahead, &line); n_lines++) {
    const guint before = lexer->length;
    const HanoiToken end = lexer->at[before];

    hanoi_tokens_read(lexer, line);

    const HanoiToken *added = lexer->at + before;
    const guint n_added = lexer->length - before;

    if (n_added == 0 || n_added > 3 || added[n_added].gap & BRACKETS ||
        count_kinds(added, n_added, HANOI_KIND(NUMBER) | HANOI_KIND(LETTER) | HANOI_KIND(ARROW)) >
            1) {
      lexer->length = before;
      lexer->at[before] = end;
      break;
    }
    *rest = ahead;
  }
  return n_lines;
}

static void
free_shape(gpointer shape)
{
  g_free(((HanoiShape *) shape)->values);
  g_free(shape);
}

gboolean
hanoi_records_read(HanoiRecords *self, HanoiSpan text)
{
  g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
  Cutter cutter = {.records = self, .shapes = shapes};

  self->shapes = g_ptr_array_new_with_free_func(free_shape);
  while (self->shapes->len <= MOST_SHAPES && hanoi_text_next_line(&text, &cutter.text)) {
    cutter.line++;
    cutter.text = hanoi_text_strip(cutter.text);
    if (cutter.text.start == cutter.text.end)
      continue;
    hanoi_tokens_read(&self->lexer, cutter.text);

    const gboolean opens = cutter.text.end[-1] == '[' || cutter.text.end[-1] == '{';
    const guint n_joined = opens ? join_lines(&self->lexer, &text) : 0;

    cut_line(&cutter);
    self->lexer.length = self->lexer.at[0].gap = 0;
    cutter.line += n_joined;
    self->n_filled_lines++;
  }
  return self->shapes->len <= MOST_SHAPES;
}

void
hanoi_records_clear(HanoiRecords *self)
{
  g_clear_pointer(&self->shapes, g_ptr_array_unref);
  g_free(self->at);
  g_free(self->lexer.at);
}
