#include "hanoi-screening.h"

/* Only so much of a line is searched, since one line can be all of the text. */
#define LONGEST_SEARCH 400

/* A sign must be more than a word that a title could have, such as "StackOverflow". */
static const char *const crash_signs[] = {
    "Traceback \\(most|Exception in thread|Unhandled [Ee]xception",
    "(^|[.:?] ?|Uncaught )[A-Z][A-Za-z]+(Error|Exception)(: |$)",
    "Segmentation fault|core dumped|Bus error|^Aborted|^Killed$|terminate called|Sanitizer:",
    "panicked at|^panic: |[Ff]atal error|stack (level too deep|traceback|smashing)",
    "^[Ss]tack overflow(\\.|$| during)|(Error|error|ERROR|Exception|exception)\\b.*[Ss]tack overflow",
    "due to StackOverflowException|has overflowed its stack",
    "^at .*:[0-9]+\\)$",
    "(code|value|status|returned) (-1073741|3221225|13[49]\\b)",
    NULL,
};

static const char *const stack_signs[] = {
    "RecursionError|recursion depth|StackOverflow(Error|Exception)|[Ss]tack[ -]overflow",
    "stack level too deep|call stack size|overflowed its stack",
    NULL,
};

static const char *const code_signs[] = {
    "^(def|function|func|fn|fun|sub|procedure) +[A-Za-z_]\\w* *[(<{]",
    "^def +\\w+$|^class +\\w+.*[:{]$|^if +__name__",
    "^#include *[<\"]|^#!/|^<\\?php|^(import|package|using) +[\\w.* ]+;?$",
    "^(public|private|static|void|int) +[\\w ]+(\\(.*\\) *)?\\{$|^(void|int) +\\w+\\(.*\\)$",
    "^(print|printf|println!|puts|console\\.log|System\\.out\\.print(ln|f)?|fmt\\.Print(ln|f)?) *\\(",
    "^(std::)?cout *<<|^Console\\.Write",
    NULL,
};

static const char *const line_comments[] = {"#", "//", "-- ", "% ", ";", "/*"};

/* Comments and strings that run over several lines. */
static const struct {
  const char *open;
  const char *close;
} blocks[] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"=begin", "=end"}, {"{-", "-}"}};

static GRegex *
compile(const char *const *signs)
{
  g_autofree char *expression = g_strjoinv("|", (char **) signs);

  return g_regex_new(expression, G_REGEX_RAW, 0, NULL);
}

static gboolean
matches(const GRegex *regex, HanoiSpan line)
{
  const gssize length = MIN(line.end - line.start, LONGEST_SEARCH);

  return g_regex_match_full(regex, line.end - length, length, 0, 0, NULL, NULL);
}

/* The first line with one of the signs, or 0. It is enough to look at one line of each shape. */
static guint
find_sign(const HanoiPhrases *phrases, const char *const *signs)
{
  g_autoptr(GRegex) regex = compile(signs);

  for (guint i = 0; i < phrases->shapes->len; i++) {
    const HanoiShape *shape = g_ptr_array_index(phrases->shapes, i);

    if (matches(regex, shape->text))
      return shape->line;
  }
  return 0;
}

gboolean
hanoi_screening_find_crash(const HanoiPhrases *phrases, HanoiProblem *problem)
{
  const guint line = find_sign(phrases, crash_signs);

  if (line == 0)
    return FALSE;
  hanoi_problem_set(problem, HANOI_PROBLEM_CRASH, line);
  problem->number = find_sign(phrases, stack_signs) > 0;
  return TRUE;
}

static gboolean
begins_with(HanoiSpan text, const char *start)
{
  const gsize length = strlen(start);

  return (gsize) (text.end - text.start) >= length && memcmp(text.start, start, length) == 0;
}

/* Whether a block is still open at the end of @text. */
static gboolean
ends_in_a_block(HanoiSpan text)
{
  const char *close = NULL;

  while (text.start < text.end) {
    const char *mark = close && begins_with(text, close) ? close : NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(blocks) && !close; i++) {
      if (begins_with(text, blocks[i].open)) {
        text.start += strlen(blocks[i].open) - 1;
        close = blocks[i].close;
      }
    }
    text.start += mark ? strlen(mark) : 1;
    close = mark ? NULL : close;
  }
  return close != NULL;
}

static gboolean
is_in_source(HanoiSpan text, guint number)
{
  g_autoptr(GRegex) code = compile(code_signs);
  HanoiSpan rest = text;
  HanoiSpan line = text;

  for (guint i = 0; i < number; i++)
    hanoi_text_next_line(&rest, &line);
  line = hanoi_text_strip(line);

  for (gsize i = 0; i < G_N_ELEMENTS(line_comments); i++)
    if (begins_with(line, line_comments[i]))
      return TRUE;
  return matches(code, line) || ends_in_a_block((HanoiSpan){text.start, line.start});
}

gboolean
hanoi_screening_is_source_code(HanoiSpan text, const HanoiMoveList *list)
{
  if (find_sign(list->phrases, code_signs) == 0)
    return FALSE;
  return list->moves->len == 0 ||
         is_in_source(text, hanoi_move_list_get_move(list, list->moves->len - 1)->line);
}
