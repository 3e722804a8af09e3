#include "hanoi-names.h"

#define MOST_LINES 32
#define LONGEST_LINE 400

typedef struct {
  const char *text;
  guint n_records;
} Line;

static int
compare_shapes(gconstpointer a, gconstpointer b)
{
  return (int) (*(HanoiShape *const *) b)->n_records - (int) (*(HanoiShape *const *) a)->n_records;
}

/* Numbers, padding and a position at the end vary too, but name nothing. */
static const char *
blank_line(HanoiSpan line, GStringChunk *store)
{
  char text[LONGEST_LINE];
  gsize length = 0;

  for (const char *p = line.start; p < line.end && length < sizeof text; p++)
    if (g_ascii_isalpha(*p) || (guchar) *p >= 0x80 || *p == '>')
      text[length++] = *p;
    else if (length > 0 && text[length - 1] != ' ')
      text[length++] = ' ';
  return g_strchomp(g_string_chunk_insert_len(store, text, (gssize) length));
}

/* Whether a name may begin or end before @p: not inside a character, nor inside a word of an
 * alphabet. Chinese and Japanese characters take three bytes of UTF-8, from 0xE3 to 0xE9. */
static gboolean
is_boundary(const char *line, const char *p, gboolean is_utf8)
{
  if (p == line || *p == '\0' || *p == ' ' || p[-1] == ' ' || *p == '>' || p[-1] == '>')
    return TRUE;
  if (!is_utf8)
    return !strchr(line, ' ') && (guchar) (*p & p[-1]) >= 0x80;
  return (guchar) *p >= 0xE3 || (p - line >= 3 && (guchar) p[-3] >= 0xE3);
}

/* What @a has in place of something else in @b. */
static HanoiSpan
find_difference(const char *a, const char *b)
{
  const gboolean is_utf8 = g_utf8_validate(a, -1, NULL);
  HanoiSpan part = {a, a + strlen(a)};
  const char *end = b + strlen(b);

  for (; *b && *part.start == *b; b++)
    part.start++;
  for (; part.end > part.start && end > b && part.end[-1] == end[-1]; end--)
    part.end--;
  while (!is_boundary(a, part.start, is_utf8))
    part.start--;
  while (!is_boundary(a, part.end, is_utf8))
    part.end++;
  return hanoi_text_strip(part);
}

/* How many records hold @name, if it is in several kinds of line but does not fill one. */
static guint
count_uses(const Line *lines, guint n_lines, HanoiSpan name)
{
  g_autofree char *text = g_strndup(name.start, name.end - name.start);
  guint n_kinds = 0;
  guint n_uses = 0;

  for (guint i = 0; i < n_lines; i++) {
    const gboolean holds = strstr(lines[i].text, text) && strcmp(lines[i].text, text) != 0;

    n_kinds += holds;
    n_uses += holds ? lines[i].n_records : 0;
  }
  return n_kinds >= 2 ? n_uses : 0;
}

gboolean
hanoi_names_find(const HanoiRecords *records, guint n_pegs, GStringChunk *store, HanoiTokens *lexer)
{
  g_autoptr(GPtrArray) shapes = g_ptr_array_copy(records->shapes, NULL, NULL);
  Line lines[MOST_LINES];
  guint n_lines = 0;

  g_ptr_array_set_free_func(shapes, NULL);
  g_ptr_array_sort(shapes, compare_shapes);
  for (guint i = 0; i < MIN(shapes->len, MOST_LINES); i++) {
    const HanoiShape *shape = g_ptr_array_index(shapes, i);
    guint at = 0;

    lines[n_lines] = (Line){blank_line(shape->line, store), 0};
    while (strcmp(lines[at].text, lines[n_lines].text) != 0)
      at++;
    lines[at].n_records += shape->n_records;
    n_lines += at == n_lines;
  }

  /* Each round takes the most used difference that has no part in a name already taken. */
  for (guint most = 1; most > 0 && lexer->n_names < n_pegs;) {
    HanoiName *best = &lexer->names[lexer->n_names];

    most = 0;
    for (guint pair = 0; pair < n_lines * n_lines; pair++) {
      const char *line = lines[pair / n_lines].text;
      const HanoiSpan name = find_difference(line, lines[pair % n_lines].text);
      const gssize length = name.end - name.start;
      const guint32 hash = hanoi_words_hash(name);
      const HanoiMeaning *meaning = hanoi_words_look_up(hash);
      gboolean is_new = length > 0 && pair / n_lines != pair % n_lines &&
                        meaning->kind != HANOI_TOKEN_MISSING &&
                        2 * strlen(lines[pair % n_lines].text) > strlen(line) - length &&
                        strlen(line) > (gsize) length;

      for (guint i = 0; i < lexer->n_names && is_new; i++)
        is_new = !g_strstr_len(name.start, length, lexer->names[i].text.start);

      const guint n_uses = is_new ? count_uses(lines, n_lines, name) : 0;

      if (n_uses > most) {
        const char *text = g_string_chunk_insert_len(store, name.start, length);

        most = n_uses;
        *best =
            (HanoiName){{text, text + length},
                        hash,
                        meaning->kind == HANOI_TOKEN_NAME ? meaning->value : HANOI_NAME_UNKNOWN};
      }
    }
    lexer->n_names += most > 0;
  }
  lexer->n_taught = lexer->n_names;
  return lexer->n_names >= 3;
}
