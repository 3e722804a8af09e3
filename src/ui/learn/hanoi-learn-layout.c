#include "hanoi-learn-layout.h"

#include "hanoi-style.h"

#define CARDS_SHARE 0.4

enum {
  PROP_BOARD = 1,
  PROP_CONTROLS,
  PROP_CARDS,
  N_PROPS,
};

struct _HanoiLearnLayout {
  GtkWidget parent_instance;

  GtkBox *main_column;
  GtkWidget *main_frame;
  GtkBox *main_content;
  GtkWidget *side_frame;
  GtkBox *side_content;
  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE(HanoiLearnLayout, hanoi_learn_layout, GTK_TYPE_WIDGET)

static guint resized_signal;

static void
hanoi_learn_layout_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiLearnLayout *self = HANOI_LEARN_LAYOUT(object);

  switch (id) {
  case PROP_BOARD:
    gtk_box_prepend(self->main_content, g_value_get_object(value));
    break;
  case PROP_CONTROLS:
    gtk_box_append(self->main_column, g_value_get_object(value));
    break;
  case PROP_CARDS:
    self->cards = g_value_get_object(value);
    gtk_box_append(self->side_content, self->cards);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static int
find_main_width(HanoiLearnLayout *self, int width)
{
  int least = 0;

  gtk_widget_measure(GTK_WIDGET(self->main_column), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                     NULL, NULL);
  return MAX(least,
             gtk_widget_get_visible(self->side_frame) ? (int) (width * (1 - CARDS_SHARE)) : width);
}

static GtkSizeRequestMode
hanoi_learn_layout_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The cards ask for no width, or the window could never become narrow enough to stack them. */
static void
hanoi_learn_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  HanoiLearnLayout *self = HANOI_LEARN_LAYOUT(widget);
  const gboolean has_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;

  gtk_widget_measure(GTK_WIDGET(self->main_column), orientation,
                     has_width ? find_main_width(self, for_size) : -1, minimum, natural, NULL,
                     NULL);
}

static void
hanoi_learn_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiLearnLayout *self = HANOI_LEARN_LAYOUT(widget);
  const gboolean is_mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  const int main_width = find_main_width(self, width);
  int side = 0;

  gtk_widget_size_allocate(
      GTK_WIDGET(self->main_column),
      &(GtkAllocation){is_mirrored ? width - main_width : 0, 0, main_width, height}, -1);
  if (!gtk_widget_get_visible(self->side_frame))
    return;

  gtk_widget_measure(self->side_frame, GTK_ORIENTATION_HORIZONTAL, -1, &side, NULL, NULL, NULL);
  side = MAX(side, width - main_width);
  gtk_widget_size_allocate(self->side_frame,
                           &(GtkAllocation){is_mirrored ? 0 : main_width, 0, side, height}, -1);
}

static void
hanoi_learn_layout_dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_learn_layout_parent_class)->dispose(object);
}

static void
hanoi_learn_layout_class_init(HanoiLearnLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  G_OBJECT_CLASS(klass)->set_property = hanoi_learn_layout_set_property;
  G_OBJECT_CLASS(klass)->dispose = hanoi_learn_layout_dispose;
  widget_class->get_request_mode = hanoi_learn_layout_get_request_mode;
  widget_class->measure = hanoi_learn_layout_measure;
  widget_class->size_allocate = hanoi_learn_layout_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);

  props[PROP_BOARD] = g_param_spec_object("board", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_CONTROLS] = g_param_spec_object("controls", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_CARDS] = g_param_spec_object("cards", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, props);

  resized_signal = g_signal_new("resized", HANOI_TYPE_LEARN_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static gboolean
emit_resized(GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  g_signal_emit(self, resized_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Widgets must not change while they are being placed, so this waits for the next frame. */
static void
on_frame_resized(GtkWidget *self)
{
  gtk_widget_add_tick_callback(self, emit_resized, NULL, NULL);
}

static GtkWidget *
new_frame(GtkBox **content)
{
  *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  return g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hexpand", TRUE, "vexpand", TRUE, "focusable", FALSE, "child",
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", *content, NULL), NULL);
}

static void
hanoi_learn_layout_init(HanoiLearnLayout *self)
{
  self->main_column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  self->main_frame = new_frame(&self->main_content);
  self->side_frame = new_frame(&self->side_content);
  gtk_widget_set_can_focus(self->main_frame, FALSE);

  /* In a low window only the scroll bar tells that there are cards below the board. */
  gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(self->main_frame), FALSE);
  g_signal_connect_object(
      gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->main_frame)),
      "notify::page-size", G_CALLBACK(on_frame_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(
      gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->main_frame)),
      "notify::page-size", G_CALLBACK(on_frame_resized), self, G_CONNECT_SWAPPED);
  gtk_box_append(self->main_column, self->main_frame);
  gtk_widget_set_parent(GTK_WIDGET(self->main_column), GTK_WIDGET(self));
  gtk_widget_set_parent(self->side_frame, GTK_WIDGET(self));
}

void
hanoi_learn_layout_set_stacked(HanoiLearnLayout *self, gboolean is_stacked)
{
  GtkBox *from = GTK_BOX(gtk_widget_get_parent(self->cards));
  GtkBox *to = is_stacked ? self->main_content : self->side_content;

  if (from == to)
    return;

  g_autoptr(GtkWidget) cards = g_object_ref(self->cards);
  GtkRoot *root = gtk_widget_get_root(cards);
  GtkWidget *focus = root && gtk_widget_get_focus_child(cards) ? gtk_root_get_focus(root) : NULL;

  if (focus)
    gtk_root_set_focus(root, NULL);
  gtk_box_remove(from, cards);
  gtk_box_append(to, cards);
  gtk_widget_set_visible(self->side_frame, !is_stacked);
  hanoi_style_set_class(GTK_WIDGET(self), "stacked", is_stacked);

  /* A frame with nothing to focus would swallow Tab. */
  gtk_widget_set_can_focus(self->main_frame, is_stacked);
  if (focus)
    gtk_widget_grab_focus(focus);
}

void
hanoi_learn_layout_scroll_to_top(HanoiLearnLayout *self)
{
  GtkWidget *const frames[] = {self->main_frame, self->side_frame};

  for (guint i = 0; i < G_N_ELEMENTS(frames); i++)
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(frames[i])),
                             0);
}
