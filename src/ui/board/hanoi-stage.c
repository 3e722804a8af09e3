#include "hanoi-stage.h"

#include "hanoi-backdrop.h"
#include "hanoi-footer.h"
#include "hanoi-goal-card.h"
#include "hanoi-loose-disc.h"
#include "hanoi-paint-marks.h"
#include "hanoi-peg-view.h"
#include "hanoi-style.h"

#define REFUSAL_MS 1100

struct _HanoiStage {
  GtkWidget parent_instance;

  HanoiBackdrop *backdrop;
  HanoiGoalCard *goal;
  HanoiPegView *pegs[HANOI_MAX_PEGS];
  HanoiFooter *footer;
  GtkWidget *arrows;
  HanoiLooseDisc *loose;

  HanoiPuzzle puzzle;
  HanoiPosition position;
  HanoiPegNaming naming;
  GStrv names;
  guint n_riders;
  int usual_height;
  HanoiGeometry geometry;

  HanoiMarks marks;
  int highlighted_peg;
  int refused_peg;
  guint refusal_timer;
  HanoiSky sky;

  int peg_below; /* the carried disc */
  gboolean may_land;
};

G_DEFINE_FINAL_TYPE(HanoiStage, hanoi_stage, GTK_TYPE_WIDGET)

static HanoiRing
choose_ring(HanoiStage *self, gboolean is_barred)
{
  if (hanoi_loose_disc_is_held(self->loose))
    return is_barred ? HANOI_RING_BROKEN : HANOI_RING_WHOLE;
  return hanoi_loose_disc_get_disc(self->loose) == self->marks.ringed_disc ? HANOI_RING_WHOLE
                                                                           : HANOI_RING_NONE;
}

static void
update_views(HanoiStage *self)
{
  const HanoiMarks *marks = &self->marks;
  const guint loose = hanoi_loose_disc_get_disc(self->loose);
  const int home = hanoi_puzzle_home(&self->puzzle);
  const gboolean is_carried = hanoi_loose_disc_get_state(self->loose) == HANOI_LOOSE_CARRIED;
  const int below = is_carried ? self->peg_below : HANOI_NO_PEG;
  const int crossed = is_carried && !self->may_land ? below : self->refused_peg;

  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    const guint64 stack =
        self->position.stacks[peg] & ~hanoi_loose_disc_with_riders(self->loose, loose);
    const HanoiPegPicture picture = {
        .stack = stack,
        .bracketed = marks->bracketed & stack,
        .quieted = marks->quieted & stack,
        .outlined = marks->outlined[peg],
        .ringed_disc = hanoi_discs_contain(stack, marks->ringed_disc) ? marks->ringed_disc : 0,
        .landing = peg == below ? loose : 0,
        .is_crossed = peg == crossed,
        .is_home = peg == home,
    };

    hanoi_peg_view_show(self->pegs[peg], &picture);
  }

  hanoi_loose_disc_set_look(self->loose, choose_ring(self, crossed != HANOI_NO_PEG),
                            hanoi_discs_contain(marks->quieted, loose));
  gtk_widget_set_child_visible(self->arrows, marks->made.disc != 0 || marks->better.disc != 0 ||
                                                 marks->has_illegal);
  hanoi_backdrop_light(self->backdrop, below, self->highlighted_peg);
  hanoi_backdrop_set_sky(self->backdrop, loose == 0 ? self->sky : HANOI_SKY_DAWN);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
end_refusal(HanoiStage *self)
{
  g_clear_handle_id(&self->refusal_timer, g_source_remove);
  self->refused_peg = HANOI_NO_PEG;
}

static gboolean
on_refusal_over(gpointer self)
{
  end_refusal(self);
  update_views(self);
  return G_SOURCE_REMOVE;
}

/* Forgets all that was true only of the last position. */
static void
leave_position(HanoiStage *self)
{
  end_refusal(self);
  self->marks = (HanoiMarks){0};
  self->sky = HANOI_SKY_DAWN;
}

static void
draw_arrows(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiStage *self = data;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), &self->geometry);
  const guint lifted =
      hanoi_loose_disc_is_held(self->loose) ? hanoi_loose_disc_get_disc(self->loose) : 0;

  hanoi_paint_arrows(cr, &brush, &self->marks, lifted);
}

static int
measure_child(gpointer child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* How high a disc would be with text of the usual size. */
static int
find_usual_disc(HanoiStage *self, HanoiContents contents, int width, double text_scale)
{
  contents.label_width = (int) (contents.label_width / text_scale);
  contents.footer_height = (int) (contents.footer_height / text_scale);
  contents.goal_heading = (int) (contents.goal_heading / text_scale);
  contents.least_disc = HANOI_LEAST_DISC;
  contents.least_goal_disc = HANOI_LEAST_GOAL_DISC;
  return hanoi_geometry_compute(&contents, width, self->usual_height).disc_height;
}

/* Labels wrap in narrow columns, so the footer's height depends on the board's @width. */
static HanoiContents
measure_contents(HanoiStage *self, int width, int height)
{
  const int n_pegs = (int) self->position.n_pegs;
  const double text_scale = hanoi_style_get_text_scale(GTK_WIDGET(self));
  HanoiContents contents = {
      .n_pegs = n_pegs,
      .n_discs = self->position.n_discs,
      .n_riders = self->n_riders,
      .label_width = measure_child(self->footer, GTK_ORIENTATION_HORIZONTAL, -1) / n_pegs,
      .least_disc = (int) (HANOI_LEAST_DISC * text_scale),
      .goal_levels = hanoi_goal_card_get_levels(self->goal),
      .goal_heading = measure_child(self->goal, GTK_ORIENTATION_VERTICAL, -1),
      .least_goal_disc = (int) (HANOI_LEAST_GOAL_DISC * text_scale),
  };

  /* First for the narrowest columns, then for those that this leaves room for. */
  for (int pass = 0; pass < 2; pass++) {
    const int room = pass == 0 ? hanoi_geometry_minimum_width(&contents) : width;
    const int column = hanoi_geometry_compute(&contents, room, height).column_width;

    contents.footer_height = measure_child(self->footer, GTK_ORIENTATION_VERTICAL, column * n_pegs);
  }
  if (text_scale > 1) {
    const int usual = find_usual_disc(self, contents, width, text_scale);

    contents.least_disc = MAX(contents.least_disc, usual);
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
                            : hanoi_geometry_minimum_height(&contents, width);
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
  if (contents.goal_levels > 0)
    place(self->goal, (GdkRectangle){geometry.goal.x, geometry.goal.y, geometry.goal.width,
                                     geometry.goal.height});
  for (guint peg = 0; peg < geometry.n_pegs; peg++)
    place(self->pegs[peg], hanoi_peg_view_get_area(self->pegs[peg]));
  place(self->footer, (GdkRectangle){geometry.left, geometry.floor + geometry.plinth_height,
                                     geometry.column_width * (int) geometry.n_pegs, 0});
  place(self->arrows, (GdkRectangle){0, 0, width, geometry.rod_top});
  place(self->loose, hanoi_loose_disc_get_area(self->loose));
}

static void
hanoi_stage_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiStage *self = HANOI_STAGE(widget);

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != GTK_WIDGET(self->loose);
       child = gtk_widget_get_next_sibling(child))
    gtk_widget_snapshot_child(widget, child, snapshot);
  if (hanoi_loose_disc_get_disc(self->loose) != 0)
    hanoi_loose_disc_snapshot_in_place(self->loose, snapshot);
}

static void
hanoi_stage_dispose(GObject *object)
{
  HanoiStage *self = HANOI_STAGE(object);
  GtkWidget *child = NULL;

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
  self->goal = add_child(self, g_object_new(HANOI_TYPE_GOAL_CARD, NULL));
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    self->pegs[peg] = add_child(self, hanoi_peg_view_new(&self->geometry, peg));
  self->footer = add_child(self, hanoi_footer_new(&self->geometry));
  self->arrows = add_child(self, gtk_drawing_area_new());
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->arrows), draw_arrows, self, NULL);
  hanoi_style_watch(self->arrows);
  self->loose = add_child(self, hanoi_loose_disc_new(&self->geometry));
  g_signal_connect_swapped(self->loose, "landed", G_CALLBACK(update_views), self);

  gtk_widget_set_can_target(widget, FALSE);
  hanoi_stage_show(self, &puzzle, &puzzle.start, HANOI_PEGS_NUMBERED);
}

void
hanoi_stage_show(HanoiStage *self, const HanoiPuzzle *puzzle, const HanoiPosition *position,
                 HanoiPegNaming naming)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  hanoi_loose_disc_clear(self->loose);
  leave_position(self);
  self->puzzle = *puzzle;
  self->position = *position;
  self->naming = naming;

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    gtk_widget_set_visible(GTK_WIDGET(self->pegs[peg]), peg < position->n_pegs);
  hanoi_goal_card_show(self->goal, puzzle);
  hanoi_footer_show(self->footer, puzzle, naming, (const char *const *) self->names);
  gtk_widget_queue_resize(GTK_WIDGET(self));
  update_views(self);
}

void
hanoi_stage_move(HanoiStage *self, HanoiMove move, guint milliseconds)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  const HanoiPosition before = self->position;
  const guint64 piece = hanoi_loose_disc_with_riders(
      self->loose, hanoi_loose_disc_find(self->loose, &before, move.from));

  self->position.stacks[move.from] &= ~piece;
  self->position.stacks[move.to] |= piece;
  leave_position(self);
  hanoi_loose_disc_land(self->loose, &before, move.from, move.to, milliseconds);
  update_views(self);
}

void
hanoi_stage_set_bundle(HanoiStage *self, guint bundle)
{
  g_return_if_fail(HANOI_IS_STAGE(self) && bundle >= 1);

  self->n_riders = bundle - 1;
  hanoi_loose_disc_set_bundle(self->loose, bundle);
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
hanoi_stage_lift(HanoiStage *self, int peg)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  end_refusal(self);
  if (peg != HANOI_NO_PEG) {
    hanoi_loose_disc_lift(self->loose, &self->position, peg);
  } else if (hanoi_loose_disc_is_held(self->loose)) {
    const guint own =
        hanoi_position_peg_of(&self->position, hanoi_loose_disc_get_disc(self->loose));

    hanoi_loose_disc_land(self->loose, &self->position, own, own, 0);
  }
  update_views(self);
}

void
hanoi_stage_carry(HanoiStage *self, HanoiPoint point, gboolean may_land)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  end_refusal(self);
  hanoi_loose_disc_carry(self->loose, point);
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

  /* Below drawing, so that even a busy machine shows the cross. */
  self->refusal_timer = g_timeout_add_full(G_PRIORITY_LOW, REFUSAL_MS, on_refusal_over, self, NULL);
  update_views(self);
  if (hanoi_loose_disc_is_held(self->loose))
    hanoi_loose_disc_shake(self->loose);
}

void
hanoi_stage_celebrate(HanoiStage *self)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  self->sky = HANOI_SKY_SUN;
  update_views(self);
}

void
hanoi_stage_celebrate_perfection(HanoiStage *self)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  self->sky = HANOI_SKY_RAINBOW;
  update_views(self);
}

void
hanoi_stage_set_usual_height(HanoiStage *self, int height)
{
  g_return_if_fail(HANOI_IS_STAGE(self));

  if (self->usual_height != height && hanoi_style_get_text_scale(GTK_WIDGET(self)) > 1)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  self->usual_height = height;
}

int
hanoi_stage_peg_at(HanoiStage *self, double x, double y)
{
  const int peg =
      y >= self->geometry.ceiling ? hanoi_geometry_peg_at(&self->geometry, x) : HANOI_NO_PEG;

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
