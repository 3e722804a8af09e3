#include "hanoi-arranger.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-announcer.h"
#include "hanoi-messages.h"
#include "hanoi-paint-marks.h"
#include "hanoi-puzzle-text.h"
#include "hanoi-style.h"

/* The size is the same for any discs and pegs, so that the rows below never move under the pointer.
 * The heights follow the text size. */
#define LEAST_WIDTH 122
#define HEIGHT 148
#define FOOTER_HEIGHT 18
#define LEAST_LEVELS 5

struct _HanoiArranger {
  GtkWidget parent_instance;

  HanoiPosition position;
  guint disc;       /* the one that keys move */
  gboolean is_held; /* it was clicked, and the next click says where it goes */
  gboolean is_carried;
  HanoiPoint pointer; /* while it is carried */
};

G_DEFINE_FINAL_TYPE(HanoiArranger, hanoi_arranger, GTK_TYPE_WIDGET)

static guint arranged_signal;

/* A miniature's, with room below it for the pegs' numbers. */
static HanoiGeometry
compute_geometry(HanoiArranger *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const guint n_discs = self->position.n_discs;
  const int footer = (int) (FOOTER_HEIGHT * hanoi_style_get_text_scale(widget));
  HanoiGeometry geometry = hanoi_geometry_compute_miniature(
      self->position.n_pegs, n_discs, MAX(n_discs, LEAST_LEVELS), gtk_widget_get_width(widget),
      gtk_widget_get_height(widget) - footer);

  geometry.bottom += footer;
  return geometry;
}

static guint
present_peg(HanoiArranger *self)
{
  return hanoi_position_peg_of(&self->position, self->disc);
}

static gboolean
shows_choice(HanoiArranger *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  return self->is_held ||
         (gtk_widget_has_focus(widget) &&
          gtk_widget_has_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), "keyboard"));
}

static void
paint_base(cairo_t *cr, const HanoiBrush *brush)
{
  const HanoiGeometry *geometry = brush->geometry;
  const double y = geometry->floor + geometry->plinth_height / 2.0;
  const double footer = geometry->bottom - geometry->floor - geometry->plinth_height;

  for (guint peg = 0; peg < geometry->n_pegs; peg++) {
    const HanoiPoint label = {hanoi_geometry_slot(geometry, peg, 0).x,
                              geometry->bottom - footer / 2};

    hanoi_paint_rod(cr, brush, peg);
    hanoi_paint_set_color(cr, brush->palette->dim_text);
    hanoi_paint_number(cr, brush, peg + 1, label, 0.62 * footer, PANGO_WEIGHT_BOLD);
  }
  cairo_new_path(cr);
  cairo_move_to(cr, geometry->left + geometry->plinth_height / 2.0, y);
  cairo_line_to(
      cr, hanoi_geometry_column_left(geometry, geometry->n_pegs) - geometry->plinth_height / 2.0,
      y);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, geometry->plinth_height);
  hanoi_paint_set_color(cr, brush->palette->plinth);
  cairo_stroke(cr);
}

static void
hanoi_arranger_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiArranger *self = HANOI_ARRANGER(widget);
  const HanoiGeometry geometry = compute_geometry(self);
  const HanoiBrush brush = hanoi_brush_for_widget(widget, &geometry);
  const float reach = (float) geometry.column_width;
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot,
      &GRAPHENE_RECT_INIT(-reach, -reach, (float) gtk_widget_get_width(widget) + 2 * reach,
                          (float) geometry.bottom + 2 * reach));
  HanoiPosition shown = self->position;
  guint heights[HANOI_MAX_PEGS] = {0};
  HanoiPoint chosen = {0};

  /* The other discs make room where a carried one would land. */
  if (self->is_carried)
    hanoi_position_apply(&shown, (HanoiMove){self->disc, present_peg(self),
                                             hanoi_geometry_peg_at(&geometry, self->pointer.x)});

  paint_base(cr, &brush);
  for (guint disc = shown.n_discs; disc >= 1; disc--) {
    const guint peg = hanoi_position_peg_of(&shown, disc);
    const HanoiPoint slot = hanoi_geometry_slot(&geometry, peg, heights[peg]++);

    if (disc == self->disc)
      chosen = slot;
    else
      hanoi_paint_disc(cr, &brush, disc, slot);
  }
  if (self->is_carried)
    hanoi_paint_landing(cr, &brush, self->disc, chosen);
  else if (shows_choice(self))
    hanoi_paint_ring(cr, &brush, self->disc, chosen);
  hanoi_paint_disc(cr, &brush, self->disc, self->is_carried ? self->pointer : chosen);
  cairo_destroy(cr);
}

static void
hanoi_arranger_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? LEAST_WIDTH
                            : (int) (HEIGHT * sqrt(hanoi_style_get_text_scale(widget)));
}

static void
describe(HanoiArranger *self)
{
  g_autofree char *description = hanoi_message_join(
      hanoi_puzzle_text_position(&self->position),
      g_strdup(_("Up and Down choose a disc. Left, Right or a peg’s number moves it.")));

  hanoi_announcer_describe(GTK_WIDGET(self), description);
}

static void
let_go(HanoiArranger *self)
{
  self->is_held = self->is_carried = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
say_place(HanoiArranger *self)
{
  g_autofree char *text =
      g_strdup_printf(_("Disc %u is on peg %u."), self->disc, present_peg(self) + 1);

  hanoi_announcer_say(GTK_WIDGET(self), text);
}

static void
choose(HanoiArranger *self, guint disc)
{
  self->disc = CLAMP(disc, 1, self->position.n_discs);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  say_place(self);
}

static void
put(HanoiArranger *self, int peg)
{
  const guint from = present_peg(self);

  let_go(self);
  if (peg < 0 || peg >= (int) self->position.n_pegs || peg == (int) from) {
    say_place(self);
    return;
  }
  hanoi_position_apply(&self->position, (HanoiMove){self->disc, from, peg});
  describe(self);
  g_signal_emit(self, arranged_signal, 0, self->disc);
}

/* A digit counts in any shift state, for AZERTY. */
static int
find_numbered_peg(GdkEvent *event)
{
  guint shifted = 0;

  gdk_display_translate_key(gdk_event_get_display(event), gdk_key_event_get_keycode(event),
                            GDK_SHIFT_MASK, (int) gdk_key_event_get_layout(event), &shifted, NULL,
                            NULL, NULL);

  const int typed = g_unichar_digit_value(gdk_keyval_to_unicode(gdk_key_event_get_keyval(event)));
  const int number = typed >= 0 ? typed : g_unichar_digit_value(gdk_keyval_to_unicode(shifted));

  return number > 0 ? number - 1 : HANOI_NO_PEG;
}

static gboolean
on_key_pressed(HanoiArranger *self, guint keyval, guint keycode, GdkModifierType state,
               GtkEventController *controller)
{
  const int peg = find_numbered_peg(gtk_event_controller_get_current_event(controller));

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
    choose(self, self->disc - 1);
  else if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
    choose(self, self->disc + 1);
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)
    put(self, (int) present_peg(self) - 1);
  else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
    put(self, (int) present_peg(self) + 1);
  else if (peg != HANOI_NO_PEG)
    put(self, peg);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The disc of that column that is nearest to @point, so that small discs are easy to hit. 0 if
 * there is none. */
static guint
find_disc(HanoiArranger *self, HanoiPoint point)
{
  const HanoiGeometry geometry = compute_geometry(self);
  const int peg = hanoi_geometry_peg_at(&geometry, point.x);
  guint8 discs[HANOI_MAX_DISCS];
  const int count =
      peg == HANOI_NO_PEG ? 0 : (int) hanoi_position_list(&self->position, peg, discs);
  const int level = (int) ((geometry.floor - point.y) / geometry.disc_height);

  return count > 0 ? discs[CLAMP(level, 0, count - 1)] : 0;
}

static HanoiPoint
find_press(GtkGestureDrag *drag)
{
  HanoiPoint press = {0};

  gtk_gesture_drag_get_start_point(drag, &press.x, &press.y);
  return press;
}

/* Only a sideways drag carries a disc, so that a finger can still scroll the dialog from here. */
static void
on_drag_update(HanoiArranger *self, double dx, double dy, GtkGestureDrag *drag)
{
  const HanoiGeometry geometry = compute_geometry(self);
  const HanoiPoint press = find_press(drag);

  if (!self->is_carried) {
    if (!gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int) dx, 0) || !find_disc(self, press))
      return;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->disc = find_disc(self, press);
    self->is_carried = TRUE;
  }
  self->pointer.x = CLAMP(press.x + dx, geometry.left,
                          hanoi_geometry_column_left(&geometry, geometry.n_pegs) - 1);
  self->pointer.y = CLAMP(press.y + dy, 0, geometry.floor);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
click(HanoiArranger *self, int peg, guint disc)
{
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (self->is_held && (peg != (int) present_peg(self) || disc == self->disc)) {
    put(self, peg);
  } else if (disc != 0) {
    self->is_held = TRUE;
    choose(self, disc);
  }
}

/* Also follows "cancel", after which nothing is carried. GtkGestureClick would take the end of any
 * drag for a click. */
static void
on_drag_end(HanoiArranger *self, double dx, double dy, GtkGestureDrag *drag)
{
  const HanoiGeometry geometry = compute_geometry(self);
  const HanoiPoint press = find_press(drag);

  if (self->is_carried)
    put(self, hanoi_geometry_peg_at(&geometry, self->pointer.x));
  else if (!gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int) dx, (int) dy))
    click(self, hanoi_geometry_peg_at(&geometry, press.x), find_disc(self, press));
}

static void
hanoi_arranger_class_init(HanoiArrangerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = hanoi_arranger_snapshot;
  widget_class->measure = hanoi_arranger_measure;
  gtk_widget_class_set_css_name(widget_class, "arranger");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  arranged_signal = g_signal_new("arranged", HANOI_TYPE_ARRANGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
hanoi_arranger_init(HanoiArranger *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkGesture *drag = gtk_gesture_drag_new();

  self->position = hanoi_position_tower(3, 1, 0);
  self->disc = 1;
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_cursor_from_name(widget, "pointer");
  hanoi_style_watch(widget);

  g_signal_connect(self, "notify::has-focus", G_CALLBACK(let_go), NULL);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(let_go), self);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

void
hanoi_arranger_show(HanoiArranger *self, const HanoiPosition *position)
{
  if (!hanoi_position_equal(position, &self->position))
    let_go(self);
  self->position = *position;
  self->disc = MIN(self->disc, position->n_discs);
  describe(self);
}

const HanoiPosition *
hanoi_arranger_get_position(HanoiArranger *self)
{
  return &self->position;
}
