#include "hanoi-paths.h"

int
main(void)
{
  hanoi_paths_init_locale();
  return 0;
}
