/* Sentences whose pegs have names that the reader does not know, in any script:
 *
 *     Mover disco 1 de origem para destino
 *     Mover disco 2 de origem para auxiliar
 *
 * Two lines that differ in one peg differ in just its two names. Once the lexer has been taught
 * the names, these are sentences like any others. */

#include "hanoi-wordings.h"

/* Three pegs make six kinds of move, and five make twenty. */
#define MOST_LINES 32
#define LONGEST_LINE 400

/* Reading the text a second time doubles its memory. Named pegs take so much room that a list of
 * the largest size has no more moves than this. */
#define MOST_PHRASES (1U << 23)

/* In UTF-8, a character of Chinese, Japanese or Korean takes three bytes, from this one up. */
#define FIRST_EAST_ASIAN_BYTE 0xE3

/* The different lines of a text, with only their words and arrows. */
typedef struct {
  GPtrArray *lines;
  GPtrArray *candidates; /* for names */
} Survey;

/* Numbers, padding and a position at the end vary too, but name nothing. */
static char *
keep_words(HanoiSpan line)
{
  GString *words = g_string_new(NULL);

  for (const char *p = line.start; p < line.end && words->len < LONGEST_LINE; p++) {
    if (g_ascii_isalpha(*p) || *p & 0x80 || *p == '>')
      g_string_append_c(words, *p);
    else if (words->len > 0 && words->str[words->len - 1] != ' ')
      g_string_append_c(words, ' ');
  }
  return g_strchomp(g_string_free(words, FALSE));
}

/* From the end, since a title or the program itself may come first. */
static GPtrArray *
list_lines(const HanoiPhrases *phrases)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

  for (guint i = phrases->shapes->len; i-- > 0 && lines->len < MOST_LINES;) {
    const HanoiShape *shape = g_ptr_array_index(phrases->shapes, i);
    const HanoiSpan start = {shape->text.start,
                             shape->text.start +
                                 MIN(shape->text.end - shape->text.start, LONGEST_LINE)};
    g_autofree char *line = keep_words(start);

    if (!g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
      g_ptr_array_add(lines, g_steal_pointer(&line));
  }
  return lines;
}

/* Whether a name may begin or end before @p: at a space, or beside a character of a script that
 * has no spaces. */
static gboolean
is_boundary(const char *line, const char *p)
{
  if (p == line || strchr(" >", *p) || strchr(" >", p[-1]))
    return TRUE;
  if (!g_utf8_validate(line, -1, NULL))
    return !strchr(line, ' ') && *p & p[-1] & 0x80;
  return (guchar) *p >= FIRST_EAST_ASIAN_BYTE ||
         (p - line >= 3 && (guchar) p[-3] >= FIRST_EAST_ASIAN_BYTE);
}

/* What @line has in place of something else in @other. */
static char *
find_difference(const char *line, const char *other)
{
  HanoiSpan part = {line, strchr(line, '\0')};
  HanoiSpan other_part = {other, strchr(other, '\0')};

  for (; *other_part.start && *part.start == *other_part.start; other_part.start++)
    part.start++;
  for (; part.end > part.start && other_part.end > other_part.start &&
         part.end[-1] == other_part.end[-1];
       other_part.end--)
    part.end--;

  while (!is_boundary(line, part.start))
    part.start--;
  while (!is_boundary(line, part.end))
    part.end++;
  return g_strstrip(g_strndup(part.start, part.end - part.start));
}

static GPtrArray *
list_candidates(const GPtrArray *lines)
{
  GPtrArray *candidates = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < lines->len; i++) {
    const char *line = g_ptr_array_index(lines, i);
    const char *arrow = strchr(line, '>');

    for (guint other = 0; other < lines->len; other++)
      g_ptr_array_add(candidates, find_difference(line, g_ptr_array_index(lines, other)));

    /* Two kinds of move are too few to differ in just one peg, but an arrow parts their names. */
    if (lines->len == 2 && arrow) {
      g_ptr_array_add(candidates, g_strstrip(g_strndup(line, arrow - line)));
      g_ptr_array_add(candidates, g_strstrip(g_strdup(arrow + 1)));
    }
  }
  return candidates;
}

static HanoiSpelling
spell(const char *name)
{
  const HanoiSpan text = {name, strchr(name, '\0')};

  return (HanoiSpelling){text, hanoi_words_hash(text)};
}

static gboolean
overlaps(const char *name, const HanoiSpellings *taught)
{
  for (guint i = 0; i < taught->length; i++)
    if (strstr(name, taught->at[i].text.start) || strstr(taught->at[i].text.start, name))
      return TRUE;
  return FALSE;
}

/* By the kinds of line that hold @name, and then by its length. 0 if it is no name. */
static gsize
rank_name(const Survey *survey, const char *name)
{
  const gsize fewest_uses = survey->lines->len > 2 ? 2 : 1;
  gsize n_uses = 0;

  if (strlen(name) < 2 || hanoi_words_look_up(spell(name).hash).kind == KIND_MISSING)
    return 0;
  for (guint i = 0; i < survey->lines->len; i++) {
    const char *line = g_ptr_array_index(survey->lines, i);

    n_uses += strstr(line, name) && strcmp(line, name) != 0;
  }
  return n_uses >= fewest_uses ? n_uses * LONGEST_LINE + strlen(name) : 0;
}

static gboolean
teach_best_name(const Survey *survey, HanoiSpellings *taught)
{
  const char *best = NULL;
  gsize best_rank = 0;

  for (guint i = 0; i < survey->candidates->len; i++) {
    const char *name = g_ptr_array_index(survey->candidates, i);
    const gsize rank = overlaps(name, taught) ? 0 : rank_name(survey, name);

    if (rank > best_rank) {
      best_rank = rank;
      best = name;
    }
  }
  if (!best)
    return FALSE;
  taught->at[taught->length++] = spell(best);
  taught->n_taught = taught->length;
  return TRUE;
}

HanoiMoveList *
hanoi_form_own_names(const HanoiSource *source)
{
  g_autoptr(GPtrArray) lines = list_lines(source->phrases);
  g_autoptr(GPtrArray) candidates = list_candidates(lines);
  const Survey survey = {lines, candidates};
  HanoiSpellings taught = {0};

  while (taught.length < source->task->rules->n_pegs)
    if (!teach_best_name(&survey, &taught))
      break;
  if (taught.length < 3 || source->phrases->n_phrases > MOST_PHRASES)
    return NULL;

  g_autoptr(HanoiPhrases) phrases = hanoi_phrases_new(source->text, &taught);
  const HanoiSource renamed = {source->text, source->task, phrases, source->positions};
  g_autoptr(HanoiMoveList) list =
      phrases->problem == HANOI_PROBLEM_NONE ? hanoi_form_sentences(&renamed) : NULL;

  if (!list || list->weight < HANOI_SHORTEST_CLEAR_LIST || list->pegs[0].kind != KIND_NAME)
    return NULL;
  return g_steal_pointer(&list);
}
