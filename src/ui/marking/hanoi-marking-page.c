#include "hanoi-marking-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-answer-row.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-marking-text.h"
#include "hanoi-names.h"
#include "hanoi-report.h"
#include "hanoi-reviewing.h"
#include "hanoi-task-dialog.h"
#include "hanoi-totals.h"

struct _HanoiMarkingPage {
  GtkBox parent_instance;

  GtkWidget *header_bar;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *clamp; /* all but the header bar, unless the folder is empty */
  GtkWidget *task_button;
  GtkLabel *task_heading;
  GtkLabel *task_label;
  HanoiTotals *totals;
  GtkWidget *list;
  GtkFilterListModel *shown;
  AdwStatusPage *empty_page;
  GtkWidget *choose_button;
  GtkLabel *message_label;

  HanoiMarking *marking;
  GSignalGroup *marking_signals;
  guint current; /* the place of the shown row that was last opened, or GTK_INVALID_LIST_POSITION */
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiMarkingPage, hanoi_marking_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

static guint
count_lists(HanoiMarkingPage *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->marking));
}

static guint
count_shown(HanoiMarkingPage *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->shown));
}

static gboolean
is_empty(HanoiMarkingPage *self)
{
  return hanoi_marking_is_done(self->marking) && count_lists(self) == 0;
}

static char *
summarize(HanoiMarkingPage *self)
{
  if (is_empty(self))
    return g_strdup(adw_status_page_get_title(self->empty_page));
  if (hanoi_marking_is_done(self->marking))
    return hanoi_marking_text_totals(hanoi_marking_get_tally(self->marking));
  return g_strdup(_("Checking the lists…"));
}

static void
say_summary(HanoiMarkingPage *self)
{
  g_autofree char *summary = summarize(self);

  hanoi_announcer_say(GTK_WIDGET(self), summary);
}

/* The focus moves before its widget is hidden, or GTK would drop it. */
static void
show_body(HanoiMarkingPage *self)
{
  GtkWidget *empty_page = GTK_WIDGET(self->empty_page);
  GtkWidget *shown = is_empty(self) ? empty_page : self->clamp;
  GtkWidget *hidden = is_empty(self) ? self->clamp : empty_page;

  gtk_widget_set_visible(shown, TRUE);
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)) == hidden)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(hidden, FALSE);
}

/* In the name, since an older screen reader's messages take the place of a description. */
static void
show_task(HanoiMarkingPage *self, const HanoiAssumptions *task)
{
  g_autofree char *text = hanoi_marking_text_task(task);
  g_autofree char *name = g_strdup_printf("%s: %s", gtk_label_get_text(self->task_heading), text);

  gtk_label_set_text(self->task_label, text);
  hanoi_names_set(self->task_button, name);
}

/* The page gets the focus before it gets a class, and a screen reader then reads the task. */
static void
show_first_task(HanoiMarkingPage *self)
{
  show_task(self, &(HanoiAssumptions){0});
}

static void
on_changed(HanoiMarkingPage *self)
{
  const gboolean is_done = hanoi_marking_is_done(self->marking);
  g_autofree char *title = hanoi_marking_text_title(count_lists(self));
  g_autofree char *summary = summarize(self);

  /* It starts again, under a new task. */
  if (count_lists(self) == 0)
    self->current = GTK_INVALID_LIST_POSITION;

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, is_done ? "" : summary);
  show_task(self, hanoi_marking_get_task(self->marking));
  hanoi_totals_show(self->totals, hanoi_marking_get_tally(self->marking));
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), FALSE);
  show_body(self);
  if (is_done)
    say_summary(self);
}

static gboolean
is_in_chosen_group(gpointer answer, gpointer totals)
{
  return hanoi_group_contains(hanoi_totals_get_chosen(totals), hanoi_answer_get_verdict(answer));
}

static void
on_group_chosen(HanoiMarkingPage *self)
{
  g_autofree char *showing = hanoi_marking_text_showing(hanoi_marking_get_tally(self->marking),
                                                        hanoi_totals_get_chosen(self->totals));

  self->current = GTK_INVALID_LIST_POSITION;
  gtk_filter_changed(gtk_filter_list_model_get_filter(self->shown), GTK_FILTER_CHANGE_DIFFERENT);
  gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", 0);
  hanoi_announcer_say(GTK_WIDGET(self), showing);
}

/* Or a screen reader counts only the rows that are in view. */
static void
tell_size(HanoiMarkingPage *self)
{
  if (count_shown(self) > 0)
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_RELATION_SET_SIZE,
                                   (int) count_shown(self), -1);
}

static void
on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(HANOI_TYPE_ANSWER_ROW, NULL));
}

static void
on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
  hanoi_answer_row_set_answer(HANOI_ANSWER_ROW(gtk_list_item_get_child(item)),
                              gtk_list_item_get_item(item));
}

static void
on_unbind(GtkListItemFactory *factory, GtkListItem *item)
{
  hanoi_answer_row_set_answer(HANOI_ANSWER_ROW(gtk_list_item_get_child(item)), NULL);
}

static HanoiAnswer *
get_answer(GtkWidget *item)
{
  return hanoi_answer_row_get_answer(HANOI_ANSWER_ROW(gtk_widget_get_first_child(item)));
}

/* GTK 4.8 cannot focus a row by its position, but scrolling to it gives it a widget. */
static gboolean
focus_current_row(HanoiMarkingPage *self)
{
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(G_LIST_MODEL(self->shown), self->current);

  if (!answer)
    return FALSE;
  gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", self->current);
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
       item = gtk_widget_get_next_sibling(item))
    if (get_answer(item) == answer)
      return gtk_widget_grab_focus(item);
  return FALSE;
}

/* The row takes the focus first, so that Back leads to it even if a key opened it from elsewhere.
 */
static void
review(HanoiMarkingPage *self, guint position)
{
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(G_LIST_MODEL(self->shown), position);

  self->current = position;
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), FALSE);
  if (gtk_widget_get_mapped(self->list))
    focus_current_row(self);
  hanoi_review_answer(hanoi_pages_of(self), answer, TRUE);
}

/* The row with the focus, or else the one that was last opened. */
static guint
find_present_row(HanoiMarkingPage *self)
{
  GtkWidget *item =
      gtk_widget_get_mapped(self->list) ? gtk_widget_get_focus_child(self->list) : NULL;

  for (guint i = 0; item && i < count_shown(self); i++) {
    g_autoptr(HanoiAnswer) answer = g_list_model_get_item(G_LIST_MODEL(self->shown), i);

    if (answer == get_answer(item))
      return i;
  }
  return self->current;
}

void
hanoi_marking_page_review_neighbour(HanoiMarkingPage *self, gboolean is_next)
{
  g_return_if_fail(HANOI_IS_MARKING_PAGE(self));

  const guint present = find_present_row(self);
  const guint first = is_next ? 0 : count_shown(self) - 1;
  const guint neighbour = is_next ? present + 1 : present - 1;
  const guint position = present == GTK_INVALID_LIST_POSITION ? first : neighbour;

  if (position < count_shown(self))
    review(self, position);
  else
    hanoi_page_tell(hanoi_pages_get_shown(hanoi_pages_of(self)),
                    is_next ? _("There is no next student.") : _("There is no previous student."));
}

static gboolean
hanoi_marking_page_grab_focus(GtkWidget *widget)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(widget);

  if (self->marking && is_empty(self))
    return gtk_widget_grab_focus(self->choose_button);
  return focus_current_row(self) || gtk_widget_grab_focus(self->task_button);
}

static void
set_task(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_task_dialog_show(page, HANOI_MARKING_PAGE(page)->marking);
}

static void
read_summary(GtkWidget *page, const char *name, GVariant *parameter)
{
  say_summary(HANOI_MARKING_PAGE(page));
}

static void
hanoi_marking_page_dispose(GObject *object)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(object);

  g_clear_object(&self->marking_signals);
  if (self->shown)
    g_signal_handlers_disconnect_by_data(self->shown, self);
  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_MARKING_PAGE);
  g_clear_object(&self->marking);

  G_OBJECT_CLASS(hanoi_marking_page_parent_class)->dispose(object);
}

static void
hanoi_marking_page_class_init(HanoiMarkingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_marking_page_dispose;
  widget_class->grab_focus = hanoi_marking_page_grab_focus;

  g_type_ensure(HANOI_TYPE_TOTALS);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/marking/hanoi-marking-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, header_bar);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, clamp);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, task_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, task_heading);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, task_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, totals);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, list);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, shown);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, empty_page);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, choose_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, message_label);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_unbind);
  gtk_widget_class_bind_template_callback(widget_class, review);
  gtk_widget_class_bind_template_callback(widget_class, on_group_chosen);

  gtk_widget_class_install_action(widget_class, "marking.set-task", NULL, set_task);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_summary);
}

static void
hanoi_marking_page_init(HanoiMarkingPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(self->header_bar);
  show_first_task(self);
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_MARKING);

  g_autoptr(GtkFilter) filter =
      GTK_FILTER(gtk_custom_filter_new(is_in_chosen_group, self->totals, NULL));

  gtk_filter_list_model_set_filter(self->shown, filter);
  g_signal_connect_swapped(self->shown, "items-changed", G_CALLBACK(tell_size), self);
  self->current = GTK_INVALID_LIST_POSITION;
  self->marking_signals = g_signal_group_new(HANOI_TYPE_MARKING);
  g_signal_group_connect_swapped(self->marking_signals, "changed", G_CALLBACK(on_changed), self);
}

void
hanoi_marking_page_show(HanoiMarkingPage *self, HanoiMarking *marking)
{
  g_return_if_fail(HANOI_IS_MARKING_PAGE(self));

  /* GTK would drop the focus with its row or its total. */
  if (gtk_widget_get_focus_child(self->clamp))
    gtk_widget_grab_focus(self->task_button);

  self->current = GTK_INVALID_LIST_POSITION;
  hanoi_totals_show(self->totals, &(HanoiTally){0});
  g_signal_group_set_target(self->marking_signals, marking);
  gtk_filter_list_model_set_model(self->shown, G_LIST_MODEL(marking));
  g_set_object(&self->marking, marking);
  if (marking)
    on_changed(self);
  else
    show_first_task(self);
}

static void
hanoi_marking_page_tell(HanoiPage *page, const char *message)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(page);

  gtk_label_set_text(self->message_label, message);
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), TRUE);
  hanoi_announcer_say(GTK_WIDGET(self), message);
}

/* The whole class, whatever the filter, so that no student is missing from the marks. */
static HanoiExport *
hanoi_marking_page_export(HanoiPage *page)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(page);

  if (!hanoi_marking_is_done(self->marking) || is_empty(self)) {
    hanoi_page_tell(page, is_empty(self)
                              ? _("There is nothing to save or copy.")
                              : _("The lists are still being checked. Try again in a moment."));
    return NULL;
  }

  g_autofree char *for_file = hanoi_report_sheet_for_file(G_LIST_MODEL(self->marking));
  g_autofree char *for_clipboard = hanoi_report_sheet_for_clipboard(G_LIST_MODEL(self->marking));

  return hanoi_export_new_sheet(for_file, for_clipboard);
}

static void
hanoi_marking_page_close(HanoiPage *page)
{
  hanoi_marking_page_show(HANOI_MARKING_PAGE(page), NULL);
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_marking_page_tell;
  iface->export = hanoi_marking_page_export;
  iface->close = hanoi_marking_page_close;
}
