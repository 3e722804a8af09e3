#include "hanoi-footer.h"

#include "hanoi-paint.h"
#include "hanoi-style.h"

/* Characters of a given name. More would take the board's height on a phone. */
#define LONGEST_NAME 14

struct _HanoiFooter {
  GtkWidget parent_instance;

  const HanoiGeometry *geometry;
  const HanoiRules *rules;
  GtkWidget *directions;
  GtkWidget *labels[HANOI_MAX_PEGS];
};

G_DEFINE_FINAL_TYPE(HanoiFooter, hanoi_footer, GTK_TYPE_WIDGET)

static void
draw_directions(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HanoiFooter *self = data;
  const HanoiBrush brush = hanoi_brush_for_widget(GTK_WIDGET(area), self->geometry);

  cairo_translate(cr, -self->geometry->left, 0);
  hanoi_paint_directions(cr, &brush, self->rules);
}

static int
measure_child(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static GtkSizeRequestMode
hanoi_footer_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_footer_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  HanoiFooter *self = HANOI_FOOTER(widget);
  const int n_pegs = (int) self->rules->n_pegs;
  const gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  const int column = is_height && for_size >= 0 ? for_size / n_pegs : -1;
  int largest = 0;

  for (int peg = 0; peg < n_pegs; peg++) {
    const int size = measure_child(self->labels[peg], orientation, column);

    largest = MAX(largest, size);
  }
  *minimum = *natural =
      is_height ? measure_child(self->directions, orientation, -1) + largest : largest * n_pegs;
}

static void
hanoi_footer_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiFooter *self = HANOI_FOOTER(widget);
  const int column = width / (int) self->rules->n_pegs;
  const int top = measure_child(self->directions, GTK_ORIENTATION_VERTICAL, -1);

  gtk_widget_allocate(self->directions, width, top, -1, NULL);
  for (int peg = 0; peg < (int) self->rules->n_pegs; peg++) {
    const int tall = measure_child(self->labels[peg], GTK_ORIENTATION_VERTICAL, column);

    gtk_widget_size_allocate(self->labels[peg], &(GtkAllocation){peg * column, top, column, tall},
                             -1);
  }
}

static void
hanoi_footer_dispose(GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);

  G_OBJECT_CLASS(hanoi_footer_parent_class)->dispose(object);
}

static void
hanoi_footer_class_init(HanoiFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_footer_dispose;
  widget_class->get_request_mode = hanoi_footer_get_request_mode;
  widget_class->measure = hanoi_footer_measure;
  widget_class->size_allocate = hanoi_footer_size_allocate;

  gtk_widget_class_set_css_name(widget_class, "footer");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hanoi_footer_init(HanoiFooter *self)
{
  self->rules = hanoi_rules_get(HANOI_RULES_CLASSIC);
  self->directions =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HANOI_DIRECTIONS_HEIGHT, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->directions), draw_directions, self, NULL);
  hanoi_style_watch(self->directions);
  gtk_widget_set_parent(self->directions, GTK_WIDGET(self));

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    self->labels[peg] =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(self->labels[peg], "small-heading");
    gtk_widget_set_parent(self->labels[peg], GTK_WIDGET(self));
  }
}

HanoiFooter *
hanoi_footer_new(const HanoiGeometry *geometry)
{
  HanoiFooter *self = g_object_new(HANOI_TYPE_FOOTER, NULL);

  self->geometry = geometry;
  return self;
}

/* The start of @name, as one line. */
static char *
shorten(const char *name)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  GString *line = g_string_new(NULL);
  const char *rest = valid;

  for (guint i = 0; *rest && i < LONGEST_NAME; i++, rest = g_utf8_next_char(rest)) {
    const gunichar character = g_utf8_get_char(rest);

    g_string_append_unichar(
        line, g_unichar_iscntrl(character) || g_unichar_isspace(character) ? ' ' : character);
  }
  if (*rest)
    g_string_append(line, "…");
  return g_string_free(line, FALSE);
}

void
hanoi_footer_show(HanoiFooter *self, const HanoiPuzzle *puzzle, HanoiPegNaming naming,
                  const char *const *names)
{
  g_return_if_fail(HANOI_IS_FOOTER(self));

  const guint n_names = names ? g_strv_length((char **) names) : 0;

  /* Five labels do not fit side by side on a phone, and would each break in another place. */
  const char *joint = puzzle->rules->n_pegs < 5 ? " · " : "\n";

  self->rules = puzzle->rules;
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    GtkLabel *label = GTK_LABEL(self->labels[peg]);
    const gboolean is_named = peg < n_names && *names[peg];
    g_autofree char *name =
        is_named ? shorten(names[peg]) : g_strdup(hanoi_message_peg_symbol(peg, naming));
    g_autofree char *text = g_strjoin(joint, name, hanoi_message_peg_role(puzzle, peg), NULL);

    gtk_label_set_text(label, text);

    /* Our own words widen the board; a given name is broken to fit. */
    gtk_label_set_wrap_mode(label, is_named ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    hanoi_style_set_class(self->labels[peg], "home", (int) peg == hanoi_puzzle_home(puzzle));
    gtk_widget_set_visible(self->labels[peg], peg < self->rules->n_pegs);
  }
  gtk_widget_set_visible(self->directions, hanoi_rules_limit_directions(self->rules));
  gtk_widget_queue_draw(self->directions);
}
