#include "hanoi-application.h"
#include "hanoi-paths.h"

int
main(int argc, char **argv)
{
  hanoi_paths_init_locale();

  g_autoptr(HanoiApplication) application = hanoi_application_new();

  return g_application_run(G_APPLICATION(application), argc, argv);
}
