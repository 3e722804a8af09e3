#include "hanoi-phrases.h"

#include "hanoi-items.h"

/* A text with more is no program's output, and each shape costs time and memory. */
#define MOST_SHAPES 50000
#define MOST_PHRASES (HANOI_MAX_LIST_MILLIONS * 1000000)

#define STRIDE 4096
#define N_ENDS 3
#define HASH_FACTOR 2654435761U

/* "fromPeg": 1 */
#define LONGEST_JSON_MEMBER 3

typedef struct {
  HanoiPhrases *phrases;
  HanoiLexer lexer;
  GHashTable *shapes; /* by hash */
  HanoiShape *last;   /* which the next phrase will most likely have too */
  HanoiSpan text;     /* of the line */
  guint line;

  /* The arrays grow in strides, since appending would take a fifth of the time. */
  guint n_stored;
  guint n_lines;
} Cutter;

static guint32
hash_tokens(const HanoiToken *tokens, guint length)
{
  guint32 hash = 0;

  for (guint i = 0; i < length; i++) {
    const guint32 word = tokens[i].kind & ANY_VALUE ? 0 : tokens[i].value;
    const guint32 marks = i > 0 ? tokens[i].gap & ~GAP_SPACE : 0;

    hash = (((hash << 5 | hash >> 27) + marks) ^ word ^ tokens[i].kind) * HASH_FACTOR;
  }
  return hash;
}

static gboolean
has_shape(const HanoiToken *tokens, guint length, const HanoiShape *shape)
{
  return shape->length == length && hanoi_tokens_fit(shape->tokens, tokens, length);
}

/* Returns NULL for a new shape, and then @key is where it belongs in the table. */
static HanoiShape *
find_shape(const Cutter *self, const HanoiToken *tokens, guint length, guint32 *key)
{
  if (self->last && has_shape(tokens, length, self->last))
    return self->last;

  for (*key = hash_tokens(tokens, length);; ++*key) {
    HanoiShape *shape = g_hash_table_lookup(self->shapes, GUINT_TO_POINTER(*key));

    if (!shape || has_shape(tokens, length, shape))
      return shape;
  }
}

static HanoiShape *
add_shape(Cutter *self, const HanoiToken *tokens, guint length, guint32 key)
{
  HanoiShape *shape = g_malloc0(sizeof *shape + (length + N_ENDS) * sizeof *tokens);

  shape->id = self->phrases->shapes->len;
  shape->length = length;
  shape->line = self->line;
  shape->text = self->text;
  for (guint i = 0; i < length; i++) {
    shape->tokens[i] = tokens[i];
    shape->kinds |= tokens[i].kind;
    if (tokens[i].kind & ANY_VALUE)
      shape->value_index[i] = shape->n_values++;
  }
  shape->tokens[length].gap = tokens[length].gap;

  g_ptr_array_add(self->phrases->shapes, shape);
  g_hash_table_insert(self->shapes, GUINT_TO_POINTER(key), shape);
  if (self->phrases->shapes->len > MOST_SHAPES)
    self->phrases->problem = HANOI_PROBLEM_TOO_VARIED;
  return shape;
}

static void
store_phrase(Cutter *self, HanoiShape *shape, const HanoiToken *tokens)
{
  GArray *store = self->phrases->store;
  const guint start = self->n_stored;

  self->n_stored += sizeof(HanoiPhrase) / sizeof(guint32) + shape->n_values;
  if (self->n_stored > store->len)
    g_array_set_size(store, self->n_stored + STRIDE);

  HanoiPhrase *phrase = (HanoiPhrase *) &g_array_index(store, guint32, start);

  *phrase = (HanoiPhrase){self->line, shape->id, shape->n_values};
  for (guint i = 0; i < shape->length; i++)
    if (tokens[i].kind & ANY_VALUE)
      phrase->values[shape->value_index[i]] = MIN(tokens[i].value, G_MAXUINT32);

  self->last = shape;
  shape->n_phrases++;
  if (++self->phrases->n_phrases > MOST_PHRASES)
    self->phrases->problem = HANOI_PROBLEM_TOO_LONG;
}

/* Adds the tokens of the window from @start to before @end, if there are any. */
static void
add_phrase(Cutter *self, guint start, guint end)
{
  const HanoiToken *tokens = self->lexer.tokens + start;
  const guint length = MIN(end - start, HANOI_LONGEST_PHRASE);
  guint32 key = 0;

  if (length == 0 || self->phrases->problem != HANOI_PROBLEM_NONE)
    return;

  HanoiShape *shape = find_shape(self, tokens, length, &key);

  store_phrase(self, shape ? shape : add_shape(self, tokens, length, key), tokens);
}

static gboolean
is_last_window(const HanoiLexer *lexer)
{
  return lexer->rest.start == lexer->rest.end;
}

/* Cuts the window from token @at on, around each @item, or at each bracket if that has no
 * @length. Returns how many tokens it has dealt with. */
static guint
cut_window(Cutter *self, guint at, const HanoiToken *item, guint length)
{
  const HanoiLexer *lexer = &self->lexer;
  const guint end = is_last_window(lexer) ? lexer->length : lexer->length - HANOI_LONGEST_ITEM;
  guint done = 0;

  while (at < end) {
    const HanoiToken *token = &lexer->tokens[at];

    if (length == 0 ? token->gap & ANY_BRACKET
                    : at + length <= lexer->length && hanoi_tokens_fit(item, token, length)) {
      add_phrase(self, done, at);
      add_phrase(self, at, at + length);
      done = at + length;
    }
    at = MAX(at + 1, done);
  }
  if (done > 0 && !is_last_window(lexer))
    return done;
  add_phrase(self, done, MAX(done, end));
  return MAX(done, end);
}

static void
cut_windows(Cutter *self, guint at, const HanoiToken *item, guint length)
{
  for (; self->lexer.length > 0 && self->phrases->problem == HANOI_PROBLEM_NONE; at = 0)
    hanoi_lexer_advance(&self->lexer, cut_window(self, at, item, length));
}

/* Cuts nested arrays at their brackets, and any other line around the item that it repeats. */
static void
cut_line(Cutter *self)
{
  const HanoiToken *tokens = self->lexer.tokens;
  const guint length = self->lexer.length;
  guint32 key = 0;
  HanoiShape *known = length < HANOI_LONGEST_PHRASE ? find_shape(self, tokens, length, &key) : NULL;

  if (known) {
    store_phrase(self, known, tokens);
    return;
  }
  for (guint i = 0; i < length; i++) {
    if (tokens[i].gap & GAP_NEST) {
      cut_windows(self, i, NULL, 0);
      return;
    }
  }

  const HanoiItem found = hanoi_items_find(tokens, length);
  HanoiToken item[HANOI_LONGEST_ITEM];

  if (found.length == 0) {
    add_phrase(self, 0, length);
    return;
  }
  memcpy(item, tokens + found.start, found.length * sizeof *item);

  /* Damage to the second item hides the first from the search. */
  cut_windows(self, hanoi_tokens_fit(item, tokens, found.length) ? 0 : found.start, item,
              found.length);
}

/* Whether the tokens from @start on are one value or one member of an indented JSON record. */
static gboolean
is_json_member(const HanoiLexer *lexer, guint start)
{
  const HanoiToken *member = lexer->tokens + start;
  const guint length = lexer->length - start;
  const guint16 last_gap = member[length].gap;
  const gboolean has_own_brackets = last_gap & ANY_BRACKET && (member->gap | last_gap) & GAP_OPEN;

  return length > 0 && length <= LONGEST_JSON_MEMBER && !has_own_brackets &&
         hanoi_tokens_count(member, length, KIND_NUMBER | KIND_LETTER | KIND_ARROW) <= 1;
}

/* Indented JSON spreads a record over the lines after a bracket. Takes those off @rest and into
 * the window, and returns how many they are. */
static guint
join_json_members(HanoiLexer *lexer, HanoiSpan *rest)
{
  HanoiSpan ahead = *rest;
  guint n_lines = 0;

  for (HanoiSpan line; lexer->length < HANOI_LONGEST_ITEM && hanoi_text_next_line(&ahead, &line);) {
    const guint start = lexer->length;
    const guint16 gap = lexer->gap;

    if (n_lines > 0 && gap & GAP_CLOSE)
      break;
    hanoi_lexer_append(lexer, line);
    if (!is_json_member(lexer, start)) {
      lexer->length = start;
      lexer->gap = gap;
      hanoi_lexer_append(lexer, (HanoiSpan){line.end, line.end});
      break;
    }
    *rest = ahead;
    n_lines++;
  }
  return n_lines;
}

static void
add_line(Cutter *self, HanoiLineKind kind)
{
  GByteArray *lines = self->phrases->lines;

  if (self->n_lines == lines->len)
    g_byte_array_set_size(lines, lines->len + STRIDE);
  lines->data[self->n_lines++] = kind;
}

static void
read_line(Cutter *self, HanoiSpan line, HanoiSpan *rest)
{
  self->text = hanoi_text_strip(line);
  if (self->text.start == self->text.end) {
    add_line(self, HANOI_LINE_BLANK);
    return;
  }
  add_line(self, HANOI_LINE_SKIPPED);
  self->line = self->n_lines;
  hanoi_lexer_start(&self->lexer, self->text);
  if (self->text.end[-1] == '[' || self->text.end[-1] == '{')
    for (guint n = join_json_members(&self->lexer, rest); n > 0; n--)
      add_line(self, HANOI_LINE_CONTINUED);
  cut_line(self);
}

HanoiPhrases *
hanoi_phrases_new(HanoiSpan text, const HanoiSpellings *taught)
{
  HanoiPhrases *self = g_rc_box_new0(HanoiPhrases);
  g_autoptr(GHashTable) shapes = g_hash_table_new(NULL, NULL);
  Cutter cutter = {.phrases = self, .shapes = shapes};
  const HanoiPhrase end = {0};

  self->shapes = g_ptr_array_new_with_free_func(g_free);
  self->store = g_array_new(FALSE, FALSE, sizeof(guint32));
  self->lines = g_byte_array_new();
  if (taught)
    cutter.lexer.spellings = *taught;

  for (HanoiSpan line; self->problem == HANOI_PROBLEM_NONE && hanoi_text_next_line(&text, &line);)
    read_line(&cutter, line, &text);
  g_byte_array_set_size(self->lines, cutter.n_lines);
  g_array_set_size(self->store, cutter.n_stored);
  g_array_append_vals(self->store, &end, sizeof end / sizeof(guint32));
  self->spellings = cutter.lexer.spellings;
  return self;
}

static void
clear_phrases(gpointer data)
{
  HanoiPhrases *self = data;

  g_ptr_array_unref(self->shapes);
  g_array_unref(self->store);
  g_byte_array_unref(self->lines);
}

HanoiPhrases *
hanoi_phrases_ref(HanoiPhrases *self)
{
  return g_rc_box_acquire(self);
}

void
hanoi_phrases_unref(HanoiPhrases *self)
{
  g_rc_box_release_full(self, clear_phrases);
}

guint
hanoi_shape_count_alike(const HanoiShape *self, const HanoiShape *other, guint offset)
{
  guint count = 0;

  while (count < self->length && offset + count < other->length &&
         hanoi_token_fits(&self->tokens[count], &other->tokens[offset + count]))
    count++;
  return count;
}

gboolean
hanoi_shape_has_words_of(const HanoiShape *self, const HanoiShape *other)
{
  if (self->length != other->length)
    return FALSE;
  for (guint i = 0; i < other->length; i++)
    if (!(other->tokens[i].kind & ANY_VALUE) &&
        !hanoi_token_fits(&other->tokens[i], &self->tokens[i]))
      return FALSE;
  return TRUE;
}

gboolean
hanoi_shape_counts_discs(const HanoiShape *self)
{
  for (guint i = 1; i < self->length; i++)
    if (self->tokens[i].kind == KIND_DISCS && self->tokens[i - 1].kind == KIND_NUMBER)
      return TRUE;
  return FALSE;
}
