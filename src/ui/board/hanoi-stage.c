#include "hanoi-stage.h"

#include <adwaita.h>
#include <math.h>

#include "hanoi-backdrop.h"
#include "hanoi-compat.h"
#include "hanoi-peg-view.h"
#include "hanoi-style.h"

#define LIFT_MS 140

typedef enum {
  LOOSE_LIFTED,
  LOOSE_CARRIED,
  LOOSE_LANDING,
} LooseState;

struct _HanoiStage {
  GtkWidget parent_instance;

  HanoiPegView *pegs[HANOI_MAX_PEGS];
  GtkWidget *labels[HANOI_MAX_PEGS];
  GtkWidget *directions;
  GtkWidget *loose_view; /* small, so that the board stays still while it flies */

  const HanoiRules *rules;
  HanoiPosition position;
  HanoiGeometry geometry;
  int landing_peg;

  guint loose_disc;
  LooseState loose_state;
  HanoiPoint carried_to;

  AdwAnimation *animation;
  HanoiPoint flight_start;
  gboolean flight_over_the_rods;
  double progress; /* 1 at rest */
};

G_DEFINE_FINAL_TYPE(HanoiStage, hanoi_stage, GTK_TYPE_WIDGET)

/* Where the top disc of @peg rests. */
static HanoiPoint
top_slot(HanoiStage *self, guint peg)
{
  return hanoi_geometry_slot(&self->geometry, peg, hanoi_position_height(&self->position, peg) - 1);
}

static HanoiPoint
locate_loose_disc(HanoiStage *self)
{
  if (self->loose_state == LOOSE_CARRIED)
    return self->carried_to;

  const guint peg = hanoi_position_peg_of(&self->position, self->loose_disc);
  const HanoiFlight flight = {
      self->flight_start,
      self->loose_state == LOOSE_LIFTED ? hanoi_geometry_hover(&self->geometry, peg)
                                        : top_slot(self, peg),
      self->flight_over_the_rods,
  };

  return self->progress < 1 ? hanoi_geometry_fly(&self->geometry, &flight, self->progress)
                            : flight.to;
}

static void
update_views(HanoiStage *self)
{
  const guint64 loose = self->loose_disc ? G_GUINT64_CONSTANT(1) << (self->loose_disc - 1) : 0;

  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++)
    hanoi_peg_view_show(self->pegs[peg], self->position.stacks[peg] & ~loose,
                        peg == self->landing_peg ? self->loose_disc : 0);

  gtk_widget_set_child_visible(self->loose_view, self->loose_disc != 0);
  gtk_widget_queue_draw(self->loose_view);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
on_progress(double progress, gpointer data)
{
  HanoiStage *self = data;

  self->progress = progress;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_flight_done(HanoiStage *self)
{
  if (self->loose_state == LOOSE_LANDING) {
    self->loose_disc = 0;
    update_views(self);
  }
}

static void
end_flight(HanoiStage *self)
{
  if (hanoi_stage_is_animating(self))
    adw_animation_skip(self->animation);
}

/* Takes the top disc of @peg from wherever it is now. Any other loose disc is at once at rest. */
static void
take_disc(HanoiStage *self, guint peg, LooseState state)
{
  const guint disc = hanoi_position_top(&self->position, peg);
  const gboolean is_loose = disc == self->loose_disc;

  self->flight_start = is_loose ? locate_loose_disc(self) : top_slot(self, peg);
  self->flight_over_the_rods = !is_loose || self->loose_state != LOOSE_CARRIED;
  self->loose_disc = disc;
  self->loose_state = state;
}

static void
fly(HanoiStage *self, guint milliseconds)
{
  update_views(self);
  adw_animation_reset(self->animation);
  adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation), milliseconds);
  if (milliseconds > 0 && hanoi_compat_wants_motion(GTK_WIDGET(self)))
    adw_animation_play(self->animation);
  else
    adw_animation_skip(self->animation);
}

/* Through a bitmap, since GTK only records the drawing and would shade it again for each frame. */
static void
draw_loose_disc(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiStage *self = data;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), &self->geometry);
  const HanoiPoint centre = {width / 2.0, height / 2.0};
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  cairo_surface_t *bitmap =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale(bitmap, scale, scale);

  cairo_t *on_bitmap = cairo_create(bitmap);

  hanoi_paint_disc(on_bitmap, &brush, self->loose_disc, centre);
  if (self->loose_state != LOOSE_LANDING)
    hanoi_paint_ring(on_bitmap, &brush, self->loose_disc, centre);
  cairo_destroy(on_bitmap);
  cairo_set_source_surface(cr, bitmap, 0, 0);
  cairo_paint(cr);
  cairo_surface_destroy(bitmap);
}

static void
draw_directions(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiStage *self = data;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), &self->geometry);

  cairo_translate(cr, -self->geometry.left, 0);
  hanoi_paint_directions(cr, &brush, self->rules);
}

static int
directions_height(HanoiStage *self)
{
  return hanoi_rules_limit_directions(self->rules) ? HANOI_DIRECTIONS_HEIGHT : 0;
}

static int
measure_labels(HanoiStage *self, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (guint peg = 0; peg < self->position.n_pegs; peg++) {
    int size = 0;

    gtk_widget_measure(self->labels[peg], orientation, for_size, &size, NULL, NULL, NULL);
    largest = MAX(largest, size);
  }
  return largest;
}

/* Labels wrap in narrow columns, so the footer's height depends on the board's @width. */
static HanoiContents
measure_contents(HanoiStage *self, int width, int height)
{
  HanoiContents contents = {
      .n_pegs = self->position.n_pegs,
      .n_discs = self->position.n_discs,
      .label_width = measure_labels(self, GTK_ORIENTATION_HORIZONTAL, -1),
  };

  contents.footer_height = directions_height(self) +
                           measure_labels(self, GTK_ORIENTATION_VERTICAL, contents.label_width);

  const int column = hanoi_geometry_compute(&contents, width, height).column_width;

  contents.footer_height =
      directions_height(self) + measure_labels(self, GTK_ORIENTATION_VERTICAL, column);
  return contents;
}

static GtkSizeRequestMode
hanoi_stage_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_stage_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int width =
      orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : G_MAXINT16;
  const HanoiContents contents = measure_contents(HANOI_STAGE(widget), width, 0);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? hanoi_geometry_minimum_width(&contents)
                            : hanoi_geometry_minimum_height(&contents);
}

static void
place(gpointer child, int x, int y, int width, int height)
{
  int least = 0;

  /* GTK wants every child measured before it is placed. */
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, MAX(height, least)}, -1);
}

/* It stays in the corner, and is shifted when it is drawn: placing it anew for each frame would
 * have GTK lay out the window, and ask the display server about the monitor. */
static void
place_loose_disc(HanoiStage *self)
{
  const int reach = hanoi_paint_ring_reach(&self->geometry);

  place(self->loose_view, 0, 0,
        hanoi_geometry_disc_width(&self->geometry, self->loose_disc) + 2 * reach,
        self->geometry.disc_height + 2 * reach);
}

static void
hanoi_stage_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiStage *self = HANOI_STAGE(widget);
  const HanoiContents contents = measure_contents(self, width, height);
  const HanoiGeometry geometry = hanoi_geometry_compute(&contents, width, height);
  const int footer = geometry.floor + geometry.plinth_height;

  if (memcmp(&geometry, &self->geometry, sizeof geometry) != 0) {
    self->geometry = geometry;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      gtk_widget_queue_draw(child);
    gtk_widget_queue_draw(widget);
  }

  for (guint peg = 0; peg < geometry.n_pegs; peg++) {
    const int left = hanoi_geometry_column_left(&geometry, peg);

    place(self->pegs[peg], left, geometry.rod_top, geometry.column_width,
          geometry.floor - geometry.rod_top);
    place(self->labels[peg], left, footer + directions_height(self), geometry.column_width, 0);
  }
  if (directions_height(self) > 0)
    place(self->directions, geometry.left, footer, geometry.column_width * (int) geometry.n_pegs,
          directions_height(self));
  if (self->loose_disc != 0)
    place_loose_disc(self);
}

static void
hanoi_stage_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiStage *self = HANOI_STAGE(widget);

  hanoi_backdrop_snapshot(snapshot, &self->geometry, hanoi_style_get_palette());
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != self->loose_view;
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_snapshot_child(widget, child, snapshot);

  if (self->loose_disc != 0) {
    const HanoiPoint centre = locate_loose_disc(self);
    const double x = centre.x - gtk_widget_get_width(self->loose_view) / 2.0;
    const double y = centre.y - gtk_widget_get_height(self->loose_view) / 2.0;

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float) round(x), (float) round(y)));
    gtk_widget_snapshot_child(widget, self->loose_view, snapshot);
  }
}

static void
hanoi_stage_dispose(GObject *object)
{
  HanoiStage *self = HANOI_STAGE(object);
  GtkWidget *child = NULL;

  if (self->animation)
    end_flight(self);
  g_clear_object(&self->animation);
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_stage_parent_class)->dispose(object);
}

static void
hanoi_stage_class_init(HanoiStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_stage_dispose;
  widget_class->get_request_mode = hanoi_stage_get_request_mode;
  widget_class->measure = hanoi_stage_measure;
  widget_class->size_allocate = hanoi_stage_size_allocate;
  widget_class->snapshot = hanoi_stage_snapshot;

  gtk_widget_class_set_css_name(widget_class, "stage");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static GtkWidget *
add_drawing(HanoiStage *self, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *area = gtk_drawing_area_new();

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
  hanoi_style_watch(area);
  gtk_widget_set_parent(area, GTK_WIDGET(self));
  return area;
}

static void
hanoi_stage_init(HanoiStage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const HanoiPuzzle puzzle =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), HANOI_DEFAULT_DISCS);

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    self->pegs[peg] = hanoi_peg_view_new(&self->geometry, peg);
    self->labels[peg] =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(self->labels[peg], "small-heading");
    gtk_widget_set_parent(GTK_WIDGET(self->pegs[peg]), widget);
    gtk_widget_set_parent(self->labels[peg], widget);
  }
  self->directions = add_drawing(self, draw_directions);
  self->loose_view = add_drawing(self, draw_loose_disc);

  self->animation = adw_timed_animation_new(
      widget, 0, 1, HANOI_FLIGHT_MS, adw_callback_animation_target_new(on_progress, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_EASE_IN_OUT_SINE);
  g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_flight_done), self);

  gtk_widget_set_can_target(widget, FALSE);
  hanoi_style_watch(widget);
  hanoi_stage_show(self, &puzzle, &puzzle.start, HANOI_PEGS_NUMBERED);
}

void
hanoi_stage_show(HanoiStage *self, const HanoiPuzzle *puzzle, const HanoiPosition *position,
                 HanoiPegNaming naming)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  const HanoiRules *rules = puzzle->rules;

  end_flight(self);
  self->rules = rules;
  self->position = *position;
  self->loose_disc = 0;
  self->landing_peg = HANOI_NO_PEG;

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    g_autofree char *label = g_strjoin(" · ", hanoi_message_peg_symbol(peg, naming),
                                       hanoi_message_peg_role(puzzle, peg), NULL);

    gtk_label_set_text(GTK_LABEL(self->labels[peg]), label);
    hanoi_style_set_class(self->labels[peg], "home", (int) peg == hanoi_puzzle_home(puzzle));
    gtk_widget_set_visible(self->labels[peg], peg < rules->n_pegs);
    gtk_widget_set_visible(GTK_WIDGET(self->pegs[peg]), peg < rules->n_pegs);
  }
  gtk_widget_set_visible(self->directions, hanoi_rules_limit_directions(rules));
  gtk_widget_queue_draw(self->directions);
  gtk_widget_queue_resize(GTK_WIDGET(self));
  update_views(self);
}

void
hanoi_stage_move(HanoiStage *self, HanoiMove move, guint milliseconds)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  take_disc(self, move.from, LOOSE_LANDING);
  hanoi_position_apply(&self->position, move);
  self->landing_peg = HANOI_NO_PEG;
  fly(self, self->flight_over_the_rods ? milliseconds : LIFT_MS);
}

void
hanoi_stage_lift(HanoiStage *self, int peg, int landing_peg)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  const gboolean holds_disc = self->loose_disc != 0 && self->loose_state != LOOSE_LANDING;

  self->landing_peg = landing_peg;
  if (peg != HANOI_NO_PEG)
    take_disc(self, peg, LOOSE_LIFTED);
  else if (holds_disc)
    take_disc(self, hanoi_position_peg_of(&self->position, self->loose_disc), LOOSE_LANDING);
  else
    return;
  fly(self, LIFT_MS);
}

void
hanoi_stage_carry(HanoiStage *self, HanoiPoint point)
{
  g_return_if_fail(HANOI_IS_STAGE(self));
  g_return_if_fail(self->loose_disc != 0 && self->loose_state != LOOSE_LANDING);

  end_flight(self);
  self->loose_state = LOOSE_CARRIED;
  self->carried_to = point;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const HanoiGeometry *
hanoi_stage_get_geometry(HanoiStage *self)
{
  return &self->geometry;
}

guint
hanoi_stage_get_loose_disc(HanoiStage *self)
{
  return self->loose_disc;
}

gboolean
hanoi_stage_is_animating(HanoiStage *self)
{
  return adw_animation_get_state(self->animation) == ADW_ANIMATION_PLAYING;
}
