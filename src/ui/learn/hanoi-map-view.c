#include "hanoi-map-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-announcer.h"
#include "hanoi-lesson-text.h"
#include "hanoi-map.h"
#include "hanoi-names.h"
#include "hanoi-paint.h"
#include "hanoi-preferences.h"
#include "hanoi-recursion.h"
#include "hanoi-style.h"

/* The shortest edge worth drawing, in pixels. Smaller discs than that are left off the map. */
#define FINEST_EDGE 5.0
#define LABEL_GAP 6

/* How far from the way a click may land, in lines of the map's text. */
#define REACH 1.6

typedef struct {
  HanoiMapPoint from;
  HanoiMapPoint to;
  guint step; /* when it was first walked */
} Edge;

typedef struct {
  cairo_t *cr; /* only while it is drawn */
  HanoiPoint corners[3];
  int line; /* the height of the text, which the width of the lines follows */
} Triangle;

struct _HanoiMapView {
  GtkDrawingArea parent_instance;

  HanoiReplay *replay;
  Triangle triangle; /* as it was last drawn */

  /* Each edge once, however long the list of moves is. They hold for this many levels. */
  guint levels;
  GArray *way;
  GArray *shortest_way;
};

G_DEFINE_FINAL_TYPE(HanoiMapView, hanoi_map_view, GTK_TYPE_DRAWING_AREA)

static guint
point_key(HanoiMapPoint point)
{
  return point.weights[0] << HANOI_MAX_GAME_DISCS | point.weights[1];
}

static void
trace_way(HanoiReplay *replay, guint levels, GArray *edges)
{
  g_autoptr(GHashTable) walked = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  HanoiPosition position = hanoi_replay_get_puzzle(replay)->start;
  HanoiMapPoint from = hanoi_map_locate(&position, levels);

  for (guint step = 1; step <= hanoi_replay_get_n_steps(replay); step++) {
    const HanoiMove move = hanoi_replay_get_moves(replay)[step - 1];

    hanoi_position_apply(&position, move);
    if (move.disc + levels <= position.n_discs)
      continue;

    const Edge edge = {from, hanoi_map_locate(&position, levels), step};
    const gint64 key = (gint64) point_key(edge.from) << 20 | point_key(edge.to);

    if (!g_hash_table_contains(walked, &key)) {
      g_hash_table_add(walked, g_memdup2(&key, sizeof key));
      g_array_append_val(edges, edge);
    }
    from = edge.to;
  }
}

static void
prepare_ways(HanoiMapView *self, guint levels)
{
  if (self->levels == levels)
    return;

  self->levels = levels;
  g_array_set_size(self->way, 0);
  g_array_set_size(self->shortest_way, 0);
  trace_way(self->replay, levels, self->way);
  if (hanoi_replay_is_review(self->replay)) {
    g_autoptr(HanoiReplay) solution = hanoi_replay_new();

    hanoi_replay_load_solution(solution, hanoi_replay_get_solver(self->replay));
    trace_way(solution, levels, self->shortest_way);
  }
}

static HanoiPoint
project(const Triangle *triangle, HanoiMapPoint point)
{
  const double total = point.weights[0] + point.weights[1] + point.weights[2];
  HanoiPoint result = {0, 0};

  for (guint corner = 0; corner < 3; corner++) {
    result.x += triangle->corners[corner].x * point.weights[corner] / total;
    result.y += triangle->corners[corner].y * point.weights[corner] / total;
  }
  return result;
}

static HanoiPoint
locate(const Triangle *triangle, const HanoiPosition *position)
{
  return project(triangle, hanoi_map_locate(position, position->n_discs));
}

static void
add_edge(HanoiMapPoint from, HanoiMapPoint to, gpointer data)
{
  const Triangle *triangle = data;
  const HanoiPoint a = project(triangle, from);
  const HanoiPoint b = project(triangle, to);

  cairo_move_to(triangle->cr, a.x, a.y);
  cairo_line_to(triangle->cr, b.x, b.y);
}

static void
add_way(Triangle *triangle, GArray *edges, guint last_step)
{
  for (guint i = 0; i < edges->len && g_array_index(edges, Edge, i).step <= last_step; i++)
    add_edge(g_array_index(edges, Edge, i).from, g_array_index(edges, Edge, i).to, triangle);
}

static void
stroke(cairo_t *cr, HanoiColor color, double width)
{
  hanoi_paint_set_color(cr, color);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

/* Draws the corners' names, and returns the triangle that fits between them. */
static Triangle
draw_corners(GtkWidget *widget, cairo_t *cr, int width, int height)
{
  g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(widget, "M");
  int line = 0;

  pango_layout_get_pixel_size(text, NULL, &line);

  const double tallness = sqrt(3) / 2;
  const double side = MAX(1, MIN(width - 2 * line, (height - 2 * (line + LABEL_GAP)) / tallness));
  const double top = (height - side * tallness) / 2;
  const double bottom = height - top;
  const Triangle triangle = {
      cr, {{(width - side) / 2, bottom}, {width / 2.0, top}, {(width + side) / 2, bottom}}, line};

  hanoi_paint_set_color(cr, hanoi_style_get_palette()->dim_text);
  for (guint peg = 0; peg < 3; peg++) {
    int text_width = 0;

    pango_layout_set_text(text, hanoi_lesson_corner(HANOI_MAP_VIEW(widget)->replay, peg), -1);
    pango_layout_get_pixel_size(text, &text_width, NULL);
    cairo_move_to(
        cr, round(MAX(0, MIN(triangle.corners[peg].x - text_width / 2.0, width - text_width))),
        round(peg == 1 ? top - line - LABEL_GAP : bottom + LABEL_GAP));
    pango_cairo_show_layout(cr, text);
  }
  cairo_new_path(cr);
  return triangle;
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiMapView *self = HANOI_MAP_VIEW(area);

  if (!hanoi_rules_are_classic(hanoi_replay_get_puzzle(self->replay)->rules))
    return;

  const HanoiPalette *palette = hanoi_style_get_palette();
  const HanoiPosition *position = hanoi_replay_get_position(self->replay);
  Triangle triangle = draw_corners(GTK_WIDGET(self), cr, width, height);
  const double side = triangle.corners[2].x - triangle.corners[0].x;
  const HanoiPoint here = locate(&triangle, position);
  const HanoiPuzzle *puzzle = hanoi_replay_get_puzzle(self->replay);
  const double unit = MAX(1, triangle.line / 12.0);

  prepare_ways(self, (guint) CLAMP(log2(side / (FINEST_EDGE * unit) + 1), 1, position->n_discs));

  hanoi_map_foreach_edge(self->levels, add_edge, &triangle);
  stroke(cr, palette->map_line, unit);

  /* The shortest way is a broad band, so that it still shows under the way taken. */
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  add_way(&triangle, self->shortest_way, G_MAXUINT);
  stroke(cr, palette->shortest_way, 8 * unit);
  add_way(&triangle, self->way, G_MAXUINT);
  stroke(cr, palette->accent, 2 * unit);
  add_way(&triangle, self->way, hanoi_replay_get_step(self->replay));
  stroke(cr, palette->accent, 4 * unit);

  if (hanoi_puzzle_home(puzzle) == HANOI_NO_PEG) {
    const HanoiPoint goal = locate(&triangle, &puzzle->goal);

    cairo_arc(cr, goal.x, goal.y, 8 * unit, 0, 2 * G_PI);
    stroke(cr, palette->text, 1.5 * unit);
  }
  cairo_arc(cr, here.x, here.y, 6 * unit, 0, 2 * G_PI);
  hanoi_paint_set_color(cr, palette->accent);
  cairo_fill_preserve(cr);
  stroke(cr, palette->card, 2 * unit);

  self->triangle = triangle;
  self->triangle.cr = NULL;
}

/* Goes to the nearest point of the way. Where the way passes it more than once, each click goes to
 * the next visit. */
static void
on_clicked(HanoiMapView *self, int n_presses, double x, double y)
{
  const guint present = hanoi_replay_get_step(self->replay);
  HanoiPosition position = hanoi_replay_get_puzzle(self->replay)->start;
  double nearest = INFINITY;
  guint chosen = 0;

  for (guint step = 0; step <= hanoi_replay_get_n_steps(self->replay); step++) {
    if (step > 0)
      hanoi_position_apply(&position, hanoi_replay_get_moves(self->replay)[step - 1]);

    const HanoiPoint point = locate(&self->triangle, &position);
    const double distance = hypot(point.x - x, point.y - y);

    if (distance < nearest || (distance == nearest && chosen <= present && step > present)) {
      nearest = distance;
      chosen = step;
    }
  }

  /* With few discs the points lie far apart, and the lines between them count too. */
  const double side = self->triangle.corners[2].x - self->triangle.corners[0].x;
  const double edge = side / (double) hanoi_tower_moves(position.n_discs);

  if (nearest <= MAX(REACH * self->triangle.line, 0.55 * edge))
    hanoi_replay_seek(self->replay, chosen);
}

static void
on_step(HanoiMapView *self)
{
  if (!hanoi_rules_are_classic(hanoi_replay_get_puzzle(self->replay)->rules))
    return;

  g_autofree char *description = hanoi_lesson_map(self->replay, hanoi_preferences_get_speech());

  hanoi_announcer_describe(GTK_WIDGET(self), description);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_loaded(HanoiMapView *self)
{
  self->levels = 0;
}

static void
hanoi_map_view_finalize(GObject *object)
{
  HanoiMapView *self = HANOI_MAP_VIEW(object);

  g_clear_object(&self->replay);
  g_array_unref(self->way);
  g_array_unref(self->shortest_way);

  G_OBJECT_CLASS(hanoi_map_view_parent_class)->finalize(object);
}

static void
hanoi_map_view_class_init(HanoiMapViewClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_map_view_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "map");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hanoi_map_view_init(HanoiMapView *self)
{
  GtkGesture *click = gtk_gesture_click_new();

  g_signal_connect_swapped(click, "released", G_CALLBACK(on_clicked), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  self->way = g_array_new(FALSE, FALSE, sizeof(Edge));
  self->shortest_way = g_array_new(FALSE, FALSE, sizeof(Edge));

  /* It takes the focus so that its description can be heard. */
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  hanoi_names_set(GTK_WIDGET(self), _("The map"));
  hanoi_style_watch(GTK_WIDGET(self));
}

void
hanoi_map_view_set_replay(HanoiMapView *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_MAP_VIEW(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}
