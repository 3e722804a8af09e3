/* The CPU time of a frame with a disc in flight, beside one that repaints the whole board, in a
 * maximized window. The draw functions only record, so whole frames are timed. */
#include <time.h>

#include "hanoi-application.h"
#include "hanoi-board.h"
#include "hanoi-loose-disc.h"
#include "hanoi-window.h"

#define ROUNDS 9
#define REPAINTS_A_ROUND 2
#define SETTLING_MS 2000

typedef struct {
  GtkWidget *window;
  HanoiGame *game;
  HanoiStage *stage;
  guint n_frames;
} Bench;

static GtkWidget *
find_widget(GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_widget(child, type);
  return found;
}

static void
count_frame(Bench *self)
{
  self->n_frames++;
}

static gboolean
set_flag(gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
leave_alone(guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add(milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration(NULL, TRUE);
}

/* Of all threads, since a software GL driver works in its own. */
static double
cpu_milliseconds(void)
{
  struct timespec time;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static void
time_frame(Bench *self, GArray *costs)
{
  const guint before = self->n_frames;
  const double start = cpu_milliseconds();

  while (self->n_frames == before)
    g_main_context_iteration(NULL, TRUE);

  const double cost = cpu_milliseconds() - start;

  g_array_append_val(costs, cost);
}

static gboolean
is_landing(Bench *self)
{
  GtkWidget *disc = find_widget(GTK_WIDGET(self->stage), HANOI_TYPE_LOOSE_DISC);

  return hanoi_loose_disc_get_state(HANOI_LOOSE_DISC(disc)) == HANOI_LOOSE_LANDING;
}

/* Every frame from take-off to landing. */
static void
time_flight(Bench *self, GArray *costs)
{
  if (hanoi_game_get_can_undo(self->game))
    hanoi_game_undo(self->game);
  else
    hanoi_game_redo(self->game);
  if (!is_landing(self))
    g_error("The disc does not fly; are animations turned off?");
  while (is_landing(self))
    time_frame(self, costs);
}

/* GTK repaints only what differs from the last frame, so the board is shifted by a pixel. */
static void
time_repaint(Bench *self, GArray *costs)
{
  GtkWidget *board = gtk_widget_get_parent(GTK_WIDGET(self->stage));
  const int top = gtk_widget_get_margin_top(board);

  gtk_widget_set_margin_top(board, 1 - top);
  gtk_widget_set_margin_bottom(board, top);
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->stage)); child;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_queue_draw(child);
  time_frame(self, costs);
}

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median(GArray *values)
{
  g_array_sort(values, compare_doubles);
  return g_array_index(values, double, values->len / 2);
}

static double
mean(GArray *values)
{
  double sum = 0;

  for (guint i = 0; i < values->len; i++)
    sum += g_array_index(values, double, i);
  return sum / values->len;
}

static void
measure_flight(Bench *self)
{
  g_autoptr(GArray) flights = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) repaints = g_array_new(FALSE, FALSE, sizeof(double));
  GskRenderer *renderer = gtk_native_get_renderer(GTK_NATIVE(self->window));
  const int scale = gtk_widget_get_scale_factor(self->window);

  gtk_window_maximize(GTK_WINDOW(self->window));
  hanoi_game_choose_peg(self->game, 0);
  hanoi_game_choose_peg(self->game, 2);
  leave_alone(SETTLING_MS);

  for (guint round = 0; round < ROUNDS; round++) {
    time_flight(self, flights);
    leave_alone(400);
    for (guint i = 0; i < REPAINTS_A_ROUND; i++)
      time_repaint(self, repaints);
    leave_alone(100);
  }

  const double share = median(flights) / median(repaints);

  g_print("%s, %dx%d pixels at scale %d, CPU time a frame\n", G_OBJECT_TYPE_NAME(renderer),
          gtk_widget_get_width(self->window) * scale, gtk_widget_get_height(self->window) * scale,
          scale);
  g_print("Whole board:    median %6.1f ms, mean %6.1f ms, %u frames\n", median(repaints),
          mean(repaints), repaints->len);
  g_print("Disc in flight: median %6.1f ms, mean %6.1f ms, %u frames in %d flights\n",
          median(flights), mean(flights), flights->len, ROUNDS);
  g_print("Share of the medians: %.3f\n", share);
  if (GSK_IS_CAIRO_RENDERER(renderer))
    g_print("%s: at most a tenth\n", share <= 0.1 ? "Met" : "MISSED");
}

int
main(void)
{
  g_autoptr(HanoiApplication) application = hanoi_application_new();
  g_autoptr(GError) error = NULL;

  if (!g_application_register(G_APPLICATION(application), NULL, &error))
    g_error("%s", error->message);

  HanoiWindow *window = hanoi_application_add_window(application);
  Bench bench = {
      .window = GTK_WIDGET(window),
      .game = hanoi_window_get_game(window),
      .stage = HANOI_STAGE(find_widget(GTK_WIDGET(window), HANOI_TYPE_STAGE)),
  };

  gtk_window_present(GTK_WINDOW(window));
  g_signal_connect_swapped(gtk_widget_get_frame_clock(bench.window), "after-paint",
                           G_CALLBACK(count_frame), &bench);
  leave_alone(SETTLING_MS);
  measure_flight(&bench);
  gtk_window_destroy(GTK_WINDOW(window));
  return 0;
}
