#include "hanoi-turn-split.h"

#include "hanoi-style.h"

#define LEAST_SIDE_BY_SIDE 600
#define LEAST_CARDS_WIDTH 330
#define CARDS_SHARE 0.44

struct _HanoiTurnSplit {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiTurnSplit, hanoi_turn_split, GTK_TYPE_WIDGET)

static int
least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int size = 0;

  gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

/* 0 where the cards go below. */
static int
find_cards_width(GtkWidget *widget, int width)
{
  const double scale = hanoi_style_get_text_scale(widget);
  const int wanted = (int) MAX(width * CARDS_SHARE, LEAST_CARDS_WIDTH * scale);
  const int cards =
      MAX(wanted, least(gtk_widget_get_last_child(widget), GTK_ORIENTATION_HORIZONTAL, -1));
  const int board = least(gtk_widget_get_first_child(widget), GTK_ORIENTATION_HORIZONTAL, -1);

  return width >= LEAST_SIDE_BY_SIDE * scale && width >= board + cards ? cards : 0;
}

static GtkSizeRequestMode
hanoi_turn_split_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_turn_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *board = gtk_widget_get_first_child(widget);
  GtkWidget *cards = gtk_widget_get_last_child(widget);
  const int cards_width = find_cards_width(widget, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    *minimum = MAX(least(board, orientation, -1), least(cards, orientation, -1));
  else if (cards_width == 0)
    *minimum = least(board, orientation, for_size) + least(cards, orientation, for_size);
  else
    *minimum = MAX(least(board, orientation, for_size - cards_width),
                   least(cards, orientation, cards_width));
  *natural = *minimum;
}

static void
hanoi_turn_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *cards = gtk_widget_get_last_child(widget);
  const int cards_width = find_cards_width(widget, width);
  GtkAllocation board_area = {0, 0, width - cards_width, height};
  GtkAllocation cards_area = {board_area.width, 0, cards_width, height};

  if (cards_width == 0) {
    board_area.height -= least(cards, GTK_ORIENTATION_VERTICAL, width);
    cards_area = (GtkAllocation){0, board_area.height, width, height - board_area.height};
  } else if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
    board_area.x = cards_width;
    cards_area.x = 0;
  }
  gtk_widget_size_allocate(gtk_widget_get_first_child(widget), &board_area, -1);
  gtk_widget_size_allocate(cards, &cards_area, -1);
}

static void
hanoi_turn_split_dispose(GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_turn_split_parent_class)->dispose(object);
}

static void
hanoi_turn_split_class_init(HanoiTurnSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_turn_split_dispose;
  widget_class->get_request_mode = hanoi_turn_split_get_request_mode;
  widget_class->measure = hanoi_turn_split_measure;
  widget_class->size_allocate = hanoi_turn_split_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hanoi_turn_split_init(HanoiTurnSplit *self)
{
}
