#include "hanoi-puzzle-line.h"

#include <glib/gi18n.h>

/* Two positions of 64 discs take 400 bytes. */
#define LONGEST_TEXT 1000

/* Two moves name four pegs. */
#define SYMBOLS_OF_A_LIST 4

/* Quotes of any language, brackets, Markdown's marks and the end of a sentence. */
#define WRAPPING "[\\s\"'`*_.!?„‚。\\p{Pi}\\p{Pf}\\p{Ps}\\p{Pe}]"

/* A line among other words must be whole, or a slip would pass for another puzzle: the end of
 * "4.3/2/1" and the beginning of "3/2/1 -> 1/2/3" are both puzzles, but not the one that was meant.
 * So it must not be joined to what stands around it, and it may lack its goal only if it is the
 * text's one position and ends the text. */
#define DISCS "[\\d,\\h]*+"
#define START "(?<![a-z\\d/])(?<![a-z\\d][,.;-])(?=[\\d/])(" DISCS "(?:/" DISCS "){2,}+)"
/* A goal may run into a word after a space, but a peg may not: "to a friend" names no peg A. */
#define GOAL_POSITION "(?>" DISCS "(?:/" DISCS ")++(?:(?<=[\\h,])|(?![a-z]|[.;-][\\d/])))"
#define GOAL_PEG "[a-z\\d](?!\\h*[a-z\\d/]|[,.;-]\\h*[\\d/])"
#define WHOLE_LINE START "\\s*to\\s*+(" GOAL_POSITION "|" GOAL_PEG ")"
#define LAST_POSITION "^(?:[^/]*?(?:[:=]|" WRAPPING "))??" START "[^\\pL\\pN/]*$"
#define ANY_TEXT "(?s)^(?:[^:]*:)?\\s*(.*?)(?:(?<![a-z])to(?![a-z])(.*))?$"

static GRegex *
compile(const char *pattern)
{
  return g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
}

static char *
replace(const char *pattern, const char *text, const char *replacement)
{
  g_autoptr(GRegex) regex = compile(pattern);

  return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

static guint
count_matches(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = compile(pattern);
  g_autoptr(GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    count++;
  return count;
}

/* No-break spaces and full-width signs become plain ones, and invisible marks go. */
static char *
make_plain(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
  g_autofree char *visible = replace("\\p{Cf}", normal, "");

  return replace("[،、]", visible, ",");
}

char *
hanoi_puzzle_line_unwrap(const char *text)
{
  g_autofree char *plain = make_plain(text);

  return replace("^" WRAPPING "+|" WRAPPING "+$", plain, "");
}

guint
hanoi_puzzle_line_count_pegs(const char *position)
{
  guint n_pegs = 1;

  for (const char *p = position; *p; p++)
    n_pegs += *p == '/';
  return n_pegs;
}

/* A text, cut at its line. */
typedef struct {
  char *before;
  char *start;
  char *goal;
  char *after;
} Cut;

static void
clear_cut(Cut *cut)
{
  g_free(cut->before);
  g_free(cut->start);
  g_free(cut->goal);
  g_free(cut->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cut, clear_cut)

/* The first group of @pattern is the start, and the second, if it has one, the goal. */
static gboolean
cut_at(const char *pattern, const char *text, Cut *cut)
{
  g_autoptr(GRegex) regex = compile(pattern);
  g_autoptr(GMatchInfo) match = NULL;
  int begin = 0;
  int end = 0;

  if (!g_regex_match(regex, text, 0, &match))
    return FALSE;
  g_match_info_fetch_pos(match, 1, &begin, NULL);
  g_match_info_fetch_pos(match, 0, NULL, &end);
  *cut = (Cut){g_strndup(text, begin), g_match_info_fetch(match, 1),
               g_match_info_get_match_count(match) > 2 ? g_match_info_fetch(match, 2) : NULL,
               g_strdup(text + end)};
  return TRUE;
}

/* FALSE if no line stands out. The whole text is then cut as "RULES: START to GOAL", so that the
 * reading of the parts can name the fault. */
static gboolean
cut_text(const char *bare, Cut *cut)
{
  if (cut_at(WHOLE_LINE, bare, cut) || cut_at(LAST_POSITION, bare, cut))
    return TRUE;
  if (!cut_at(ANY_TEXT, bare, cut))
    g_assert_not_reached();
  return FALSE;
}

/* Where @text last has @name as a word, with hyphens and spaces alike; -1 if nowhere. */
static int
find_name(const char *text, const char *name)
{
  g_autofree char *escaped = g_regex_escape_string(name, -1);
  g_autofree char *loose = replace("[- ]", escaped, "[-\\s]");
  g_autofree char *pattern = g_strdup_printf("(?s)^.*(?<![a-z])(%s)(?![a-z])", loose);
  g_auto(Cut) cut = {0};

  return cut_at(pattern, text, &cut) ? (int) strlen(cut.before) : -1;
}

/* The last rules that @text names, by their key or by the title that the player sees. */
static const HanoiRules *
find_rules(const char *text)
{
  const HanoiRules *found = NULL;
  int last = -1;

  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    const HanoiRules *rules = hanoi_rules_get(id);
    const char *const names[] = {rules->key, rules->title, _(rules->title)};

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
      const int place = find_name(text, names[i]);

      if (place > last) {
        last = place;
        found = rules;
      }
    }
  }
  return found;
}

/* A lone word in small letters before a colon stands where the rules do, so "cylic:" is refused.
 * "Puzzle:" and "try this:" only introduce the line. */
static gboolean
read_rules(const Cut *cut, HanoiPuzzleLine *line, GError **error)
{
  g_auto(Cut) key = {0};

  line->rules = find_rules(cut->before);
  if (!line->rules &&
      cut_at("(?-i)(?:^|[^\\pL\\pN\\h'’-])\\h*([a-z-]+)\\h*:\\s*$", cut->before, &key))
    return hanoi_rules_parse(key.start, error) != NULL;
  if (!line->rules)
    line->rules = find_rules(cut->after);
  return TRUE;
}

static gboolean
is_too_long(const char *text)
{
  return strnlen(text, LONGEST_TEXT + 1) > LONGEST_TEXT;
}

gboolean
hanoi_puzzle_line_split(const char *text, HanoiPuzzleLine *line, GError **error)
{
  g_auto(Cut) cut = {0};

  *line = (HanoiPuzzleLine){0};
  if (is_too_long(text))
    return hanoi_position_refuse(error, "%s", _("This text is too long to be a puzzle."));

  g_autofree char *bare = hanoi_puzzle_line_unwrap(text);

  if (count_matches(START "\\s*to(?![a-z])", bare) > 1)
    return hanoi_position_refuse(error, "%s",
                                 _("This text has more than one puzzle. Take one at a time."));
  cut_text(bare, &cut);
  line->start = g_steal_pointer(&cut.start);
  line->goal = g_steal_pointer(&cut.goal);
  return read_rules(&cut, line, error);
}

void
hanoi_puzzle_line_clear(HanoiPuzzleLine *line)
{
  g_clear_pointer(&line->start, g_free);
  g_clear_pointer(&line->goal, g_free);
}

/* A list of moves may have its puzzle as a heading. Its pegs show as lone digits or capitals. */
static gboolean
has_moves_around(const Cut *cut)
{
  g_autofree char *around = g_strconcat(cut->before, " ", cut->after, NULL);
  g_autofree char *words = replace(WHOLE_LINE, around, " ");

  return count_matches("(?-i)\\b[0-9A-E]\\b", words) >= SYMBOLS_OF_A_LIST;
}

/* "1/3, 1/2" is two moves, but "1/3,2/4" is a position. */
static gboolean
is_moves_with_slashes(const char *text, guint n_pegs)
{
  HanoiPosition position;

  return count_matches("^(\\w/\\w([\\s,]+|$))+$", text) > 0 &&
         (n_pegs < 3 || n_pegs > HANOI_MAX_PEGS ||
          !hanoi_position_parse(text, n_pegs, &position, NULL));
}

gboolean
hanoi_puzzle_is_meant(const char *text)
{
  g_auto(Cut) cut = {0};

  if (is_too_long(text))
    return FALSE;

  g_autofree char *bare = hanoi_puzzle_line_unwrap(text);
  const gboolean stands_out = cut_text(bare, &cut);
  const guint n_pegs = hanoi_puzzle_line_count_pegs(cut.start);

  if (n_pegs < 2 || n_pegs > HANOI_MAX_PEGS + 1 ||
      (!cut.goal && is_moves_with_slashes(cut.start, n_pegs)))
    return FALSE;
  if (stands_out)
    return !has_moves_around(&cut);

  /* One line of numbers and slashes, perhaps with a slip of one letter. */
  return !strpbrk(bare, "\r\n") &&
         count_matches("^[\\d/]([\\d\\s,./]|[a-z](?![a-z]))*$", cut.start) > 0;
}
