#include "hanoi-book-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-book-text.h"
#include "hanoi-miniature.h"
#include "hanoi-names.h"
#include "hanoi-paint.h"
#include "hanoi-solver-task.h"
#include "hanoi-style.h"

/* So that the small puzzles of a chapter are drawn to one scale. */
#define LEAST_LEVELS 4
#define N_RAYS 8

struct _HanoiBookCard {
  GtkButton parent_instance;

  HanoiMiniature *start_picture;
  HanoiMiniature *goal_picture;
  GtkLabel *name_label;
  GtkLabel *detail_label;
  GtkWidget *mark_area;

  const HanoiBookEntry *entry;
  HanoiMark mark;
  HanoiSolverTask search;
  HanoiSolver *solver; /* NULL until the search has ended */
};

G_DEFINE_FINAL_TYPE(HanoiBookCard, hanoi_book_card, GTK_TYPE_BUTTON)

/* Both marks are drawn within 1 of the origin. */
static void
draw_tick(cairo_t *cr, const HanoiPalette *palette)
{
  cairo_move_to(cr, -0.5, 0.05);
  cairo_line_to(cr, -0.15, 0.4);
  cairo_line_to(cr, 0.55, -0.4);
  cairo_set_line_width(cr, 0.2);
  hanoi_paint_set_color(cr, palette->accent);
  cairo_stroke(cr);
}

static void
draw_sun(cairo_t *cr, const HanoiPalette *palette)
{
  cairo_arc(cr, 0, 0, 0.44, 0, 2 * G_PI);
  hanoi_paint_set_color(cr, palette->discs[0]);
  cairo_fill_preserve(cr);
  for (int ray = 0; ray < N_RAYS; ray++) {
    const double angle = 2 * G_PI * ray / N_RAYS;

    cairo_move_to(cr, 0.68 * cos(angle), 0.68 * sin(angle));
    cairo_line_to(cr, 0.92 * cos(angle), 0.92 * sin(angle));
  }
  cairo_set_line_width(cr, 0.12);
  hanoi_paint_set_color(cr, palette->plinth);
  cairo_stroke(cr);
}

static void
draw_mark(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer card)
{
  const HanoiMark mark = HANOI_BOOK_CARD(card)->mark;
  const double radius = MIN(width, height) / 2.0;

  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, radius, radius);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (mark == HANOI_MARK_SOLVED)
    draw_tick(cr, hanoi_style_get_palette());
  else if (mark == HANOI_MARK_PERFECT)
    draw_sun(cr, hanoi_style_get_palette());
}

static void
update_name(HanoiBookCard *self)
{
  g_autofree char *name = hanoi_book_text_card(self->entry, self->solver, self->mark);

  hanoi_names_set(GTK_WIDGET(self), name);
}

static void
show_mark(HanoiBookCard *self, HanoiProgress *progress)
{
  self->mark = hanoi_progress_get_mark(progress, self->entry);
  gtk_widget_queue_draw(self->mark_area);
  update_name(self);
}

static void
on_solver_ready(HanoiSolver *solver, gpointer data)
{
  HanoiBookCard *self = data;
  g_autofree char *detail = hanoi_book_text_detail(solver);

  self->solver = hanoi_solver_ref(solver);
  gtk_label_set_text(self->detail_label, detail);
  update_name(self);
}

static void
hanoi_book_card_dispose(GObject *object)
{
  HanoiBookCard *self = HANOI_BOOK_CARD(object);

  hanoi_solver_task_cancel(&self->search);
  g_clear_pointer(&self->solver, hanoi_solver_unref);
  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_BOOK_CARD);

  G_OBJECT_CLASS(hanoi_book_card_parent_class)->dispose(object);
}

static void
hanoi_book_card_class_init(HanoiBookCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_book_card_dispose;

  g_type_ensure(HANOI_TYPE_MINIATURE);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/book/hanoi-book-card.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiBookCard, start_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookCard, goal_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookCard, name_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookCard, detail_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookCard, mark_area);
}

static void
hanoi_book_card_init(HanoiBookCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->mark_area), draw_mark, self, NULL);
  hanoi_style_watch(self->mark_area);
}

GtkWidget *
hanoi_book_card_new(const HanoiBookEntry *entry, HanoiProgress *progress)
{
  HanoiBookCard *self = g_object_new(HANOI_TYPE_BOOK_CARD, NULL);
  const HanoiPuzzle puzzle = hanoi_book_puzzle_of(entry);
  const guint levels = MAX(puzzle.start.n_discs, LEAST_LEVELS);

  self->entry = entry;
  hanoi_miniature_show(self->start_picture, &puzzle.start, levels);
  hanoi_miniature_show(self->goal_picture, &puzzle.goal, levels);
  gtk_label_set_text(self->name_label, _(entry->name));
  show_mark(self, progress);
  g_signal_connect_object(progress, "changed", G_CALLBACK(show_mark), self, G_CONNECT_SWAPPED);
  hanoi_solver_task_start(&self->search, &puzzle, NULL, on_solver_ready, self);
  return GTK_WIDGET(self);
}

const HanoiBookEntry *
hanoi_book_card_get_entry(HanoiBookCard *self)
{
  return self->entry;
}
