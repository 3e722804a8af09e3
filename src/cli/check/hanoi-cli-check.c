#include "hanoi-cli-check.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "hanoi-encoding.h"
#include "hanoi-folder.h"
#include "hanoi-load.h"
#include "hanoi-marking-text.h"
#include "hanoi-options.h"
#include "hanoi-report.h"
#include "hanoi-verdict-text.h"

typedef struct {
  gboolean json;
  gboolean csv;
  char *discs;
  char *rules;
  char *from;
  char *goal;
} Options;

typedef struct {
  HanoiOutput *output;
  char *(*describe)(const char *path, const HanoiVerdict *verdict);
  HanoiAssumptions assumptions;
  HanoiTally tally;
} Run;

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
is_position(const char *text)
{
  return text && strchr(text, '/');
}

/* @text may be NULL, or a position, which is left to the caller. */
static gboolean
read_peg(const char *text, guint n_pegs, HanoiPlace *place)
{
  HanoiGoal named;

  if (!text || is_position(text))
    return TRUE;
  if (!hanoi_goal_parse(text, n_pegs, &named, NULL))
    return FALSE;
  *place = (HanoiPlace){.kind = HANOI_PLACE_PEG, .peg = named.peg};
  return TRUE;
}

static gboolean
read_pegs(const Options *options, guint n_pegs, HanoiAssumptions *task)
{
  const int last = (int) ('A' + n_pegs - 1);

  if (!read_peg(options->from, n_pegs, &task->start))
    return hanoi_complain(
        _("The start must be a position, or a peg from A to %c or from 1 to %u, not “%s”."), last,
        n_pegs, options->from);
  if (options->goal && g_ascii_strcasecmp(options->goal, "any") == 0)
    task->goal.kind = HANOI_PLACE_ANY_PEG;
  else if (!read_peg(options->goal, n_pegs, &task->goal))
    return hanoi_complain(
        /* Translators: "any" is typed in English. */
        _("The goal must be “any”, a position, or a peg from A to %c or from 1 to %u, not “%s”."),
        last, n_pegs, options->goal);
  return TRUE;
}

static gboolean
read_assumptions(const Options *options, HanoiAssumptions *task)
{
  const char *start = is_position(options->from) ? options->from : NULL;
  const char *goal = is_position(options->goal) ? options->goal : NULL;
  HanoiPuzzleOptions puzzle;

  if (!hanoi_options_read_puzzle(options->rules, options->discs, start, &puzzle) ||
      !hanoi_options_read_goal(goal, &puzzle))
    return FALSE;

  task->rules = options->rules ? puzzle.rules : NULL;
  task->n_discs = puzzle.n_discs;
  if (start)
    task->start = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = puzzle.start};
  if (goal)
    task->goal = (HanoiPlace){.kind = HANOI_PLACE_POSITION, .position = puzzle.goal.position};

  /* A saved game brings its own rules, so without --rules any peg may turn out to exist. */
  return read_pegs(options, task->rules ? task->rules->n_pegs : HANOI_MAX_PEGS, task);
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

static char *
describe_plainly(const char *path, const HanoiVerdict *verdict)
{
  g_autofree char *message = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_TERMINAL);
  g_autofree char *reading = hanoi_verdict_describe_reading(verdict);
  g_autofree char *words = verdict->reading.form == HANOI_FORM_NONE
                               ? g_strdup(message)
                               : g_strdup_printf("%s (%s)", message, reading);
  g_autofree char *name = hanoi_encoding_show_path(path);
  g_autofree char *shown = hanoi_encoding_encode(words);

  return g_strdup_printf("%s: %s: %s\n", name, hanoi_verdict_kind_to_string(verdict->kind), shown);
}

/* Takes @verdict over. */
static void
report(Run *run, const char *path, HanoiVerdict *verdict)
{
  g_autofree char *line = run->describe(path, verdict);

  hanoi_output_write(run->output, line, strlen(line));
  hanoi_output_flush(run->output);
  hanoi_tally_add(&run->tally, verdict);
  hanoi_verdict_unref(verdict);
}

static void
check_folder(Run *run, const char *path)
{
  /* The default VFS would load modules and ask the session bus. */
  g_autoptr(GFile) folder = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) names = hanoi_folder_list(folder, NULL, &error);

  if (!names)
    report(run, path, hanoi_load_refuse(error));
  for (char **name = names; name && *name; name++) {
    g_autoptr(GFile) file = g_file_get_child(folder, *name);
    g_autofree char *file_path = g_build_filename(path, *name, NULL);

    report(run, file_path, hanoi_load_ordinary_file(file, &run->assumptions, NULL));
  }
}

static HanoiExitStatus
get_status(const HanoiTally *tally)
{
  if (tally->by_kind[HANOI_VERDICT_UNREADABLE] > 0)
    return HANOI_EXIT_TROUBLE;
  if (tally->by_kind[HANOI_VERDICT_UNFINISHED] > 0 || tally->by_kind[HANOI_VERDICT_ILLEGAL] > 0)
    return HANOI_EXIT_FAILURE;
  return HANOI_EXIT_SUCCESS;
}

static gboolean
check_call(const Options *options, char **paths)
{
  if (options->json && options->csv)
    return hanoi_complain("%s", _("Give either --json or --csv, not both."));
  return paths[0] || hanoi_complain("%s", _("Give the files to check, or - for standard input."));
}

static HanoiExitStatus
check(const Options *options, char **paths, HanoiOutput *output)
{
  g_autoptr(GPtrArray) solvers =
      g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_solver_unref);
  Run run = {.output = output, .describe = options->json ? hanoi_report_json : describe_plainly};

  if (!read_assumptions(options, &run.assumptions) || !check_call(options, paths))
    return HANOI_EXIT_TROUBLE;
  run.assumptions.solvers = solvers;

  if (options->csv) {
    g_autofree char *heading = hanoi_report_csv_heading();

    hanoi_output_write(output, heading, strlen(heading));
    run.describe = hanoi_report_csv_row;
  }

  /* The status speaks for every file, even when nobody reads the output to its end. */
  for (char **path = paths; *path; path++) {
    if (!g_str_equal(*path, "-") && g_file_test(*path, G_FILE_TEST_IS_DIR)) {
      check_folder(&run, *path);
      continue;
    }

    g_autoptr(HanoiVerdict) verdict = check_path(*path, &run.assumptions);

    /* If the only list lacks a peg that was named, the call is at fault. */
    if (!paths[1] && verdict->problem.kind == HANOI_PROBLEM_TASK_PEGS &&
        !read_pegs(options, verdict->problem.number, &run.assumptions))
      return HANOI_EXIT_TROUBLE;
    report(&run, *path, g_steal_pointer(&verdict));
  }

  if (run.describe == describe_plainly && run.tally.n_lists > 1) {
    g_autofree char *totals = hanoi_marking_text_totals(&run.tally);
    g_autofree char *shown = hanoi_encoding_encode(totals);

    (void) fprintf(stderr, "%s\n", shown);
  }
  return get_status(&run.tally);
}

HanoiExitStatus
hanoi_cli_check(char **args, HanoiOutput *output)
{
  g_auto(Options) options = {0};
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print one JSON object a file"), NULL},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &options.csv,
       N_("Print a sheet with a heading and one row a file"), NULL},
      {"discs", 0, 0, G_OPTION_ARG_FILENAME, &options.discs,
       N_("The number of discs (by default, what the list says or uses)"), "N"},
      {"rules", 0, 0, G_OPTION_ARG_FILENAME, &options.rules,
       N_("classic (the default), four-pegs, five-pegs, adjacent or cyclic"), N_("RULES")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
       N_("A peg such as B, or a position such as 4,3/2/1 (by default, the first peg)"),
       N_("START")},
      {"goal", 0, 0, G_OPTION_ARG_FILENAME, &options.goal,
       N_("A peg, a position, or “any” for any other peg (by default, the last peg)"), N_("GOAL")},
      G_OPTION_ENTRY_NULL,
  };
  const HanoiCommand command = {
      .name = "check",
      .operands = _("FILE…"),
      /* Translators: the five verdicts are printed in English. */
      .summary =
          _("Judges each list of moves: perfect, solved, unfinished, illegal or unreadable.\n"
            "A folder stands for its files, and - for standard input."),
      .notes =
          _("The exit status is 0 if all are perfect or solved, 2 if any is unreadable or the\n"
            "call is wrong, and otherwise 1."),
      .examples = "  hanoi-cli check answer.txt\n"
                  "  hanoi-cli check --discs=4 --json answers/*.txt\n"
                  "  hanoi-cli check --discs=4 --goal=any --csv answers >marks.csv\n"
                  "  python3 hanoi.py | hanoi-cli check --goal=B -",
      .entries = entries,
  };
  HanoiExitStatus status = HANOI_EXIT_SUCCESS;
  g_auto(GStrv) paths = hanoi_options_parse(&command, args, output, &status);

  return paths ? check(&options, paths, output) : status;
}
