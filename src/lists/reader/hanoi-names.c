#include "hanoi-names.h"

#define MOST_LINES 32
#define LONGEST_LINE 400

/* Numbers, padding and a position at the end vary too, but name nothing. */
static const char *
blank_line(HanoiSpan line, GStringChunk *store)
{
  char text[LONGEST_LINE];
  gsize length = 0;

  for (const char *p = line.start; p < line.end && length < sizeof text; p++)
    if (g_ascii_isalpha(*p) || *p & 0x80 || *p == '>')
      text[length++] = *p;
    else if (length > 0 && text[length - 1] != ' ')
      text[length++] = ' ';
  return g_strchomp(g_string_chunk_insert_len(store, text, (gssize) length));
}

/* Whether a name may begin or end before @p: not inside a character, nor inside a word of an
 * alphabet. In UTF-8, Chinese, Japanese and Korean take three bytes, the first from 0xE3 up. */
static gboolean
is_boundary(const char *line, const char *p)
{
  if (p == line || strchr(" >", *p) || strchr(" >", p[-1]))
    return TRUE;
  if (!g_utf8_validate(line, -1, NULL))
    return !strchr(line, ' ') && *p & p[-1] & 0x80;
  return (guchar) *p >= 0xE3 || (p - line >= 3 && (guchar) p[-3] >= 0xE3);
}

/* What @a has in place of something else in @b. */
static char *
find_difference(const char *a, const char *b)
{
  HanoiSpan part = {a, strchr(a, '\0')};

  for (; *b && *part.start == *b; b++)
    part.start++;
  for (const char *end = strchr(b, '\0');
       part.end > part.start && end > b && part.end[-1] == end[-1]; end--)
    part.end--;
  while (!is_boundary(a, part.start))
    part.start--;
  while (!is_boundary(a, part.end))
    part.end++;
  return g_strstrip(g_strndup(part.start, part.end - part.start));
}

/* By the kinds of line that hold @name, and then by its length. 0 if it overlaps one taught. */
static guint
rank_name(const char **lines, guint n_lines, const char *name, const HanoiTokens *lexer)
{
  const guint32 hash = hanoi_words_hash((HanoiSpan){name, strchr(name, '\0')});
  const HanoiTokenKind kind = hanoi_words_look_up(hash).kind;
  gsize n_uses = 0;

  for (guint i = 0; i < lexer->n_names; i++)
    if (strstr(name, lexer->names[i].text.start) || strstr(lexer->names[i].text.start, name))
      return 0;
  for (guint i = 0; i < n_lines && name[0] && name[1] && kind != KIND_MISSING; i++)
    n_uses += strstr(lines[i], name) && strcmp(lines[i], name) != 0;
  return n_uses > (n_lines > 2) ? n_uses * LONGEST_LINE + strlen(name) : 0;
}

gboolean
hanoi_names_find(const HanoiRecords *records, guint n_pegs, GStringChunk *store, HanoiTokens *lexer)
{
  g_autoptr(GPtrArray) differences = g_ptr_array_new_with_free_func(g_free);
  const char *lines[MOST_LINES + 1] = {NULL};
  guint n_lines = 0;

  /* From the end, since a title or the program itself may come first. */
  for (guint i = records->shapes->len; i-- > 0 && n_lines < MOST_LINES;) {
    const char *line = blank_line(((HanoiShape *) records->shapes->pdata[i])->line, store);
    if (!g_strv_contains(lines, line))
      lines[n_lines++] = line;
  }
  for (guint pair = 0; pair < n_lines * n_lines; pair++)
    g_ptr_array_add(differences, find_difference(lines[pair / n_lines], lines[pair % n_lines]));

  /* Two kinds of move are too few to differ in just one peg, but an arrow parts their names. */
  for (guint i = 0; i < 2 * n_lines && n_lines == 2 && strchr(lines[i / 2], '>'); i++) {
    g_auto(GStrv) sides = g_strsplit(lines[i / 2], ">", 2);
    g_ptr_array_add(differences, g_strdup(g_strstrip(sides[i % 2])));
  }
  for (guint most = 1; most != 0 && lexer->n_names < n_pegs; lexer->n_names += most != 0) {
    most = 0;
    for (guint i = 0; i < differences->len; i++) {
      const guint rank = rank_name(lines, n_lines, differences->pdata[i], lexer);
      if (rank > most) {
        const char *text = g_string_chunk_insert(store, differences->pdata[i]);
        const HanoiSpan name = {text, strchr(text, '\0')};
        const HanoiMeaning meaning = hanoi_words_look_up(hanoi_words_hash(name));
        lexer->names[lexer->n_names] = (HanoiName){
            name, hanoi_words_hash(name), meaning.kind == KIND_NAME ? meaning.value : NAME_UNKNOWN};
        most = rank;
      }
    }
  }
  lexer->n_taught = lexer->n_names;
  return lexer->n_names >= 3;
}
