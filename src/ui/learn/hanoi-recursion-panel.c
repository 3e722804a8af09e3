#include "hanoi-recursion-panel.h"

#include <glib/gi18n.h>

#include "hanoi-lesson-text.h"
#include "hanoi-names.h"
#include "hanoi-style.h"

#define MAX_ROWS HANOI_MAX_CALLS(HANOI_MAX_GAME_DISCS)

typedef struct {
  GtkWidget *row;
  GtkLabel *mark;
  GtkLabel *text;
} Line;

struct _HanoiRecursionPanel {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *list;
  Line lines[MAX_ROWS];
  guint current;
  guint ticks_left;
};

G_DEFINE_FINAL_TYPE(HanoiRecursionPanel, hanoi_recursion_panel, ADW_TYPE_BIN)

static const struct {
  const char *css_class;
  const char *mark;
} looks[] = {
    [HANOI_CALL_FINISHED] = {"finished", "✓"},
    [HANOI_CALL_OPEN] = {"open", "▾"},
    [HANOI_CALL_CURRENT] = {"current", "●"},
    [HANOI_CALL_WAITING] = {"waiting", "○"},
};

static gboolean
scroll_on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HanoiRecursionPanel *self = HANOI_RECURSION_PANEL(widget);
  graphene_rect_t row;

  /* With the lines above and below it, where there is room. */
  if (gtk_widget_compute_bounds(self->lines[self->current].row, self->list, &row)) {
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);

    gtk_adjustment_clamp_page(adjustment, row.origin.y - row.size.height,
                              row.origin.y + 2 * row.size.height);
    gtk_adjustment_clamp_page(adjustment, row.origin.y, row.origin.y + row.size.height);
  }
  return --self->ticks_left > 0;
}

/* A tick comes before its frame's layout, so only the second one sees where the rows now are. */
static void
scroll_to_current(HanoiRecursionPanel *self)
{
  if (self->ticks_left == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_on_tick, NULL, NULL);
  self->ticks_left = 2;
}

static void
show_call(const Line *line, const HanoiCall *call, guint n_discs)
{
  g_autofree char *text = hanoi_lesson_call(call);
  g_autofree char *spoken = hanoi_lesson_call_spoken(call);
  const guint indent = n_discs > 6 ? 8 : 14;

  gtk_label_set_text(line->mark, looks[call->state].mark);
  gtk_label_set_text(line->text, text);
  gtk_widget_set_margin_start(line->row, (int) (call->depth * indent));
  for (guint state = 0; state < G_N_ELEMENTS(looks); state++)
    hanoi_style_set_class(line->row, looks[state].css_class, state == call->state);
  hanoi_names_set(line->row, spoken);
}

/* The list is one stop for Tab, at the current call. The arrows move within it. */
static gboolean
hanoi_recursion_panel_focus(GtkWidget *widget, GtkDirectionType direction)
{
  HanoiRecursionPanel *self = HANOI_RECURSION_PANEL(widget);

  if (!gtk_widget_get_focus_child(widget))
    return gtk_widget_grab_focus(self->lines[self->current].row);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return GTK_WIDGET_CLASS(hanoi_recursion_panel_parent_class)->focus(widget, direction);
}

static void
hanoi_recursion_panel_class_init(HanoiRecursionPanelClass *klass)
{
  GTK_WIDGET_CLASS(klass)->focus = hanoi_recursion_panel_focus;
}

static Line
add_line(GtkListBox *list)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  const Line line = {
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "selectable", FALSE,
                   NULL),
      g_object_new(GTK_TYPE_LABEL, "width-chars", 2, "valign", GTK_ALIGN_START, NULL),
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL),
  };

  gtk_box_append(GTK_BOX(box), GTK_WIDGET(line.mark));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(line.text));
  gtk_list_box_append(list, line.row);
  return line;
}

static void
hanoi_recursion_panel_init(HanoiRecursionPanel *self)
{
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(self->list, "recursion");
  hanoi_names_set(self->list, _("Recursion"));
  for (guint i = 0; i < MAX_ROWS; i++)
    self->lines[i] = add_line(GTK_LIST_BOX(self->list));

  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "min-content-height", 190, "focusable", FALSE, "child", self->list, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "notify::page-size",
                          G_CALLBACK(scroll_to_current), self, G_CONNECT_SWAPPED);
}

void
hanoi_recursion_panel_show(HanoiRecursionPanel *self, guint n_discs, guint step)
{
  g_return_if_fail(HANOI_IS_RECURSION_PANEL(self));
  g_return_if_fail(n_discs <= HANOI_MAX_GAME_DISCS);

  HanoiCall calls[MAX_ROWS];
  const guint n_calls = hanoi_calls_list(n_discs, step, calls);

  self->current = 0;
  for (guint i = 0; i < MAX_ROWS; i++) {
    GtkWidget *row = self->lines[i].row;

    if (i < n_calls) {
      show_call(&self->lines[i], &calls[i], n_discs);
      if (calls[i].state == HANOI_CALL_CURRENT)
        self->current = i;
    } else if (gtk_widget_is_focus(row)) {
      gtk_widget_grab_focus(self->lines[self->current].row);
    }
    gtk_widget_set_visible(row, i < n_calls);
  }
  scroll_to_current(self);
}
