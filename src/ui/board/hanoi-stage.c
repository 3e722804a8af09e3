#include "hanoi-stage.h"

#include <adwaita.h>

#include "hanoi-backdrop.h"
#include "hanoi-compat.h"
#include "hanoi-footer.h"
#include "hanoi-loose-disc.h"
#include "hanoi-paint-marks.h"
#include "hanoi-peg-view.h"
#include "hanoi-style.h"

#define LIFT_MS 140
#define REFUSAL_MS 1100

typedef enum {
  LOOSE_LIFTED,
  LOOSE_CARRIED,
  LOOSE_LANDING,
} LooseState;

struct _HanoiStage {
  GtkWidget parent_instance;

  HanoiBackdrop *backdrop;
  HanoiPegView *pegs[HANOI_MAX_PEGS];
  HanoiFooter *footer;
  GtkWidget *arrows;
  HanoiLooseDisc *loose_view;

  HanoiPuzzle puzzle;
  HanoiPosition position;
  HanoiPegNaming naming;
  GStrv names;
  HanoiGeometry geometry;

  HanoiMarks marks;
  int landing_peg;
  int highlighted_peg;
  int refused_peg;
  guint refusal_timer;
  gboolean is_celebrating;

  guint loose_disc;
  LooseState loose_state;
  HanoiPoint carried_to;
  int peg_below; /* the carried disc */
  gboolean may_land;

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
  const HanoiMarks *marks = &self->marks;
  const guint loose = self->loose_disc;
  const int home = hanoi_puzzle_home(&self->puzzle);
  const int below =
      loose != 0 && self->loose_state == LOOSE_CARRIED ? self->peg_below : HANOI_NO_PEG;

  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    const guint64 stack = self->position.stacks[peg] & ~hanoi_discs_only(loose);
    const HanoiPegPicture picture = {
        .stack = stack,
        .goal = home == HANOI_NO_PEG ? self->puzzle.goal.stacks[peg] : 0,
        .bracketed = marks->bracketed & stack,
        .quieted = marks->quieted & stack,
        .outlined = marks->outlined[peg],
        .ringed_disc = hanoi_discs_contain(stack, marks->ringed_disc) ? marks->ringed_disc : 0,
        .landing = peg == self->landing_peg || peg == below ? loose : 0,
        .is_crossed = peg == self->refused_peg || (peg == below && !self->may_land),
        .is_home = peg == home,
    };

    hanoi_peg_view_show(self->pegs[peg], &picture);
  }

  const gboolean is_ringed = self->loose_state != LOOSE_LANDING || loose == marks->ringed_disc;

  hanoi_loose_disc_show(
      self->loose_view,
      (HanoiLooseLook){loose, is_ringed, hanoi_discs_contain(marks->quieted, loose)});
  gtk_widget_set_child_visible(self->arrows, marks->made.disc != 0 || marks->better.disc != 0 ||
                                                 marks->has_illegal);
  hanoi_backdrop_light(self->backdrop, below, self->highlighted_peg);
  hanoi_backdrop_set_sunrise(self->backdrop, self->is_celebrating && loose == 0);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
end_refusal(HanoiStage *self)
{
  g_clear_handle_id(&self->refusal_timer, g_source_remove);
  self->refused_peg = HANOI_NO_PEG;
}

static void
on_refusal_over(gpointer self)
{
  end_refusal(self);
  update_views(self);
}

/* Forgets all that was true only of the last position. */
static void
leave_position(HanoiStage *self)
{
  end_refusal(self);
  self->marks = (HanoiMarks){0};
  self->landing_peg = HANOI_NO_PEG;
  self->is_celebrating = FALSE;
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

static void
draw_arrows(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiStage *self = data;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), &self->geometry);

  hanoi_paint_arrows(cr, &brush, &self->marks);
}

static int
measure_child(gpointer child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* Labels wrap in narrow columns, so the footer's height depends on the board's @width. */
static HanoiContents
measure_contents(HanoiStage *self, int width, int height)
{
  const int n_pegs = (int) self->position.n_pegs;
  HanoiContents contents = {
      .n_pegs = n_pegs,
      .n_discs = self->position.n_discs,
      .label_width = measure_child(self->footer, GTK_ORIENTATION_HORIZONTAL, -1) / n_pegs,
  };

  /* First for the narrowest columns, then for those that this leaves room for. */
  for (int pass = 0; pass < 2; pass++) {
    const int column = hanoi_geometry_compute(&contents, pass * width, height).column_width;

    contents.footer_height = measure_child(self->footer, GTK_ORIENTATION_VERTICAL, column * n_pegs);
  }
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

/* GTK wants every child measured before it is placed. */
static void
place(gpointer child, GdkRectangle area)
{
  const int least = measure_child(child, GTK_ORIENTATION_VERTICAL, area.width);

  area.height = MAX(area.height, least);
  gtk_widget_size_allocate(child, &area, -1);
}

static void
hanoi_stage_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiStage *self = HANOI_STAGE(widget);
  const HanoiContents contents = measure_contents(self, width, height);
  const HanoiGeometry geometry = hanoi_geometry_compute(&contents, width, height);

  if (memcmp(&geometry, &self->geometry, sizeof geometry) != 0) {
    self->geometry = geometry;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      gtk_widget_queue_draw(child);
    gtk_widget_queue_draw(widget);
  }

  place(self->backdrop, (GdkRectangle){0, 0, width, height});
  for (guint peg = 0; peg < geometry.n_pegs; peg++)
    place(self->pegs[peg], hanoi_peg_view_get_area(self->pegs[peg]));
  place(self->footer, (GdkRectangle){geometry.left, geometry.floor + geometry.plinth_height,
                                     geometry.column_width * (int) geometry.n_pegs, 0});
  place(self->arrows, (GdkRectangle){0, 0, width, geometry.rod_top});
  if (self->loose_disc != 0)
    place(self->loose_view, hanoi_loose_disc_get_area(self->loose_view));
}

static void
hanoi_stage_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiStage *self = HANOI_STAGE(widget);

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != GTK_WIDGET(self->loose_view);
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_snapshot_child(widget, child, snapshot);
  if (self->loose_disc != 0)
    hanoi_loose_disc_snapshot_at(self->loose_view, snapshot, locate_loose_disc(self));
}

static void
hanoi_stage_dispose(GObject *object)
{
  HanoiStage *self = HANOI_STAGE(object);
  GtkWidget *child = NULL;

  if (self->animation)
    end_flight(self);
  g_clear_object(&self->animation);
  end_refusal(self);
  g_clear_pointer(&self->names, g_strfreev);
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

static gpointer
add_child(HanoiStage *self, gpointer child)
{
  gtk_widget_set_parent(child, GTK_WIDGET(self));
  return child;
}

static void
hanoi_stage_init(HanoiStage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const HanoiPuzzle puzzle =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), HANOI_DEFAULT_DISCS);

  self->highlighted_peg = HANOI_NO_PEG;
  self->backdrop = add_child(self, hanoi_backdrop_new(&self->geometry));
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    self->pegs[peg] = add_child(self, hanoi_peg_view_new(&self->geometry, peg));
  self->footer = add_child(self, hanoi_footer_new(&self->geometry));
  self->arrows = add_child(self, gtk_drawing_area_new());
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->arrows), draw_arrows, self, NULL);
  hanoi_style_watch(self->arrows);
  self->loose_view = add_child(self, hanoi_loose_disc_new(&self->geometry));

  self->animation = adw_timed_animation_new(
      widget, 0, 1, HANOI_FLIGHT_MS, adw_callback_animation_target_new(on_progress, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_EASE_IN_OUT_SINE);
  g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_flight_done), self);

  gtk_widget_set_can_target(widget, FALSE);
  hanoi_stage_show(self, &puzzle, &puzzle.start, HANOI_PEGS_NUMBERED);
}

void
hanoi_stage_show(HanoiStage *self, const HanoiPuzzle *puzzle, const HanoiPosition *position,
                 HanoiPegNaming naming)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  end_flight(self);
  leave_position(self);
  self->puzzle = *puzzle;
  self->position = *position;
  self->naming = naming;
  self->loose_disc = 0;

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    gtk_widget_set_visible(GTK_WIDGET(self->pegs[peg]), peg < position->n_pegs);
  hanoi_footer_show(self->footer, puzzle, naming, (const char *const *) self->names);
  gtk_widget_queue_resize(GTK_WIDGET(self));
  update_views(self);
}

void
hanoi_stage_move(HanoiStage *self, HanoiMove move, guint milliseconds)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  take_disc(self, move.from, LOOSE_LANDING);
  hanoi_position_apply(&self->position, move);
  leave_position(self);
  fly(self, self->flight_over_the_rods ? milliseconds : LIFT_MS);
}

void
hanoi_stage_mark(HanoiStage *self, const HanoiMarks *marks)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  self->marks = marks ? *marks : (HanoiMarks){0};
  gtk_widget_queue_draw(self->arrows);
  update_views(self);
}

void
hanoi_stage_name_pegs(HanoiStage *self, const char *const *names)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  g_strfreev(self->names);
  self->names = g_strdupv((char **) names);
  hanoi_footer_show(self->footer, &self->puzzle, self->naming, names);
}

void
hanoi_stage_highlight_peg(HanoiStage *self, int peg)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  self->highlighted_peg = peg;
  update_views(self);
}

void
hanoi_stage_lift(HanoiStage *self, int peg, int landing_peg)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  const gboolean holds_disc = self->loose_disc != 0 && self->loose_state != LOOSE_LANDING;

  end_refusal(self);
  self->landing_peg = landing_peg;
  if (peg != HANOI_NO_PEG)
    take_disc(self, peg, LOOSE_LIFTED);
  else if (holds_disc)
    take_disc(self, hanoi_position_peg_of(&self->position, self->loose_disc), LOOSE_LANDING);

  if (peg != HANOI_NO_PEG || holds_disc)
    fly(self, LIFT_MS);
  else
    update_views(self);
}

void
hanoi_stage_carry(HanoiStage *self, HanoiPoint point, gboolean may_land)
{
  g_return_if_fail(HANOI_IS_STAGE(self));
  g_return_if_fail(self->loose_disc != 0 && self->loose_state != LOOSE_LANDING);

  end_flight(self);
  self->loose_state = LOOSE_CARRIED;
  self->carried_to = point;
  self->peg_below = hanoi_stage_peg_at(self, point.x, point.y);
  self->may_land = may_land;
  update_views(self);
}

void
hanoi_stage_refuse(HanoiStage *self, guint peg)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  end_refusal(self);
  self->refused_peg = (int) peg;
  self->refusal_timer = g_timeout_add_once(REFUSAL_MS, on_refusal_over, self);
  update_views(self);
  if (self->loose_disc != 0 && self->loose_state == LOOSE_LIFTED)
    hanoi_loose_disc_shake(self->loose_view);
}

void
hanoi_stage_celebrate(HanoiStage *self)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  self->is_celebrating = TRUE;
  update_views(self);
}

int
hanoi_stage_peg_at(HanoiStage *self, double x, double y)
{
  const int peg = hanoi_geometry_peg_at(&self->geometry, x);

  /* The geometry is a frame behind a change of rules. */
  return gtk_widget_contains(GTK_WIDGET(self), x, y) && peg < (int) self->position.n_pegs
             ? peg
             : HANOI_NO_PEG;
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
