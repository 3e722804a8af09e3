#include "hanoi-cli.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "hanoi-cli-check.h"
#include "hanoi-cli-solve.h"
#include "hanoi-encoding.h"
#include "hanoi-options.h"

static void
print_help(HanoiOutput *output)
{
  hanoi_output_printf(output, "%s\n\n%s\n\n%s\n%s\n",
                      _("Usage: hanoi-cli COMMAND [OPTION…]\n"
                        "Prints solutions of the Tower of Hanoi, and checks lists of moves."),
                      _("Commands:\n"
                        "  solve N        Print a shortest solution for N discs\n"
                        "  check FILE…    Judge lists of moves and saved games\n"
                        "\n"
                        "Options:\n"
                        "  -h, --help     Show this help; after a command, show its options\n"
                        "  --version      Show the version"),
                      _("Examples:"),
                      "  hanoi-cli solve 3\n"
                      "  hanoi-cli solve 5 --animate\n"
                      "  hanoi-cli solve 10 --format=moves | hanoi-cli check -\n"
                      "  hanoi-cli check --discs=4 answers/*.txt");
}

static HanoiExitStatus
dispatch(char **args, HanoiOutput *output)
{
  g_autofree char *command = args[0] ? hanoi_encoding_decode(args[0]) : NULL;

  if (!command) {
    hanoi_complain("%s", _("Give a command, “solve” or “check”. See hanoi-cli --help."));
    return HANOI_EXIT_TROUBLE;
  }
  if (g_str_equal(command, "solve"))
    return hanoi_cli_solve(args + 1, output);
  if (g_str_equal(command, "check"))
    return hanoi_cli_check(args + 1, output);

  if (g_str_equal(command, "--version")) {
    hanoi_options_print_version(output);
  } else if (g_str_equal(command, "--help") || g_str_equal(command, "-h") ||
             g_str_equal(command, "help")) {
    print_help(output);
  } else {
    hanoi_complain(_("“%s” is not a command. Use “solve” or “check”, or see hanoi-cli --help."),
                   command);
    return HANOI_EXIT_TROUBLE;
  }
  return HANOI_EXIT_SUCCESS;
}

HanoiExitStatus
hanoi_cli_run(char **args)
{
  g_autoptr(HanoiOutput) output = hanoi_output_new();

  /* Both then arrive as errors from write(). */
  (void) signal(SIGPIPE, SIG_IGN);
  (void) signal(SIGXFSZ, SIG_IGN);

  const HanoiExitStatus status = dispatch(args, output);

  if (hanoi_output_finish(output))
    return status;

  /* From check, 1 would pass for a verdict. */
  return g_strcmp0(args[0], "check") == 0 ? HANOI_EXIT_TROUBLE : HANOI_EXIT_FAILURE;
}
