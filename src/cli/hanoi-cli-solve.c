#include "hanoi-cli-solve.h"

#include <glib/gi18n.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "hanoi-encoding.h"
#include "hanoi-move-printer.h"
#include "hanoi-options.h"
#include "hanoi-picture.h"
#include "hanoi-solution.h"

#define DEFAULT_DELAY_MS "500"
#define LONGEST_DELAY_MS 60000

typedef struct {
  char *format;
  char *step;
  char *from;
  char *goal;
  char *puzzle;
  char *rules;
  char *animate;
} Options;

typedef struct {
  HanoiOutput *output;
  gboolean has_pictures;
  HanoiLineStyle style; /* without pictures */
  gboolean is_animated;
  guint64 delay_ms;

  HanoiPosition position;
  guint64 step;
  guint64 n_steps;
  GString *text;
} Show;

static void
clear_options(Options *options)
{
  g_free(options->format);
  g_free(options->step);
  g_free(options->from);
  g_free(options->goal);
  g_free(options->puzzle);
  g_free(options->rules);
  g_free(options->animate);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

/* Solutions are data, so none of this is translated. */
static void
append_heading(GString *text, guint64 step, guint64 n_steps, HanoiMove move)
{
  g_string_append_printf(text, "Step %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT ": ", step,
                         n_steps);
  if (step == 0)
    g_string_append(text, "start");
  else
    g_string_append_printf(text, "move disc %d from %c to %c", move.disc, 'A' + move.from,
                           'A' + move.to);
}

/* Adds the present step, which @move led to, to the text so far, and writes it all. */
static gboolean
print_step(const Show *show, HanoiMove move)
{
  if (show->has_pictures) {
    append_heading(show->text, show->step, show->n_steps, move);
    g_string_append_c(show->text, '\n');
    hanoi_picture_append(show->text, &show->position);
  } else if (show->step > 0) {
    hanoi_move_printer_append(show->text, show->style, move);
  }
  return hanoi_output_write(show->output, show->text->str, show->text->len);
}

/* An animation changes no mode of the terminal and rests with the cursor under a whole picture,
 * so there is nothing to restore however it is stopped. */
static gboolean
show_move(HanoiMove move, gpointer data)
{
  Show *show = data;

  if (show->is_animated) {
    if (!hanoi_output_flush(show->output))
      return FALSE;
    g_usleep(show->delay_ms * 1000);
  }

  g_string_truncate(show->text, 0);
  if (show->has_pictures && show->is_animated)
    g_string_printf(show->text, "\r\033[%uA\033[J", hanoi_picture_height(&show->position) + 1);
  else if (show->has_pictures)
    g_string_append_c(show->text, '\n');

  hanoi_position_apply(&show->position, move);
  show->step++;
  return print_step(show, move);
}

static void
show_all(Show *show, const HanoiSolver *solver)
{
  if (!show->has_pictures && !show->is_animated)
    hanoi_move_printer_print(show->output, show->style, solver);
  else if (print_step(show, (HanoiMove){0}))
    hanoi_solution_play(solver, show_move, NULL, show);
}

static gboolean
show_one(Show *show, const HanoiSolver *solver, const char *step)
{
  g_autofree char *last = g_strdup_printf("%" G_GUINT64_FORMAT, show->n_steps);
  HanoiMove move = {0};

  if (!g_ascii_string_to_unsigned(step, 10, 0, show->n_steps, &show->step, NULL))
    /* Translators: the first %s is a number. */
    return hanoi_complain(_("The step must be from 0 to %s, the last one, not “%s”."), last, step);
  if (show->step == 0 && !show->has_pictures)
    return hanoi_complain("%s", _("Step 0 is the start and has no move, so it needs pictures."));

  if (show->step > 0) {
    show->position = hanoi_solution_skip(solver, show->step - 1);
    hanoi_solver_next_move(solver, &show->position, &move);
    hanoi_position_apply(&show->position, move);
  }
  print_step(show, move);
  return TRUE;
}

/* A picture that wraps or scrolls cannot be redrawn in place. */
static gboolean
check_fit(const Show *show)
{
  g_autoptr(GString) heading = g_string_new(NULL);
  struct winsize size = {0};

  append_heading(heading, show->n_steps, show->n_steps, (HanoiMove){show->position.n_discs, 0, 0});

  const guint columns = MAX(hanoi_picture_width(&show->position), heading->len);
  const guint rows = hanoi_picture_height(&show->position) + 2;

  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 ||
      (columns <= size.ws_col && rows <= size.ws_row))
    return TRUE;
  /* Translators: each pair of numbers is a width and a height in characters. */
  return hanoi_complain(_("This animation needs a terminal of %u×%u, and this one is %u×%u."),
                        columns, rows, size.ws_col, size.ws_row);
}

static gboolean
read_manner(const Options *options, Show *show)
{
  const char *format = options->format ? options->format : "pictures";

  show->has_pictures = g_str_equal(format, "pictures");
  show->style = g_str_equal(format, "pairs") ? HANOI_LINE_PAIR : HANOI_LINE_SENTENCE;
  if (!show->has_pictures && show->style != HANOI_LINE_PAIR && !g_str_equal(format, "moves"))
    return hanoi_complain(_("“%s” is not a format. Choose from: %s."), format,
                          "pictures, moves, pairs");

  if (options->animate &&
      !g_ascii_string_to_unsigned(options->animate, 10, 0, LONGEST_DELAY_MS, &show->delay_ms, NULL))
    return hanoi_complain(_("The delay in milliseconds must be from 0 to %u, not “%s”."),
                          LONGEST_DELAY_MS, options->animate);
  show->is_animated =
      options->animate && isatty(STDOUT_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
  return TRUE;
}

static gboolean
solve(Options *options, char **operands, HanoiOutput *output)
{
  g_autoptr(GString) text = g_string_new(NULL);
  Show show = {.output = output, .text = text};
  HanoiPuzzleOptions puzzle;
  g_autofree char *discs = operands[0] ? hanoi_encoding_decode(operands[0]) : NULL;
  g_autofree char *extra = discs && operands[1] ? hanoi_encoding_decode(operands[1]) : NULL;

  if (extra)
    return hanoi_complain(_("Give one number of discs; “%s” is one too many."), extra);
  if (!read_manner(options, &show) ||
      !hanoi_options_expand_line(options->puzzle, &options->rules, &options->from,
                                 &options->goal) ||
      !hanoi_options_read_puzzle(options->rules, discs, options->from, &puzzle) ||
      !hanoi_options_read_goal(options->goal, &puzzle))
    return FALSE;
  if (puzzle.n_discs == 0)
    return hanoi_complain("%s", _("Give the number of discs, as in: hanoi-cli solve 3"));

  const HanoiPuzzle whole = hanoi_options_make_puzzle(&puzzle);
  g_autoptr(HanoiSolver) solver = hanoi_solver_new(&whole);

  show.position = whole.start;
  show.n_steps = hanoi_solver_get_minimum(solver);
  if (options->step)
    return show_one(&show, solver, options->step);
  if (show.is_animated && show.has_pictures && !check_fit(&show))
    return FALSE;
  show_all(&show, solver);
  return TRUE;
}

/* GLib would take the 3 of "--animate 3" for the delay, and that of "-3" for an option. */
static GStrv
spell_out(char **args)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (char **arg = args; *arg; arg++) {
    const gboolean is_value =
        arg > args && g_str_has_prefix(arg[-1], "--") && !strchr(arg[-1], '=');

    if ((*arg)[0] == '-' && g_ascii_isdigit((*arg)[1]) && !is_value && !arg[1])
      g_strv_builder_add(builder, "--");
    g_strv_builder_add(builder,
                       g_str_equal(*arg, "--animate") ? "--animate=" DEFAULT_DELAY_MS : *arg);
  }
  return g_strv_builder_end(builder);
}

HanoiExitStatus
hanoi_cli_solve(char **args, HanoiOutput *output)
{
  g_auto(Options) options = {0};

  /* As file names, values come through in any locale. */
  const GOptionEntry entries[] = {
      {"format", 0, 0, G_OPTION_ARG_FILENAME, &options.format,
       /* Translators: pictures, moves and pairs are typed as they are. */
       N_("pictures (the default), moves or pairs"), N_("FORMAT")},
      {"step", 0, 0, G_OPTION_ARG_FILENAME, &options.step, N_("Print only step K"), "K"},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &options.from,
       N_("Finish from this position; N may be left out"), N_("POSITION")},
      {"goal", 0, 0, G_OPTION_ARG_FILENAME, &options.goal,
       N_("End in this position, or as a tower on this peg, such as B or 2"), N_("GOAL")},
      {"puzzle", 0, 0, G_OPTION_ARG_FILENAME, &options.puzzle,
       N_("A puzzle’s line from the game, in place of --rules, --from and --goal"), N_("LINE")},
      {"rules", 0, 0, G_OPTION_ARG_FILENAME, &options.rules,
       /* Translators: the five names are typed as they are. */
       N_("classic (the default), four-pegs, five-pegs, adjacent or cyclic"), N_("RULES")},
      {"animate", 0, 0, G_OPTION_ARG_FILENAME, &options.animate,
       N_("Redraw in place every MS milliseconds (500 without =MS)"), "MS"},
      G_OPTION_ENTRY_NULL,
  };
  const HanoiCommand command = {
      .name = "solve",
      .operands = "N",
      .summary =
          _("Prints a shortest solution for N discs: 1 to 64 under classic rules, to 15 under\n"
            "adjacent or cyclic rules, to 12 on four pegs and to 10 on five."),
      .notes = _("A position lists each peg’s discs from the bottom up, as in 4,3/2/1 or 3,2,1//."),
      .examples = "  hanoi-cli solve 3\n"
                  "  hanoi-cli solve 5 --animate=200\n"
                  "  hanoi-cli solve 64 --step=1000000000000000000 --format=moves\n"
                  "  hanoi-cli solve --from=4,3/2/1 --format=pairs\n"
                  "  hanoi-cli solve --from=3/2,1/ --goal=2,1/3/\n"
                  "  hanoi-cli solve 4 --rules=four-pegs",
      .entries = entries,
  };
  HanoiExitStatus status = HANOI_EXIT_SUCCESS;
  g_auto(GStrv) spelled = spell_out(args);
  g_auto(GStrv) operands = hanoi_options_parse(&command, spelled, output, &status);

  return operands && !solve(&options, operands, output) ? HANOI_EXIT_TROUBLE : status;
}
