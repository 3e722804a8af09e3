#include "hanoi-records.h"

#define MOST_SHAPES 50000
#define LONGEST_ITEM 24
#define LONGEST_SAMPLE 256
#define BRACKETS (GAP_OPEN | GAP_CLOSE)

typedef struct {
  HanoiRecords *records;
  GHashTable *shapes; /* by hash */
  HanoiSpan text;
  guint line;
} Cutter;

/* The gap before the first token belongs to what came before. */
static gboolean
is_repeat(const HanoiToken *a, const HanoiToken *b, int length)
{
  for (int i = 0; i < length; i++)
    if (!hanoi_token_fits(a + i, b + i) || (i > 0 && (a[i].gap ^ b[i].gap) & ~GAP_SPACE))
      return FALSE;
  return TRUE;
}

static HanoiShape *
find_shape(Cutter *cutter, const HanoiToken *tokens, int length, gboolean may_add)
{
  HanoiRecords *records = cutter->records;
  HanoiShape *shape = records->length > 0 ? records->at[records->length - 1].shape : NULL;
  guint32 hash = 0;

  if (shape && shape->length == length && is_repeat(shape->tokens, tokens, length))
    return shape;
  for (int i = 0; i < length; i++)
    hash = hanoi_token_hash(tokens + i, hash + (i > 0 ? tokens[i].gap & ~GAP_SPACE : 0));
  while ((shape = g_hash_table_lookup(cutter->shapes, GUINT_TO_POINTER(hash))) &&
         !(shape->length == length && is_repeat(shape->tokens, tokens, length)))
    hash++;
  if (shape || !may_add || records->shapes->len > MOST_SHAPES)
    return shape;
  shape = g_new(HanoiShape, 1);
  *shape = (HanoiShape){records->shapes->len, length, .beyond = records->lexer.beyond,
                        .line = cutter->text, .first = records->length};
  for (int i = 0; i < length; i++) {
    shape->tokens[i] = tokens[i];
    shape->kinds |= tokens[i].kind;
    shape->columns[i] = shape->n_columns;
    shape->n_columns += (tokens[i].kind & ANY_VALUE) != 0;
  }
  shape->tokens[length].gap = tokens[length].gap;
  g_ptr_array_add(records->shapes, shape);
  g_hash_table_insert(cutter->shapes, GUINT_TO_POINTER(hash), shape);
  return shape;
}

/* Both arrays double in size whenever their length reaches a power of two. */
static gboolean
add_record(Cutter *cutter, const HanoiToken *tokens, guint length, gboolean may_add_shape)
{
  HanoiRecords *records = cutter->records;
  const int kept = (int) MIN(length, HANOI_LONGEST_RECORD);
  HanoiShape *shape = kept > 0 ? find_shape(cutter, tokens, kept, may_add_shape) : NULL;

  if (!shape)
    return FALSE;
  const gsize row = shape->n_records++;

  if ((row & (row - 1)) == 0)
    shape->values = g_renew(guint32, shape->values, (2 * row + 1) * shape->n_columns);
  if ((records->length & (records->length - 1)) == 0)
    records->at = g_renew(HanoiRecord, records->at, 2 * (gsize) records->length + 1);
  for (gsize i = 0, at = row * shape->n_columns; i < (gsize) shape->length; i++)
    if (tokens[i].kind & ANY_VALUE)
      shape->values[at++] = tokens[i].value | (tokens[i].kind == KIND_LETTER ? 0x20 : 0);
  shape->last = records->length;
  records->at[records->length++] = (HanoiRecord){shape, cutter->line, row, FALSE};
  return TRUE;
}

static guint
count_kinds(const HanoiToken *tokens, guint length, guint32 kinds)
{
  guint count = 0;

  for (guint i = 0; i < length; i++)
    count += (tokens[i].kind & kinds) != 0;
  return count;
}

/* Whether @item, which comes twice, could be a move and is not merely a part of one. */
static gboolean
is_item(const HanoiToken *item, guint period, guint remaining)
{
  if (count_kinds(item, period, ANY_VALUE) < 2 || (period == 2 && item[0].kind != item[1].kind))
    return FALSE;
  if (period == 2 && item->kind == KIND_NUMBER && item[1].gap == item[2].gap)
    return remaining >= 7 * period;
  return remaining >= 3 * period || count_kinds(item, period, ANY_LINK) > 0 ||
         (item[period].gap & BRACKETS) == BRACKETS ||
         (remaining == 2 * period &&
          (period > 2 || item[2].gap & ~item[1].gap & GAP_COMMA || item[0].value == item[2].value));
}

/* Whether an item of @period tokens comes twice from here. "B C ->" is astride two moves. */
static gboolean
begins_items(const HanoiToken *item, guint period)
{
  return is_repeat(item, item + period, (int) period) && item->kind != KIND_ARROW &&
         !(item->kind & ANY_VALUE && item[period - 1].kind & ANY_LINK);
}

/* The first of the items that most of the line consists of, or NULL. */
static const HanoiToken *
find_item(const HanoiToken *tokens, guint length, guint *period)
{
  const guint sample = MIN(length, LONGEST_SAMPLE);

  for (guint p = 2; p <= MIN(sample / 2, LONGEST_ITEM); p++) {
    guint start = 0, n_alike = 0;
    while (start + 2 * p <= sample && !begins_items(tokens + start, p))
      start++;
    for (guint i = start + 1; i + p < sample; i++)
      n_alike += hanoi_token_fits(tokens + i, tokens + i + p) && tokens[i].gap == tokens[i + p].gap;
    if (start + 2 * p > sample || 10 * n_alike < 7 * (sample - start - p - 1) ||
        (start >= sample - start && sample - start < 5 * p))
      continue;
    /* What comes before the first item can look like the end of one. */
    if (start > 0 && tokens[start + (length - start) % p].kind == KIND_VERB)
      start += (length - start) % p;
    *period = p;
    return is_item(tokens + start, p, length - start) ? tokens + start : NULL;
  }
  return NULL;
}

/* Cuts at the brackets of nested arrays, or else around each item that repeats. */
static void
cut_line(Cutter *cutter, const HanoiToken *tokens, guint length)
{
  guint period = 0, start = 0, nest = 0;

  if (length < HANOI_LONGEST_RECORD && add_record(cutter, tokens, length, FALSE))
    return;
  while (nest < length && !(tokens[nest].gap & GAP_NEST))
    nest++;
  const HanoiToken *item = nest < length ? NULL : find_item(tokens, length, &period);
  /* Damage to the second item hides the first. */
  const guint first = !item ? nest : is_repeat(item, tokens, (int) period) ? 0 : item - tokens;

  for (guint i = first; i < length; i = MAX(start, i + 1)) {
    if (item ? i + period <= length && is_repeat(item, tokens + i, (int) period)
             : tokens[i].gap & BRACKETS) {
      add_record(cutter, tokens + start, i - start, TRUE);
      start = i + (item && add_record(cutter, tokens + i, period, TRUE) ? period : 0);
    }
  }
  add_record(cutter, tokens + start, length - start, TRUE);
}

/* Indented JSON spreads a record over the lines after a bracket, with one value on each. Appends
 * those that follow, and returns how many. */
static guint
join_lines(HanoiTokens *lexer, HanoiSpan *rest)
{
  HanoiSpan ahead = *rest, line;
  guint n_lines = 0;

  for (; lexer->length < LONGEST_ITEM && hanoi_text_next_line(&ahead, &line); n_lines++) {
    const guint before = lexer->length;
    const HanoiToken end = lexer->at[before];
    hanoi_tokens_read(lexer, line);
    const HanoiToken *added = lexer->at + before;
    const guint n_added = lexer->length - before;
    if (n_added == 0 || n_added > 3 || (n_lines > 0 && end.gap & GAP_CLOSE) ||
        (added[n_added].gap & BRACKETS && (added->gap | added[n_added].gap) & GAP_OPEN) ||
        count_kinds(added, n_added, KIND_NUMBER | KIND_LETTER | KIND_ARROW) > 1) {
      lexer->length = before;
      lexer->at[before] = end;
      break;
    }
    *rest = ahead;
  }
  return n_lines;
}

gboolean
hanoi_records_read(HanoiRecords *self, HanoiSpan text)
{
  g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
  Cutter cutter = {.records = self, .shapes = shapes};

  self->shapes = g_ptr_array_new_with_free_func(g_free);
  while (self->shapes->len <= MOST_SHAPES && hanoi_text_next_line(&text, &cutter.text)) {
    cutter.line++;
    cutter.text = hanoi_text_strip(cutter.text);
    if (cutter.text.start == cutter.text.end)
      continue;
    hanoi_tokens_read(&self->lexer, cutter.text);
    const gboolean opens = cutter.text.end[-1] == '[' || cutter.text.end[-1] == '{';
    const guint n_joined = opens ? join_lines(&self->lexer, &text) : 0;
    cut_line(&cutter, self->lexer.at, self->lexer.length);
    self->lexer.length = self->lexer.at[0].gap = 0;
    cutter.line += n_joined;
    self->n_filled_lines++;
  }
  return self->shapes->len <= MOST_SHAPES;
}

void
hanoi_records_clear(HanoiRecords *self)
{
  for (guint i = 0; self->shapes && i < self->shapes->len; i++)
    g_free(((HanoiShape *) self->shapes->pdata[i])->values);
  g_clear_pointer(&self->shapes, g_ptr_array_unref);
  g_free(self->at);
  g_free(self->lexer.at);
}
