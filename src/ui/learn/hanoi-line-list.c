#include "hanoi-line-list.h"

#include "hanoi-names.h"

typedef struct {
  GtkWidget *row;
  GtkLabel *mark;
  GtkLabel *text;
  const char *style;
} Row;

struct _HanoiLineList {
  AdwBin parent_instance;

  GtkWidget *list;
  GtkAdjustment *adjustment; /* NULL unless it is scrolled */
  GArray *rows; /* Row; they are hidden and used again, since playback changes them at every step */
  GtkWidget *anchor; /* NULL with no lines */
  guint ticks_left;
};

G_DEFINE_FINAL_TYPE(HanoiLineList, hanoi_line_list, ADW_TYPE_BIN)

static guint activated_signal;

static gboolean
scroll_on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HanoiLineList *self = HANOI_LINE_LIST(widget);
  graphene_rect_t row;

  /* With the lines above and below it, where there is room. */
  if (self->anchor && gtk_widget_compute_bounds(self->anchor, self->list, &row)) {
    gtk_adjustment_clamp_page(self->adjustment, row.origin.y - row.size.height,
                              row.origin.y + 4 * row.size.height);
    gtk_adjustment_clamp_page(self->adjustment, row.origin.y, row.origin.y + row.size.height);
  }
  return --self->ticks_left > 0;
}

/* A tick comes before its frame's layout, so only the second one sees where the rows now are. */
static void
scroll_to_anchor(HanoiLineList *self)
{
  if (!self->adjustment)
    return;
  if (self->ticks_left == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_on_tick, NULL, NULL);
  self->ticks_left = 2;
}

static void
on_row_activated(HanoiLineList *self, GtkListBoxRow *row)
{
  g_signal_emit(self, activated_signal, 0, gtk_list_box_row_get_index(row));
  if (self->anchor)
    gtk_widget_grab_focus(self->anchor);
}

static gboolean
hanoi_line_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
  HanoiLineList *self = HANOI_LINE_LIST(widget);

  if (!gtk_widget_get_focus_child(widget))
    return self->anchor && gtk_widget_grab_focus(self->anchor);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return GTK_WIDGET_CLASS(hanoi_line_list_parent_class)->focus(widget, direction);
}

static void
hanoi_line_list_finalize(GObject *object)
{
  g_array_unref(HANOI_LINE_LIST(object)->rows);
  g_clear_object(&HANOI_LINE_LIST(object)->adjustment);

  G_OBJECT_CLASS(hanoi_line_list_parent_class)->finalize(object);
}

static void
hanoi_line_list_class_init(HanoiLineListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_line_list_finalize;
  GTK_WIDGET_CLASS(klass)->focus = hanoi_line_list_focus;

  activated_signal = g_signal_new("activated", HANOI_TYPE_LINE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
hanoi_line_list_init(HanoiLineList *self)
{
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(self->list, "lines");
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
  adw_bin_set_child(ADW_BIN(self), self->list);
}

void
hanoi_line_list_set_name(HanoiLineList *self, const char *name)
{
  hanoi_names_set(self->list, name);
}

void
hanoi_line_list_set_adjustment(HanoiLineList *self, GtkAdjustment *adjustment)
{
  g_return_if_fail(self->adjustment == NULL);

  self->adjustment = g_object_ref(adjustment);
  g_signal_connect_object(adjustment, "notify::page-size", G_CALLBACK(scroll_to_anchor), self,
                          G_CONNECT_SWAPPED);
}

static void
add_row(HanoiLineList *self)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  const Row row = {
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", FALSE, NULL),
      g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL),
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, NULL),
      NULL,
  };

  gtk_widget_add_css_class(GTK_WIDGET(row.mark), "mark");
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(row.mark));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(row.text));
  gtk_list_box_append(GTK_LIST_BOX(self->list), row.row);
  g_array_append_val(self->rows, row);
}

void
hanoi_line_list_set_line(HanoiLineList *self, guint index, const HanoiListLine *line)
{
  g_return_if_fail(index <= self->rows->len);

  if (index == self->rows->len)
    add_row(self);

  Row *row = &g_array_index(self->rows, Row, index);

  if (row->style && !g_str_equal(row->style, line->style))
    gtk_widget_remove_css_class(row->row, row->style);
  row->style = g_intern_string(line->style);
  gtk_widget_add_css_class(row->row, row->style);
  gtk_widget_set_visible(GTK_WIDGET(row->mark), line->mark != NULL);
  gtk_label_set_text(row->mark, line->mark ? line->mark : "");
  gtk_label_set_width_chars(row->mark, 2 + (int) line->indent);
  gtk_label_set_text(row->text, line->text);
  hanoi_names_set(row->row, line->spoken);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row->row), line->mark != NULL);
  gtk_widget_set_visible(row->row, TRUE);
}

void
hanoi_line_list_show(HanoiLineList *self, guint n_lines, guint anchor)
{
  g_return_if_fail(n_lines <= self->rows->len);

  self->anchor = anchor < n_lines ? g_array_index(self->rows, Row, anchor).row : NULL;
  for (guint i = n_lines; i < self->rows->len; i++) {
    GtkWidget *row = g_array_index(self->rows, Row, i).row;

    if (self->anchor && gtk_widget_is_focus(row))
      gtk_widget_grab_focus(self->anchor);
    gtk_widget_set_visible(row, FALSE);
  }
  scroll_to_anchor(self);
}
