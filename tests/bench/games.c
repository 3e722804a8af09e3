/* Whether memory stays flat while one window plays game after game. */
#include <malloc.h>

#include "hanoi-application.h"
#include "hanoi-window.h"
#include "playing.h"

#define EARLY 1000
#define LATE 10000

static void
run_main_loop(void)
{
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void
play(HanoiWindow *window, guint number)
{
  HanoiGame *game = hanoi_window_get_game(window);

  start_tower(game, 3 + number % 2);
  while (!hanoi_game_get_finished(game)) {
    hanoi_game_hint(game);
    hanoi_game_choose_peg(game, hanoi_game_get_hint_peg(game));
  }
  run_main_loop();
  if (number % 10 == 0) {
    gtk_widget_activate_action(GTK_WIDGET(window), number % 20 ? "win.review" : "win.learn", NULL);
    run_main_loop();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.back", NULL);
  }
}

static double
report(guint n_games)
{
  g_autofree char *status = NULL;
  const struct mallinfo2 heap = mallinfo2();
  const double in_use = (double) (heap.uordblks + heap.hblkhd) / 1e6;

  g_file_get_contents("/proc/self/status", &status, NULL, NULL);
  g_print("After %5u games: %5.1f MB resident, %5.2f MB of heap in use\n", n_games,
          g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) * 1024 / 1e6, in_use);
  return in_use;
}

int
main(void)
{
  g_autoptr(HanoiApplication) application = hanoi_application_new();
  g_autoptr(GError) error = NULL;
  double early = 0;

  if (!g_application_register(G_APPLICATION(application), NULL, &error))
    g_error("%s", error->message);

  HanoiWindow *window = hanoi_application_add_window(application);

  gtk_window_present(GTK_WINDOW(window));
  while (!gtk_window_is_active(GTK_WINDOW(window)))
    g_main_context_iteration(NULL, TRUE);
  for (guint number = 1; number <= LATE; number++) {
    play(window, number);
    if (number == EARLY)
      early = report(EARLY);
  }
  g_print("%s: the heap grows by less than 1 MB\n", report(LATE) - early < 1 ? "Met" : "MISSED");
  gtk_window_destroy(GTK_WINDOW(window));
  return 0;
}
