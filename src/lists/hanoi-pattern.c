#include "hanoi-pattern.h"

#include <glib/gi18n.h>

#include "hanoi-plain.h"

/* In characters. No line of a move is nearly so long. */
#define LONGEST_PATTERN 200
#define LONGEST_QUOTATION 24

#define PEG "[0-9A-Za-z_\\x80-\\xff]{1,64}"

typedef enum {
  FIELD_DISC,
  FIELD_FROM,
  FIELD_TO,
  FIELD_ANY,
  N_FIELDS
} Field;

/* What follows an {any} is an atomic group, so it stays at the first place where it fits. That
 * keeps the time linear however many of them a pattern has. */
static const struct {
  const char *name;
  const char *expression;
} fields[N_FIELDS] = {
    [FIELD_DISC] = {"{disc}", "(?<![0-9])(?<disc>[0-9]{1,9})(?![0-9])"},
    [FIELD_FROM] = {"{from}", "(?<from>" PEG ")"},
    [FIELD_TO] = {"{to}", "(?<to>" PEG ")"},
    [FIELD_ANY] = {"{any}", ")(?>.*?(?:(?<![0-9A-Za-z])|(?![0-9A-Za-z]))"},
};

struct HanoiPattern {
  char *text;
  GRegex *regex;
};

G_DEFINE_QUARK(hanoi_pattern_error, hanoi_pattern_error)

G_GNUC_PRINTF(2, 3)
static gboolean
refuse(GError **error, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_propagate_error(
      error, g_error_new_valist(HANOI_PATTERN_ERROR, HANOI_PATTERN_ERROR_INVALID, format, args));
  va_end(args);
  return FALSE;
}

/* Translates the field at the start of @rest, and takes it off. */
static gboolean
take_field(const char **rest, GString *expression, guint uses[N_FIELDS], GError **error)
{
  const char *close = strchr(*rest, '}');

  for (Field field = 0; field < N_FIELDS; field++) {
    if (!g_str_has_prefix(*rest, fields[field].name))
      continue;
    if (uses[field]++ > 0 && field != FIELD_ANY)
      /* Translators: %s is a part of a pattern, such as {from}. Words in braces stay in English. */
      return refuse(error, _("The pattern has %s twice. Write {any} for one of them."),
                    fields[field].name);
    g_string_append(expression, fields[field].expression);
    *rest += strlen(fields[field].name);
    return TRUE;
  }
  if (!close || close == *rest)
    return refuse(error, "%s",
                  _("A brace in the pattern has no partner. Write it twice to mean the brace "
                    "itself."));

  g_autofree char *name = hanoi_text_excerpt((HanoiSpan){*rest, close + 1}, LONGEST_QUOTATION);

  /* Translators: words in braces stay in English. */
  return refuse(error, _("A pattern cannot hold %s. It can hold {disc}, {from}, {to} and {any}."),
                name);
}

static gboolean
translate(const char *rest, GString *expression, GError **error)
{
  guint uses[N_FIELDS] = {0};

  while (*rest) {
    const gboolean is_brace = *rest == '{' || *rest == '}';

    if (is_brace && rest[1] != rest[0]) {
      if (!take_field(&rest, expression, uses, error))
        return FALSE;
    } else if (*rest == ' ' || *rest == '\t') {
      /* A line has no spaces at its ends, even where an {any} beside them is empty. */
      g_string_append(expression, "(?:(?<![ \\t])[ \\t]++|(?<=[ \\t])|^|$)");
      rest += strspn(rest, " \t");
    } else {
      g_string_append_printf(expression, "\\x%02x", (guchar) *rest);
      rest += is_brace ? 2 : 1;
    }
  }
  if (uses[FIELD_FROM] == 0)
    /* Translators: words in braces stay in English. */
    return refuse(error, "%s", _("The pattern needs {from}, for the peg that a disc leaves."));
  if (uses[FIELD_TO] == 0)
    /* Translators: words in braces stay in English. */
    return refuse(error, "%s", _("The pattern needs {to}, for the peg that a disc goes to."));
  return TRUE;
}

static GRegex *
compile(const char *text, GError **error)
{
  HanoiSpan span = {text, strchr(text, '\0')};
  G_GNUC_UNUSED g_autofree char *copy = hanoi_plain_make(&span);
  g_autofree char *plain = g_strstrip(g_strndup(span.start, span.end - span.start));
  g_autoptr(GString) expression = g_string_new("^(?>");

  if (!g_utf8_validate(text, -1, NULL) || strpbrk(plain, "\r\n"))
    refuse(error, "%s", _("The pattern must be one line of text."));
  else if (g_utf8_strlen(text, -1) > LONGEST_PATTERN)
    refuse(error, _("The pattern is longer than %u characters."), LONGEST_PATTERN);
  else if (translate(plain, expression, error))
    return g_regex_new(g_string_append(expression, "$)")->str, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0,
                       error);
  return NULL;
}

HanoiPattern *
hanoi_pattern_new(const char *text, GError **error)
{
  GRegex *regex = compile(text, error);

  if (!regex)
    return NULL;

  HanoiPattern *self = g_atomic_rc_box_new(HanoiPattern);

  self->text = g_strdup(text);
  self->regex = regex;
  return self;
}

static void
clear_pattern(gpointer data)
{
  HanoiPattern *self = data;

  g_free(self->text);
  g_regex_unref(self->regex);
}

void
hanoi_pattern_unref(HanoiPattern *self)
{
  g_atomic_rc_box_release_full(self, clear_pattern);
}

const char *
hanoi_pattern_get_text(const HanoiPattern *self)
{
  return self->text;
}

static HanoiSpan
fetch_field(const GMatchInfo *info, const char *name, HanoiSpan line)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_named_pos(info, name, &start, &end);
  return (HanoiSpan){line.start + start, line.start + end};
}

gboolean
hanoi_pattern_match(const HanoiPattern *self, HanoiSpan line, HanoiPatternMatch *match)
{
  g_autoptr(GMatchInfo) info = NULL;

  if (!g_regex_match_full(self->regex, line.start, line.end - line.start, 0, 0, &info, NULL))
    return FALSE;
  match->disc = fetch_field(info, "disc", line);
  match->from = fetch_field(info, "from", line);
  match->to = fetch_field(info, "to", line);
  return TRUE;
}
