#include "hanoi-cli.h"
#include "hanoi-paths.h"

int
main(int argc, char **argv)
{
  hanoi_paths_init_locale();
  return hanoi_cli_run(argc > 0 ? argv + 1 : argv);
}
