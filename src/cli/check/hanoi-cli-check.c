#include "hanoi-cli-check.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "hanoi-load.h"
#include "hanoi-options.h"
#include "hanoi-verdict-text.h"

typedef struct {
  gboolean json;
  char *discs;
  char *rules;
  char *from;
  char *goal;
} Options;

static void
clear_options(Options *options)
{
  g_free(options->discs);
  g_free(options->rules);
  g_free(options->from);
  g_free(options->goal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static gboolean
read_assumptions(const Options *options, HanoiAssumptions *assumptions)
{
  const char *goal = options->goal;
  HanoiPuzzleOptions puzzle;

  if (!hanoi_options_read_puzzle(options->rules, options->discs, options->from, &puzzle))
    return FALSE;
  *assumptions =
      (HanoiAssumptions){.rules = options->rules ? puzzle.rules : NULL, .n_discs = puzzle.n_discs};
  if (puzzle.start.n_discs > 0)
    assumptions->start = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = puzzle.start};
  if (!goal)
    return TRUE;

  assumptions->goal.kind = HANOI_PLACE_PEG;
  assumptions->goal.peg = g_ascii_isdigit(*goal) ? *goal - '1' : g_ascii_toupper(*goal) - 'A';
  if (strlen(goal) != 1 || assumptions->goal.peg >= puzzle.rules->n_pegs)
    return hanoi_complain(_("The goal must be a peg from A to %c or from 1 to %u, not “%s”."),
                          (int) ('A' + puzzle.rules->n_pegs - 1), puzzle.rules->n_pegs, goal);
  return TRUE;
}

static HanoiVerdict *
check_path(const char *path, const HanoiAssumptions *assumptions)
{
  if (g_str_equal(path, "-"))
    return hanoi_load_descriptor(STDIN_FILENO, assumptions);

  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);

  if (descriptor < 0)
    return hanoi_verdict_new_unreadable(HANOI_PROBLEM_INPUT, g_strerror(errno));

  HanoiVerdict *verdict = hanoi_load_descriptor(descriptor, assumptions);

  close(descriptor);
  return verdict;
}

static void
append_json_string(GString *json, const char *key, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid(value, -1);

  g_string_append_printf(json, "%s\"%s\": \"", json->len > 0 ? ", " : "", key);
  for (const char *p = valid; *p; p++) {
    if (*p == '"' || *p == '\\')
      g_string_append_printf(json, "\\%c", *p);
    else if (g_ascii_iscntrl(*p))
      g_string_append_printf(json, "\\u%04x", (guint) *p);
    else
      g_string_append_c(json, *p);
  }
  g_string_append_c(json, '"');
}

static void
append_json_number(GString *json, const char *key, guint64 value)
{
  g_string_append_printf(json, ", \"%s\": %" G_GUINT64_FORMAT, key, value);
}

static void
print_verdict(HanoiOutput *output, const char *path, const HanoiVerdict *verdict, gboolean as_json)
{
  const char *keyword = hanoi_verdict_kind_to_string(verdict->kind);
  g_autofree char *message = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_TERMINAL);
  g_autofree char *reading = hanoi_verdict_describe_reading(verdict);

  if (!as_json) {
    g_autofree char *name = hanoi_text_printable(path, G_MAXUINT);

    if (verdict->reading.form == HANOI_FORM_NONE)
      hanoi_output_printf(output, "%s: %s: %s\n", name, keyword, message);
    else
      hanoi_output_printf(output, "%s: %s: %s (%s)\n", name, keyword, message, reading);
    return;
  }

  g_autoptr(GString) json = g_string_new(NULL);

  append_json_string(json, "file", path);
  append_json_string(json, "verdict", keyword);
  append_json_string(json, "message", message);
  append_json_string(json, "reading", reading);
  if (verdict->solver) {
    append_json_number(json, "discs", verdict->puzzle.start.n_discs);
    append_json_number(json, "moves", verdict->n_listed);
    append_json_number(json, "minimum", verdict->minimum);
  }
  if (verdict->kind == HANOI_VERDICT_SOLVED)
    append_json_number(json, "first_detour", verdict->first_detour);
  if (verdict->problem.line > 0)
    append_json_number(json, "line", verdict->problem.line);
  hanoi_output_printf(output, "{%s}\n", json->str);
}

static HanoiExitStatus
check(const Options *options, char **paths, HanoiOutput *output)
{
  HanoiVerdictKind worst = HANOI_VERDICT_PERFECT;
  HanoiAssumptions assumptions;

  if (!read_assumptions(options, &assumptions))
    return HANOI_EXIT_TROUBLE;
  if (!paths[0]) {
    hanoi_complain("%s", _("Give the files to check, or - for standard input."));
    return HANOI_EXIT_TROUBLE;
  }

  /* The status speaks for every file, even when nobody reads the output to its end. */
  for (char **path = paths; *path; path++) {
    g_autoptr(HanoiVerdict) verdict = check_path(*path, &assumptions);

    print_verdict(output, *path, verdict, options->json);
    hanoi_output_flush(output);
    worst = MAX(worst, verdict->kind);
  }
  if (worst == HANOI_VERDICT_UNREADABLE)
    return HANOI_EXIT_TROUBLE;
  return worst <= HANOI_VERDICT_SOLVED ? HANOI_EXIT_SUCCESS : HANOI_EXIT_FAILURE;
}

HanoiExitStatus
hanoi_cli_check(char **args, HanoiOutput *output)
{
  g_auto(Options) options = {0};
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print one JSON object a file"), NULL},
      {"discs", 0, 0, G_OPTION_ARG_FILENAME, &options.discs,
       N_("The number of discs (by default, what the list says or uses)"), "N"},
      {"rules", 0, 0, G_OPTION_ARG_FILENAME, &options.rules,
       N_("classic (the default), four-pegs, adjacent or cyclic"), N_("RULES")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
       N_("The start, such as 4,3/2/1 (by default, a tower on the first peg)"), N_("POSITION")},
      {"goal", 0, 0, G_OPTION_ARG_FILENAME, &options.goal,
       N_("Where the tower must end, such as B or 2 (by default, the last peg)"), N_("PEG")},
      G_OPTION_ENTRY_NULL,
  };
  const HanoiCommand command = {
      .name = "check",
      .operands = _("FILE…"),
      /* Translators: the five verdicts are printed in English. */
      .summary =
          _("Judges each list of moves: perfect, solved, unfinished, illegal or unreadable.\n"
            "The file - is standard input."),
      .notes =
          _("The exit status is 0 if all are perfect or solved, 2 if any is unreadable or the\n"
            "call is wrong, and otherwise 1."),
      .examples = "  hanoi-cli check answer.txt\n"
                  "  hanoi-cli check --discs=4 --json answers/*.txt\n"
                  "  python3 hanoi.py | hanoi-cli check --goal=B -",
      .entries = entries,
  };
  HanoiExitStatus status = HANOI_EXIT_SUCCESS;
  g_auto(GStrv) paths = hanoi_options_parse(&command, args, output, &status);

  return paths ? check(&options, paths, output) : status;
}
