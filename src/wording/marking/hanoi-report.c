#include "hanoi-report.h"

#include "hanoi-cause-text.h"
#include "hanoi-marking-text.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
  HanoiAnswer *answer;
  const HanoiVerdict *verdict;
  HanoiAudience audience;
} Row;

static Row
make_row(HanoiAnswer *answer, HanoiAudience audience)
{
  return (Row){answer, hanoi_answer_get_verdict(answer), audience};
}

/* A field's value is a string, a count, a boolean or a list of strings; or NULL if it does not
 * apply. */
typedef GVariant *(*Getter)(const Row *row);

static GVariant *
count_if(gboolean applies, guint64 count)
{
  return applies ? g_variant_new_uint64(count) : NULL;
}

static gboolean
is_readable(const Row *row)
{
  return row->verdict->kind != HANOI_VERDICT_UNREADABLE;
}

static GVariant *
get_file(const Row *row)
{
  return g_variant_new_take_string(g_utf8_make_valid(hanoi_answer_get_path(row->answer), -1));
}

static GVariant *
get_verdict(const Row *row)
{
  return g_variant_new_string(hanoi_verdict_kind_to_string(row->verdict->kind));
}

static GVariant *
get_message(const Row *row)
{
  return g_variant_new_take_string(hanoi_marking_text_message(row->answer, row->audience));
}

static GVariant *
get_reading(const Row *row)
{
  return g_variant_new_take_string(hanoi_verdict_describe_reading(row->verdict));
}

static GVariant *
get_discs(const Row *row)
{
  return count_if(is_readable(row), row->verdict->puzzle.start.n_discs);
}

static GVariant *
get_moves(const Row *row)
{
  return count_if(is_readable(row), row->verdict->n_listed);
}

static GVariant *
get_minimum(const Row *row)
{
  return count_if(is_readable(row), row->verdict->minimum);
}

static GVariant *
get_first_detour(const Row *row)
{
  return count_if(row->verdict->kind == HANOI_VERDICT_SOLVED, row->verdict->first_detour);
}

static GVariant *
get_line(const Row *row)
{
  return count_if(row->verdict->problem.line > 0, row->verdict->problem.line);
}

static GVariant *
get_warnings(const Row *row)
{
  g_auto(GStrv) warnings = hanoi_verdict_list_warnings(row->verdict);

  return g_variant_new_strv((const char **) warnings, -1);
}

static GVariant *
get_size_inferred(const Row *row)
{
  return is_readable(row) ? g_variant_new_boolean(hanoi_verdict_size_is_inferred(row->verdict))
                          : NULL;
}

/* The letter that --goal takes, whatever the list calls that peg. */
static GVariant *
get_ends_on(const Row *row)
{
  if (!is_readable(row) || row->verdict->ends_on == HANOI_NO_PEG)
    return NULL;
  return g_variant_new_printf("%c", 'A' + row->verdict->ends_on);
}

static GVariant *
get_cause(const Row *row)
{
  char *cause = hanoi_cause_describe(hanoi_answer_get_causes(row->answer));

  return cause ? g_variant_new_take_string(cause) : NULL;
}

/* Programs rely on the names, and spreadsheets on the order: add only at the end. */
static const struct {
  const char *key;
  Getter get;
} fields[] = {
    {"file", get_file},
    {"verdict", get_verdict},
    {"message", get_message},
    {"reading", get_reading},
    {"discs", get_discs},
    {"moves", get_moves},
    {"minimum", get_minimum},
    {"first_detour", get_first_detour},
    {"line", get_line},
    {"warnings", get_warnings},
    {"size_inferred", get_size_inferred},
    {"ends_on", get_ends_on},
    {"cause", get_cause},
};

/* JSON and CSV spell these alike. */
static void
append_count_or_boolean(GString *text, GVariant *value)
{
  g_autofree char *spelling = g_variant_print(value, FALSE);

  g_string_append(text, spelling);
}

/* Besides the controls, there are marks that turn the writing direction or break the line. */
static gboolean
could_steer(gunichar c)
{
  return !g_unichar_isprint(c) || c == 0x2028 || c == 0x2029;
}

static void
append_json_string(GString *json, const char *string)
{
  g_string_append_c(json, '"');
  for (const char *p = string; *p; p = g_utf8_next_char(p)) {
    const gunichar c = g_utf8_get_char(p);
    g_autofree gunichar2 *units = could_steer(c) ? g_ucs4_to_utf16(&c, 1, NULL, NULL, NULL) : NULL;

    if (c == '"' || c == '\\')
      g_string_append_c(json, '\\');
    if (!units)
      g_string_append_unichar(json, c);
    for (const gunichar2 *unit = units; unit && *unit; unit++)
      g_string_append_printf(json, "\\u%04x", (guint) *unit);
  }
  g_string_append_c(json, '"');
}

static void
append_json_value(GString *json, GVariant *value)
{
  if (g_variant_is_of_type(value, G_VARIANT_TYPE_STRING)) {
    append_json_string(json, g_variant_get_string(value, NULL));
  } else if (g_variant_is_container(value)) {
    g_autofree const char **strings = g_variant_get_strv(value, NULL);

    g_string_append_c(json, '[');
    for (guint i = 0; strings[i]; i++) {
      g_string_append(json, i > 0 ? ", " : "");
      append_json_string(json, strings[i]);
    }
    g_string_append_c(json, ']');
  } else {
    append_count_or_boolean(json, value);
  }
}

char *
hanoi_report_json(HanoiAnswer *answer)
{
  const Row row = make_row(answer, HANOI_AUDIENCE_TERMINAL);
  GString *json = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autoptr(GVariant) value = fields[i].get(&row);

    if (value) {
      g_string_append_printf(json, "%s\"%s\": ", i > 0 ? ", " : "{", fields[i].key);
      append_json_value(json, value);
    }
  }
  return g_string_free(g_string_append(json, "}\n"), FALSE);
}

/* In Japanese settings the full-width signs count too. */
static gboolean
begins_formula(const char *text)
{
  const gunichar first = g_utf8_get_char(text + strspn(text, " \""));

  return first != 0 && g_utf8_strchr("=+-@＝＋－＠", -1, first);
}

/* An apostrophe keeps a spreadsheet from running what follows. Where the decimal mark is a comma,
 * spreadsheets begin a cell at each semicolon, even inside our quotes. */
static void
append_csv_string(GString *csv, const char *string, char separator)
{
  g_autofree char *text = hanoi_text_printable(string, G_MAXUINT);
  const char *quote = strpbrk(text, separator == ',' ? ",;\"" : "\"") ? "\"" : "";

  g_string_append(csv, quote);
  for (const char *p = text; *p; p++) {
    if ((p == text || p[-1] == ';') && begins_formula(p))
      g_string_append_c(csv, '\'');
    if (*p == '"')
      g_string_append_c(csv, '"');
    g_string_append_c(csv, *p);
  }
  g_string_append(csv, quote);
}

static void
append_csv_value(GString *csv, GVariant *value, char separator)
{
  if (g_variant_is_of_type(value, G_VARIANT_TYPE_STRING)) {
    append_csv_string(csv, g_variant_get_string(value, NULL), separator);
  } else if (g_variant_is_container(value)) {
    g_auto(GStrv) strings = g_variant_dup_strv(value, NULL);
    g_autofree char *joined = g_strjoinv(" ", strings);

    append_csv_string(csv, joined, separator);
  } else {
    append_count_or_boolean(csv, value);
  }
}

static char
end_of_cell(guint field, char separator)
{
  return (char) (field + 1 < G_N_ELEMENTS(fields) ? separator : '\n');
}

static GString *
append_heading(GString *csv, char separator)
{
  for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
    g_string_append_printf(csv, "%s%c", fields[i].key, end_of_cell(i, separator));
  return csv;
}

static GString *
append_row(GString *csv, const Row *row, char separator)
{
  for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
    g_autoptr(GVariant) value = fields[i].get(row);

    if (value)
      append_csv_value(csv, value, separator);
    g_string_append_c(csv, end_of_cell(i, separator));
  }
  return csv;
}

char *
hanoi_report_csv_heading(void)
{
  return g_string_free(append_heading(g_string_new(NULL), ','), FALSE);
}

char *
hanoi_report_csv_row(HanoiAnswer *answer)
{
  const Row row = make_row(answer, HANOI_AUDIENCE_TERMINAL);

  return g_string_free(append_row(g_string_new(NULL), &row, ','), FALSE);
}

static char *
make_sheet(GListModel *answers, const char *start, char separator)
{
  GString *sheet = append_heading(g_string_new(start), separator);

  for (guint i = 0; i < g_list_model_get_n_items(answers); i++) {
    g_autoptr(HanoiAnswer) answer = g_list_model_get_item(answers, i);
    const Row row = make_row(answer, HANOI_AUDIENCE_WINDOW);

    append_row(sheet, &row, separator);
  }
  return g_string_free(sheet, FALSE);
}

char *
hanoi_report_sheet_for_file(GListModel *answers)
{
  return make_sheet(answers, BYTE_ORDER_MARK, ',');
}

char *
hanoi_report_sheet_for_clipboard(GListModel *answers)
{
  return make_sheet(answers, "", '\t');
}
