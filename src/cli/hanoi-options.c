#include "hanoi-options.h"

#include <glib/gi18n.h>

#include "hanoi-config.h"
#include "hanoi-encoding.h"
#include "hanoi-puzzle-line.h"
#include "hanoi-solver.h"

void
hanoi_options_print_version(HanoiOutput *output)
{
  hanoi_output_printf(output, "hanoi-cli %s\n", HANOI_VERSION);
}

/* What GLib @left of the @decoded line, without the program's name and the "--" before an operand
 * with a dash. An operand may name a file, so it is taken from @args, as it was given. */
static GStrv
take_operands(char **left, GPtrArray *decoded, char **args)
{
  g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
  gboolean is_separated = FALSE;
  guint place = 0;

  for (char **word = left + 1; *word; word++) {
    if (!is_separated && g_str_equal(*word, "--"))
      is_separated = TRUE;
    else if (g_ptr_array_find(decoded, *word, &place))
      g_strv_builder_add(operands, args[place - 1]);
  }
  return g_strv_builder_end(operands);
}

GStrv
hanoi_options_parse(const HanoiCommand *command, char **args, HanoiOutput *output,
                    HanoiExitStatus *status)
{
  gboolean wants_help = FALSE;
  gboolean wants_version = FALSE;
  const GOptionEntry common[] = {
      {"help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_("Show this help"), NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_("Show the version"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autofree char *program = g_strconcat("hanoi-cli ", command->name, NULL);
  g_autofree char *description =
      g_strdup_printf("%s\n\n%s\n%s", command->notes, _("Examples:"), command->examples);
  g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
  g_autoptr(GPtrArray) decoded = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;

  /* GLib's own --help would exit without noticing a failed write. */
  g_set_prgname(program);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_summary(context, command->summary);
  g_option_context_set_description(context, description);
  g_option_context_add_main_entries(context, command->entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);
  g_ptr_array_add(decoded, g_strdup(program));
  for (char **arg = args; *arg; arg++)
    g_ptr_array_add(decoded, hanoi_encoding_decode(*arg));

  int n_words = (int) decoded->len;

  g_ptr_array_add(decoded, NULL);

  g_autofree char **line = g_memdup2(decoded->pdata, decoded->len * sizeof(gpointer));

  *status = HANOI_EXIT_SUCCESS;
  if (!g_option_context_parse(context, &n_words, &line, &error)) {
    /* Translators: the first %s says what is wrong with an option; the second is a command. */
    hanoi_complain(_("%s. See %s --help."), error->message, program);
    *status = HANOI_EXIT_TROUBLE;
  } else if (wants_help) {
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

    hanoi_output_printf(output, "%s", help);
  } else if (wants_version) {
    hanoi_options_print_version(output);
  } else {
    return take_operands(line, decoded, args);
  }
  return NULL;
}

gboolean
hanoi_options_expand_line(const char *line, char **rules, char **from, char **goal)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  if (!line)
    return TRUE;
  if (*rules || *from || *goal)
    return hanoi_complain("%s", _("--puzzle says it all. Leave out --rules, --from and --goal."));
  if (!hanoi_puzzle_parse(line, &puzzle, &error))
    return hanoi_complain("--puzzle: %s", error->message);

  *rules = g_strdup(puzzle.rules->key);
  *from = hanoi_position_to_string(&puzzle.start);
  *goal = hanoi_position_to_string(&puzzle.goal);
  return TRUE;
}

static gboolean
check_size(const HanoiPuzzleOptions *puzzle)
{
  const guint most = hanoi_solver_max_discs(puzzle->rules);

  if (puzzle->n_discs <= most)
    return TRUE;
  /* Translators: %s is the name of a set of rules as it is typed, such as "four-pegs". */
  return hanoi_complain(ngettext("The %s rules take at most %u disc, not %u.",
                                 "The %s rules take at most %u discs, not %u.", most),
                        puzzle->rules->key, most, puzzle->n_discs);
}

gboolean
hanoi_options_read_puzzle(const char *rules, const char *discs, const char *from,
                          HanoiPuzzleOptions *puzzle)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *start = from ? hanoi_puzzle_line_unwrap(from) : NULL;
  guint64 n_discs = 0;

  *puzzle =
      (HanoiPuzzleOptions){.rules = hanoi_rules_parse(
                               rules ? rules : hanoi_rules_get(HANOI_RULES_CLASSIC)->key, &error)};
  if (!puzzle->rules)
    return hanoi_complain("%s", error->message);

  const guint most = hanoi_solver_max_discs(puzzle->rules);

  if (discs && !g_ascii_string_to_unsigned(discs, 10, 1, HANOI_MAX_DISCS, &n_discs, NULL))
    return hanoi_complain(_("The number of discs must be from 1 to %u, not “%s”."), most, discs);
  if (from && !hanoi_position_parse(start, puzzle->rules->n_pegs, &puzzle->start, &error))
    return hanoi_complain("--from: %s", error->message);
  if (from && discs && n_discs != puzzle->start.n_discs)
    return hanoi_complain(ngettext("The position has %u disc, not %u.",
                                   "The position has %u discs, not %u.", puzzle->start.n_discs),
                          puzzle->start.n_discs, (guint) n_discs);

  puzzle->n_discs = from ? puzzle->start.n_discs : n_discs;
  return check_size(puzzle);
}

gboolean
hanoi_options_read_goal(const char *goal, HanoiPuzzleOptions *puzzle)
{
  g_autoptr(GError) error = NULL;

  puzzle->has_goal = goal != NULL;
  if (!goal)
    return TRUE;
  if (!hanoi_goal_parse(goal, puzzle->rules->n_pegs, &puzzle->goal, &error))
    return hanoi_complain("--goal: %s", error->message);
  if (puzzle->goal.peg != HANOI_NO_PEG)
    return TRUE;

  const guint n_discs = puzzle->goal.position.n_discs;

  if (puzzle->n_discs != 0 && puzzle->n_discs != n_discs)
    return hanoi_complain(
        ngettext("The goal has %u disc, not %u.", "The goal has %u discs, not %u.", n_discs),
        n_discs, puzzle->n_discs);
  puzzle->n_discs = n_discs;
  return check_size(puzzle);
}

HanoiPuzzle
hanoi_options_make_puzzle(const HanoiPuzzleOptions *options)
{
  HanoiPuzzle puzzle = options->start.n_discs > 0
                           ? hanoi_puzzle_from(options->rules, &options->start)
                           : hanoi_puzzle_tower(options->rules, options->n_discs);

  if (options->has_goal)
    hanoi_puzzle_set_goal(&puzzle, &options->goal, NULL);
  return puzzle;
}
