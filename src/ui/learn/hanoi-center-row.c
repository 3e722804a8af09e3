#include "hanoi-center-row.h"

#define GAP 6

enum {
  CENTER,
  START,
  END,
  N_CHILDREN
};

struct _HanoiCenterRow {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(HanoiCenterRow, hanoi_center_row, GTK_TYPE_WIDGET)

/* Each child's natural size; a hidden child has none. */
static void
measure_children(GtkWidget *widget, GtkAllocation boxes[N_CHILDREN])
{
  GtkWidget *child = gtk_widget_get_first_child(widget);

  for (guint i = 0; i < N_CHILDREN; i++, child = gtk_widget_get_next_sibling(child)) {
    GtkRequisition size;

    gtk_widget_get_preferred_size(child, NULL, &size);
    boxes[i] = (GtkAllocation){0, 0, size.width, size.height};
  }
}

static int
width_in_one_row(const GtkAllocation boxes[N_CHILDREN])
{
  return boxes[START].width + GAP + boxes[CENTER].width + GAP + boxes[END].width;
}

/* Places the children from the left, and returns the height of all. */
static int
arrange(GtkAllocation boxes[N_CHILDREN], int width)
{
  const int outer = MAX(boxes[START].height, boxes[END].height);
  const gboolean fits = width >= width_in_one_row(boxes);
  const int height = fits ? MAX(boxes[CENTER].height, outer) : boxes[CENTER].height + GAP + outer;

  boxes[END].x = width - boxes[END].width;
  boxes[CENTER].x = (width - boxes[CENTER].width) / 2;
  if (fits)
    boxes[CENTER].x =
        CLAMP(boxes[CENTER].x, boxes[START].width + GAP, boxes[END].x - GAP - boxes[CENTER].width);

  /* Tab goes by the children's middles, so those of a row are made equally tall. */
  for (guint i = fits ? CENTER : START; i < N_CHILDREN; i++) {
    boxes[i].height = fits ? height : outer;
    boxes[i].y = height - boxes[i].height;
  }
  return height;
}

static GtkSizeRequestMode
hanoi_center_row_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_center_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkAllocation boxes[N_CHILDREN];

  measure_children(widget, boxes);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX(boxes[CENTER].width, boxes[START].width + boxes[END].width);
    *natural = width_in_one_row(boxes);
  } else {
    *minimum = *natural = arrange(boxes, for_size < 0 ? width_in_one_row(boxes) : for_size);
  }
}

static void
hanoi_center_row_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child(widget);
  GtkAllocation boxes[N_CHILDREN];

  measure_children(widget, boxes);
  arrange(boxes, width);
  for (guint i = 0; i < N_CHILDREN; i++, child = gtk_widget_get_next_sibling(child)) {
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
      boxes[i].x = width - boxes[i].x - boxes[i].width;
    if (gtk_widget_should_layout(child))
      gtk_widget_size_allocate(child, &boxes[i], -1);
  }
}

static void
hanoi_center_row_dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_center_row_parent_class)->dispose(object);
}

static void
hanoi_center_row_class_init(HanoiCenterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_center_row_dispose;
  widget_class->get_request_mode = hanoi_center_row_get_request_mode;
  widget_class->measure = hanoi_center_row_measure;
  widget_class->size_allocate = hanoi_center_row_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hanoi_center_row_init(HanoiCenterRow *self)
{
}
