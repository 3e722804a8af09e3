#include "hanoi-wrap-box.h"

#define SPACING 8

struct _HanoiWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiWrapBox, hanoi_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *end; /* the first child of the next row */
  int n_children;
  int width; /* without the gaps */
  int height;
} Row;

static GtkWidget *
skip_hidden(GtkWidget *child)
{
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *
next_child(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

/* Its natural width, or less if @room is short and it can shrink. */
static int
child_width(GtkWidget *child, int room)
{
  int minimum = 0;
  int natural = 0;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return CLAMP(room, minimum, natural);
}

static Row
fill_row(GtkWidget *first, int room)
{
  Row row = {first, 0, 0, 0};

  for (; row.end; row.end = next_child(row.end)) {
    const int width = child_width(row.end, room);
    int height = 0;

    if (row.n_children > 0 && row.width + row.n_children * SPACING + width > room)
      break;
    gtk_widget_measure(row.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    row.n_children++;
    row.width += width;
    row.height = MAX(row.height, height);
  }
  return row;
}

static GtkSizeRequestMode
hanoi_wrap_box_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));
  int least = 0;
  int total = -SPACING;

  while (child) {
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
      least = MAX(least, child_width(child, 0));
      total += child_width(child, G_MAXINT) + SPACING;
      child = next_child(child);
    } else {
      const Row row = fill_row(child, for_size < 0 ? G_MAXINT : for_size);

      least = total += row.height + SPACING;
      child = row.end;
    }
  }
  *minimum = least;
  *natural = MAX(total, least);
}

static void
hanoi_wrap_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));
  int y = 0;

  while (child) {
    const Row row = fill_row(child, width);
    const gboolean spread = y == 0 && !row.end && row.n_children > 1;
    const int gap = spread ? (width - row.width) / (row.n_children - 1) : SPACING;

    /* Tab goes by the children's middles, so a box within a box fills its row. */
    const int row_height = y == 0 && !row.end ? height : row.height;
    int x = (width - row.width - gap * (row.n_children - 1)) / 2;

    for (; child != row.end; child = next_child(child)) {
      const int own = child_width(child, width);

      gtk_widget_size_allocate(
          child, &(GtkAllocation){mirrored ? width - x - own : x, y, own, row_height}, -1);
      x += own + gap;
    }
    y += row.height + SPACING;
  }
}

static void
hanoi_wrap_box_dispose(GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_wrap_box_parent_class)->dispose(object);
}

static void
hanoi_wrap_box_class_init(HanoiWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_wrap_box_dispose;
  widget_class->get_request_mode = hanoi_wrap_box_get_request_mode;
  widget_class->measure = hanoi_wrap_box_measure;
  widget_class->size_allocate = hanoi_wrap_box_size_allocate;

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hanoi_wrap_box_init(HanoiWrapBox *self)
{
}
