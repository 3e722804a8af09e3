#include "hanoi-card-grid.h"

#define MOST_COLUMNS 3
#define SPACING 10

/* A card's height where there is room, as a share of the grid's width, so that pictures grow with
 * the window. */
#define HEIGHT_SHARE 0.18

struct _HanoiCardGrid {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiCardGrid, hanoi_card_grid, GTK_TYPE_WIDGET)

typedef struct {
  int n_columns;
  int n_rows;
  int card_width;
  int least_card_height;
} Layout;

/* The largest minimum among the cards. */
static int
measure_cards(GtkWidget *grid, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (GtkWidget *card = gtk_widget_get_first_child(grid); card;
       card = gtk_widget_get_next_sibling(card)) {
    int minimum = 0;

    gtk_widget_measure(card, orientation, for_size, &minimum, NULL, NULL, NULL);
    largest = MAX(largest, minimum);
  }
  return largest;
}

static Layout
lay_out(GtkWidget *grid, int width)
{
  const int least = measure_cards(grid, GTK_ORIENTATION_HORIZONTAL, -1);
  const int n_columns = CLAMP((width + SPACING) / (least + SPACING), 1, MOST_COLUMNS);
  const int card_width = MAX(least, (width + SPACING) / n_columns - SPACING);
  const int height = measure_cards(grid, GTK_ORIENTATION_VERTICAL, card_width);
  int n_cards = 0;

  for (GtkWidget *card = gtk_widget_get_first_child(grid); card;
       card = gtk_widget_get_next_sibling(card))
    n_cards++;
  return (Layout){n_columns, MAX(1, (n_cards + n_columns - 1) / n_columns), card_width, height};
}

static GtkSizeRequestMode
hanoi_card_grid_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_card_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = measure_cards(widget, orientation, -1);
    return;
  }

  /* Without a width, GTK asks for the least height that any width allows. */
  const Layout layout = lay_out(widget, for_size < 0 ? G_MAXINT16 : for_size);
  const int roomy = MAX(layout.least_card_height, (int) (HEIGHT_SHARE * for_size));

  *minimum = layout.n_rows * (layout.least_card_height + SPACING) - SPACING;
  *natural = layout.n_rows * (roomy + SPACING) - SPACING;
}

static void
hanoi_card_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean is_mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  const Layout layout = lay_out(widget, width);
  const int card_height =
      MAX(layout.least_card_height, (height + SPACING) / layout.n_rows - SPACING);
  int place = 0;

  for (GtkWidget *card = gtk_widget_get_first_child(widget); card;
       card = gtk_widget_get_next_sibling(card), place++) {
    const int x = place % layout.n_columns * (layout.card_width + SPACING);
    const int y = place / layout.n_columns * (card_height + SPACING);

    gtk_widget_size_allocate(card,
                             &(GtkAllocation){is_mirrored ? width - x - layout.card_width : x, y,
                                              layout.card_width, card_height},
                             -1);
  }
}

static void
hanoi_card_grid_dispose(GObject *object)
{
  hanoi_card_grid_clear(HANOI_CARD_GRID(object));

  G_OBJECT_CLASS(hanoi_card_grid_parent_class)->dispose(object);
}

static void
hanoi_card_grid_class_init(HanoiCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_card_grid_dispose;
  widget_class->get_request_mode = hanoi_card_grid_get_request_mode;
  widget_class->measure = hanoi_card_grid_measure;
  widget_class->size_allocate = hanoi_card_grid_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hanoi_card_grid_init(HanoiCardGrid *self)
{
}

void
hanoi_card_grid_clear(HanoiCardGrid *self)
{
  GtkWidget *card = NULL;

  while ((card = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(card);
}
