#include "hanoi-marking-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-answer-row.h"
#include "hanoi-compat-access.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-marking-text.h"
#include "hanoi-names.h"
#include "hanoi-report.h"
#include "hanoi-reviewing.h"
#include "hanoi-task-dialog.h"

struct _HanoiMarkingPage {
  GtkBox parent_instance;

  GtkWidget *header_bar;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkLabel *summary_label;
  AdwActionRow *task_row;
  GtkWidget *list;
  GtkNoSelection *selection;
  GtkWidget *save_button;
  GtkLabel *message_label;

  HanoiMarking *marking;
  GSignalGroup *marking_signals;
  HanoiAnswer *current; /* whose row last had the focus; the marking owns it */
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiMarkingPage, hanoi_marking_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

static void
say_summary(HanoiMarkingPage *self)
{
  g_autofree char *summary = hanoi_marking_is_done(self->marking)
                                 ? hanoi_marking_text_totals(hanoi_marking_get_tally(self->marking))
                                 : hanoi_marking_text_summary(self->marking);

  hanoi_announcer_say(GTK_WIDGET(self), summary);
}

static void
on_changed(HanoiMarkingPage *self)
{
  HanoiMarking *marking = self->marking;
  g_autofree char *title =
      hanoi_marking_text_title(g_list_model_get_n_items(G_LIST_MODEL(marking)));
  g_autofree char *summary = hanoi_marking_text_summary(marking);
  g_autofree char *task = hanoi_marking_text_task(hanoi_marking_get_task(marking));

  adw_window_title_set_title(self->title, title);
  gtk_label_set_text(self->summary_label, summary);
  adw_action_row_set_subtitle(self->task_row, task);

  /* Orca 48 would keep the subtitle's first text for good. */
  if (hanoi_compat_has_aria_names())
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->task_row),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  hanoi_announcer_describe(GTK_WIDGET(self->task_row), task);
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), FALSE);
  if (hanoi_marking_is_done(marking))
    say_summary(self);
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

static void
on_activate(HanoiMarkingPage *self, guint position)
{
  g_autoptr(HanoiAnswer) answer = g_list_model_get_item(G_LIST_MODEL(self->marking), position);
  const HanoiVerdict *verdict = hanoi_answer_get_verdict(answer);

  self->current = answer;
  if (verdict)
    hanoi_review_answer(hanoi_pages_of(self), answer, TRUE);
  else
    hanoi_page_tell(HANOI_PAGE(self), _("This list has not been checked yet."));
}

static HanoiAnswer *
get_answer(GtkWidget *item)
{
  return hanoi_answer_row_get_answer(HANOI_ANSWER_ROW(gtk_widget_get_first_child(item)));
}

/* GTK 4.8 cannot focus an item by its position, but it keeps the one that last had the focus. */
static gboolean
focus_current_row(HanoiMarkingPage *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child(self->list); item && self->current;
       item = gtk_widget_get_next_sibling(item))
    if (get_answer(item) == self->current)
      return gtk_widget_grab_focus(item);
  return FALSE;
}

/* The list is one stop for Tab. Before GTK 4.12 each of a thousand rows has to be. */
static gboolean
hanoi_marking_page_focus(GtkWidget *widget, GtkDirectionType direction)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(widget);
  GtkWidget *item = gtk_widget_get_focus_child(self->list);
  const gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;

  if (item)
    self->current = get_answer(item);
  if (is_forward || direction == GTK_DIR_TAB_BACKWARD) {
    GtkWidget *before = is_forward ? GTK_WIDGET(self->task_row) : self->save_button;
    GtkWidget *after = is_forward ? self->save_button : GTK_WIDGET(self->task_row);

    if (item ? gtk_widget_grab_focus(after)
             : gtk_widget_is_focus(before) && focus_current_row(self))
      return TRUE;
  }
  return GTK_WIDGET_CLASS(hanoi_marking_page_parent_class)->focus(widget, direction);
}

/* The task looks like the list's first row, so Down leads on from it. */
static gboolean
leave_task_row(GtkWidget *page, GtkDirectionType direction)
{
  return direction == GTK_DIR_DOWN && gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static gboolean
hanoi_marking_page_grab_focus(GtkWidget *widget)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(widget);

  return focus_current_row(self) || gtk_widget_grab_focus(GTK_WIDGET(self->task_row));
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
  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_MARKING_PAGE);
  g_clear_object(&self->marking);

  G_OBJECT_CLASS(hanoi_marking_page_parent_class)->dispose(object);
}

static void
hanoi_marking_page_class_init(HanoiMarkingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_marking_page_dispose;
  widget_class->focus = hanoi_marking_page_focus;
  widget_class->grab_focus = hanoi_marking_page_grab_focus;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/marking/hanoi-marking-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, header_bar);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, summary_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, task_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, list);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, selection);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, save_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiMarkingPage, message_label);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
  gtk_widget_class_bind_template_callback(widget_class, on_unbind);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, leave_task_row);

  gtk_widget_class_install_action(widget_class, "marking.set-task", NULL, set_task);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_summary);
}

static void
hanoi_marking_page_init(HanoiMarkingPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(self->header_bar);
  hanoi_names_set(GTK_WIDGET(self->task_row),
                  adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self->task_row)));
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_MARKING);

  self->marking_signals = g_signal_group_new(HANOI_TYPE_MARKING);
  g_signal_group_connect_swapped(self->marking_signals, "changed", G_CALLBACK(on_changed), self);
}

void
hanoi_marking_page_show(HanoiMarkingPage *self, HanoiMarking *marking)
{
  g_return_if_fail(HANOI_IS_MARKING_PAGE(self));

  /* GTK would drop the focus with its row. */
  if (gtk_widget_get_focus_child(self->list))
    gtk_widget_grab_focus(GTK_WIDGET(self->task_row));

  self->current = NULL;
  g_signal_group_set_target(self->marking_signals, marking);
  gtk_no_selection_set_model(self->selection, G_LIST_MODEL(marking));
  g_set_object(&self->marking, marking);
  if (marking)
    on_changed(self);
}

static void
hanoi_marking_page_tell(HanoiPage *page, const char *message)
{
  HanoiMarkingPage *self = HANOI_MARKING_PAGE(page);

  gtk_label_set_text(self->message_label, message);
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), TRUE);
  hanoi_announcer_say(GTK_WIDGET(self), message);
}

static HanoiExport *
hanoi_marking_page_export(HanoiPage *page)
{
  HanoiMarking *marking = HANOI_MARKING_PAGE(page)->marking;

  if (!hanoi_marking_is_done(marking)) {
    hanoi_page_tell(page, _("The lists are still being checked. Try again in a moment."));
    return NULL;
  }

  g_autofree char *sheet = hanoi_report_csv(marking);

  return hanoi_export_new_sheet(sheet, sheet);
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
