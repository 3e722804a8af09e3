#include "hanoi-sight.h"

#include "hanoi-screen-reader.h"
#include "hanoi-style.h"

/* In pixels: the least that the header bar, the sizes and the status take with text of the usual
 * size, in a window that has the class "short" and in any other. */
#define SHORT_WINDOW 470
#define SHORT_SURROUND 165
#define USUAL_SURROUND 205

/* Of the message under a magnifier. It fits the view at four times on a screen 1366 pixels wide. */
#define MAGNIFIED_WIDTH 330

struct _HanoiSight {
  GObject parent_instance;

  GtkWidget *page;
  GtkScrolledWindow *scroller;
  HanoiBoard *board;
  GtkWidget *status;
  guint idle;
};

G_DEFINE_FINAL_TYPE(HanoiSight, hanoi_sight, G_TYPE_OBJECT)

/* In the coordinates of all that scrolls. */
static graphene_rect_t
locate(HanoiSight *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds(widget, gtk_widget_get_parent(self->status), &bounds))
    g_return_val_if_reached(GRAPHENE_RECT_INIT(0, 0, 0, 0));
  return bounds;
}

static void
keep_disc_size(HanoiSight *self)
{
  const int height = gtk_widget_get_height(self->page);

  hanoi_stage_set_usual_height(hanoi_board_get_stage(self->board),
                               height - (height < SHORT_WINDOW ? SHORT_SURROUND : USUAL_SURROUND));
}

static void
place_message(HanoiSight *self)
{
  GtkWidget *peg = gtk_widget_get_focus_child(GTK_WIDGET(self->board));
  const gboolean is_mirrored = gtk_widget_get_direction(self->status) == GTK_TEXT_DIR_RTL;
  const double width = MAGNIFIED_WIDTH * hanoi_style_get_text_scale(self->page);
  const int spare = hanoi_screen_reader_finds_magnifier()
                        ? (int) MAX(0, gtk_widget_get_width(self->page) - width)
                        : 0;
  int left = 0;

  /* It must not slide away under a focus that has gone to one of its buttons. */
  if (spare > 0 && !peg)
    return;
  if (peg) {
    const graphene_rect_t column = locate(self, peg);

    left = (int) CLAMP(column.origin.x + (column.size.width - width) / 2, 0, spare);
  }
  gtk_widget_set_margin_start(self->status, is_mirrored ? spare - left : left);
  gtk_widget_set_margin_end(self->status, is_mirrored ? left : spare - left);
}

/* As little as will do, and the board's top comes first. A focus that is elsewhere stays in view.
 */
static void
scroll_to_message(HanoiSight *self)
{
  GtkWidget *last = gtk_widget_get_last_child(self->status);

  if (!gtk_widget_get_focus_child(GTK_WIDGET(self->board)))
    return;
  while (!gtk_widget_get_visible(last))
    last = gtk_widget_get_prev_sibling(last);

  const graphene_rect_t end = locate(self, last);

  gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                            locate(self, GTK_WIDGET(self->board)).origin.y,
                            end.origin.y + end.size.height + 4);
}

static gboolean
on_idle(gpointer data)
{
  HanoiSight *self = data;

  self->idle = 0;
  if (gtk_widget_get_mapped(self->page)) {
    keep_disc_size(self);
    place_message(self);
    scroll_to_message(self);
  }
  return G_SOURCE_REMOVE;
}

static void
hanoi_sight_finalize(GObject *object)
{
  g_clear_handle_id(&HANOI_SIGHT(object)->idle, g_source_remove);

  G_OBJECT_CLASS(hanoi_sight_parent_class)->finalize(object);
}

static void
hanoi_sight_class_init(HanoiSightClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_sight_finalize;
}

static void
hanoi_sight_init(HanoiSight *self)
{
}

static void
follow(HanoiSight *self, gpointer source, const char *signal)
{
  g_signal_connect_object(source, signal, G_CALLBACK(hanoi_sight_update), self, G_CONNECT_SWAPPED);
}

HanoiSight *
hanoi_sight_new(GtkWidget *page, GtkScrolledWindow *scroller, HanoiBoard *board,
                HanoiStatus *status)
{
  HanoiSight *self = g_object_new(HANOI_TYPE_SIGHT, NULL);

  self->page = page;
  self->scroller = scroller;
  self->board = board;
  self->status = GTK_WIDGET(status);
  follow(self, gtk_scrolled_window_get_hadjustment(scroller), "changed");
  follow(self, gtk_scrolled_window_get_vadjustment(scroller), "changed");
  follow(self, hanoi_screen_reader_get(), "answered");
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    follow(self, hanoi_board_get_peg_button(board, peg), "notify::has-focus");
  return self;
}

/* Later, since widgets must not change while they are being placed. */
void
hanoi_sight_update(HanoiSight *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add(on_idle, self);
}
