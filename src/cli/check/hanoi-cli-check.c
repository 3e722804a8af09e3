#include "hanoi-cli-check.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "hanoi-check-text.h"
#include "hanoi-class.h"
#include "hanoi-encoding.h"
#include "hanoi-file-kind.h"
#include "hanoi-load.h"
#include "hanoi-marking-text.h"
#include "hanoi-options.h"
#include "hanoi-puzzle-line.h"
#include "hanoi-report.h"

typedef struct {
  gboolean json;
  gboolean csv;
  gboolean explain;
  gboolean strict;
  char *discs;
  char *rules;
  char *from;
  char *goal;
  char *puzzle;
  GStrv patterns;
} Options;

typedef struct {
  const Options *options;
  HanoiOutput *output;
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
  g_free(options->puzzle);
  g_strfreev(options->patterns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static gboolean
is_position(const char *text)
{
  g_autofree char *bare = text ? hanoi_puzzle_line_unwrap(text) : NULL;

  return bare && strchr(bare, '/');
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

static gboolean
read_patterns(const Options *options, GPtrArray *patterns)
{
  for (char **text = options->patterns; text && *text; text++) {
    g_autoptr(GError) error = NULL;
    HanoiPattern *pattern = hanoi_pattern_new(*text, &error);

    if (!pattern)
      return hanoi_complain("--pattern “%s”: %s", *text, error->message);
    g_ptr_array_add(patterns, pattern);
  }
  return TRUE;
}

static gboolean
is_standard_input(const char *path)
{
  return g_str_equal(path, "-");
}

/* Unlike what is found in a folder, a pipe that is named is read. */
static HanoiAnswer *
read_named_file(const char *path)
{
  const int descriptor =
      is_standard_input(path) ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);

  if (descriptor < 0)
    return hanoi_answer_new_refused(
        path, hanoi_verdict_new_unreadable(HANOI_PROBLEM_INPUT, g_strerror(errno)));

  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = hanoi_load_descriptor(descriptor, &error);

  if (!is_standard_input(path))
    close(descriptor);
  return bytes ? hanoi_answer_new_for_bytes(path, bytes)
               : hanoi_answer_new_refused(path, hanoi_load_refuse(error));
}

static void
explain(Run *run, HanoiAnswer *answer)
{
  g_autoptr(HanoiTranscript) transcript = NULL;

  hanoi_verdict_unref(hanoi_answer_fetch(answer, run->assumptions.solvers, NULL, &transcript));
  if (transcript)
    hanoi_check_text_print_lines(run->output, transcript);
}

static void
report(Run *run, HanoiAnswer *answer)
{
  g_autofree char *line = NULL;

  if (run->options->json)
    line = hanoi_report_json(answer);
  else if (run->options->csv)
    line = hanoi_report_csv_row(answer);
  else
    line = hanoi_check_text_verdict(answer);

  hanoi_output_write(run->output, line, strlen(line));
  if (run->options->explain)
    explain(run, answer);
  hanoi_output_flush(run->output);
  hanoi_tally_add(&run->tally, hanoi_answer_get_verdict(answer));
}

static void
check_folder(Run *run, const char *path)
{
  /* The default VFS would load modules and ask the session bus. */
  g_autoptr(GFile) folder = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GPtrArray) students = hanoi_class_find_in_folder(folder, path, NULL);

  for (guint i = 0; i < students->len; i++) {
    g_autoptr(GPtrArray) answers = hanoi_student_check(students->pdata[i], &run->assumptions, NULL);

    for (guint j = 0; j < answers->len; j++)
      report(run, answers->pdata[j]);
  }
}

/* FALSE if the call is at fault, as it is when the only list lacks a peg that was named. */
static gboolean
check_file(Run *run, const char *path, gboolean is_alone)
{
  g_autoptr(HanoiAnswer) answer = read_named_file(path);

  hanoi_answer_check(answer, &run->assumptions, NULL);

  const HanoiProblem *problem = &hanoi_answer_get_verdict(answer)->problem;

  if (is_alone && problem->kind == HANOI_PROBLEM_TASK_PEGS &&
      !read_pegs(run->options, problem->number, &run->assumptions))
    return FALSE;
  report(run, answer);
  return TRUE;
}

/* The status speaks for every file, so all are checked even when nobody reads the output. */
static gboolean
check_paths(Run *run, char **paths)
{
  const gboolean is_alone = !paths[1];

  for (char **path = paths; *path; path++) {
    /* The shell's star brings litter along. */
    if (!is_alone && hanoi_file_kind_from_name(*path) == HANOI_FILE_LITTER)
      continue;
    if (!is_standard_input(*path) && g_file_test(*path, G_FILE_TEST_IS_DIR))
      check_folder(run, *path);
    else if (!check_file(run, *path, is_alone))
      return FALSE;
  }
  return run->tally.counts[HANOI_GROUP_ALL] > 0 ||
         hanoi_complain("%s", _("Give the files to check, or - for standard input."));
}

static HanoiExitStatus
get_status(const HanoiTally *tally, gboolean is_strict)
{
  const guint *counts = tally->counts;
  const guint n_wrong = counts[HANOI_GROUP_UNFINISHED] + counts[HANOI_GROUP_ILLEGAL];
  const guint n_flawed = counts[HANOI_GROUP_SOLVED] + counts[HANOI_GROUP_WARNED];

  if (counts[HANOI_GROUP_UNREADABLE] > 0)
    return HANOI_EXIT_TROUBLE;
  return n_wrong > 0 || (is_strict && n_flawed > 0) ? HANOI_EXIT_FAILURE : HANOI_EXIT_SUCCESS;
}

static gboolean
check_call(const Options *options, char **paths)
{
  if (options->json && options->csv)
    return hanoi_complain("%s", _("Give either --json or --csv, not both."));
  if (options->explain && (options->json || options->csv))
    return hanoi_complain("%s", _("--explain prints plain text. Leave out --json and --csv."));
  return paths[0] || hanoi_complain("%s", _("Give the files to check, or - for standard input."));
}

static HanoiExitStatus
check(Options *options, char **paths, HanoiOutput *output)
{
  g_autoptr(GPtrArray) solvers =
      g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_solver_unref);
  g_autoptr(GPtrArray) patterns =
      g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_pattern_unref);
  Run run = {options, output, .assumptions = {.patterns = patterns, .solvers = solvers}};

  if (!hanoi_options_expand_line(options->puzzle, &options->rules, &options->from,
                                 &options->goal) ||
      !read_assumptions(options, &run.assumptions) || !read_patterns(options, patterns) ||
      !check_call(options, paths))
    return HANOI_EXIT_TROUBLE;

  if (options->csv) {
    g_autofree char *heading = hanoi_report_csv_heading();

    hanoi_output_write(output, heading, strlen(heading));
  }
  if (!check_paths(&run, paths))
    return HANOI_EXIT_TROUBLE;

  if (!options->json && !options->csv && run.tally.counts[HANOI_GROUP_ALL] > 1) {
    g_autofree char *totals = hanoi_marking_text_totals(&run.tally);
    g_autofree char *shown = hanoi_encoding_encode(totals);

    (void) fprintf(stderr, "%s\n", shown);
  }
  return get_status(&run.tally, options->strict);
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
      {"puzzle", 0, 0, G_OPTION_ARG_FILENAME, &options.puzzle,
       N_("A puzzle’s line from the game, in place of --rules, --from and --goal"), N_("LINE")},
      {"pattern", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.patterns,
       /* Translators: the words in braces are typed in English. */
       N_("Read only lines like “Move {disc} from {from} to {to}”; may be repeated"),
       N_("PATTERN")},
      {"explain", 0, 0, G_OPTION_ARG_NONE, &options.explain,
       N_("Also print each line, with what it was taken for"), NULL},
      {"strict", 0, 0, G_OPTION_ARG_NONE, &options.strict,
       N_("Exit with 0 only if all are perfect, with no warning"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  const HanoiCommand command = {
      .name = "check",
      .operands = _("FILE…"),
      /* Translators: the five verdicts are printed in English. */
      .summary =
          _("Judges each list of moves: perfect, solved, unfinished, illegal or unreadable.\n"
            "A folder is a class, with a file or a folder for each student. - is standard input."),
      .notes =
          _("The exit status is 0 if all are perfect or solved, 2 if any is unreadable or the\n"
            "call is wrong, and otherwise 1."),
      .examples = "  hanoi-cli check answer.txt\n"
                  "  hanoi-cli check --discs=4 --json answers/*.txt\n"
                  "  hanoi-cli check --discs=4 --goal=any --csv answers >marks.csv\n"
                  "  hanoi-cli check --explain --pattern='{from} -> {to}' answer.txt\n"
                  "  python3 hanoi.py | hanoi-cli check --goal=B -",
      .entries = entries,
  };
  HanoiExitStatus status = HANOI_EXIT_SUCCESS;
  g_auto(GStrv) paths = hanoi_options_parse(&command, args, output, &status);

  return paths ? check(&options, paths, output) : status;
}
