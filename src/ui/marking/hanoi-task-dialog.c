#include "hanoi-task-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-dialog.h"
#include "hanoi-game.h"
#include "hanoi-names.h"

/* The goal's choices. The pegs before the last one follow. */
enum {
  GOAL_LAST_PEG,
  GOAL_ANY_PEG,
  GOAL_FIRST_PEG
};

#define HANOI_TYPE_TASK_DIALOG (hanoi_task_dialog_get_type())
G_DECLARE_FINAL_TYPE(HanoiTaskDialog, hanoi_task_dialog, HANOI, TASK_DIALOG, HanoiDialog)

struct _HanoiTaskDialog {
  HanoiDialog parent_instance;

  /* The first choice of each leaves that part of the task open. */
  AdwComboRow *discs_row;
  AdwComboRow *rules_row;
  AdwComboRow *start_row;
  AdwComboRow *goal_row;

  HanoiMarking *marking;
};

G_DEFINE_FINAL_TYPE(HanoiTaskDialog, hanoi_task_dialog, HANOI_TYPE_DIALOG)

static GtkStringList *
get_choices(AdwComboRow *row)
{
  return GTK_STRING_LIST(adw_combo_row_get_model(row));
}

static const HanoiRules *
get_rules(HanoiTaskDialog *self)
{
  const guint choice = adw_combo_row_get_selected(self->rules_row);

  return choice > 0 ? hanoi_rules_get(choice - 1) : NULL;
}

/* Ends the choices of @row, from @first on, with @n_pegs pegs. Those that stay keep their place. */
static void
offer_pegs(AdwComboRow *row, guint first, guint n_pegs)
{
  GtkStringList *choices = get_choices(row);
  const guint n_offered = g_list_model_get_n_items(G_LIST_MODEL(choices)) - first;

  if (adw_combo_row_get_selected(row) >= first + n_pegs)
    adw_combo_row_set_selected(row, 0);
  if (n_offered > n_pegs)
    gtk_string_list_splice(choices, first + n_pegs, n_offered - n_pegs, NULL);
  for (guint peg = n_offered; peg < n_pegs; peg++)
    /* Translators: a peg's number and its letter, as in "Peg 2 (B)". */
    gtk_string_list_take(choices, g_strdup_printf(_("Peg %u (%c)"), peg + 1, (int) ('A' + peg)));
}

static void
on_rules_changed(HanoiTaskDialog *self)
{
  const HanoiRules *rules = get_rules(self);
  const guint n_pegs = (rules ? rules : hanoi_rules_get(HANOI_RULES_CLASSIC))->n_pegs;

  offer_pegs(self->start_row, 0, n_pegs);
  offer_pegs(self->goal_row, GOAL_FIRST_PEG, n_pegs - 1);
}

static void
show_task(HanoiTaskDialog *self, const HanoiAssumptions *task)
{
  adw_combo_row_set_selected(self->discs_row, task->n_discs);
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++)
    if (task->rules == hanoi_rules_get(id))
      adw_combo_row_set_selected(self->rules_row, id + 1);
  adw_combo_row_set_selected(self->start_row, task->start.peg);
  if (task->goal.kind == HANOI_PLACE_PEG)
    adw_combo_row_set_selected(self->goal_row, GOAL_FIRST_PEG + task->goal.peg);
  else if (task->goal.kind == HANOI_PLACE_ANY_PEG)
    adw_combo_row_set_selected(self->goal_row, GOAL_ANY_PEG);
}

static void
on_apply(HanoiTaskDialog *self)
{
  g_autoptr(HanoiMarking) marking = g_object_ref(self->marking);
  const guint start = adw_combo_row_get_selected(self->start_row);
  const guint goal = adw_combo_row_get_selected(self->goal_row);
  HanoiAssumptions task = {.rules = get_rules(self),
                           .n_discs = adw_combo_row_get_selected(self->discs_row)};

  if (start > 0)
    task.start = (HanoiPlace){.kind = HANOI_PLACE_PEG, .peg = start};
  if (goal >= GOAL_FIRST_PEG)
    task.goal = (HanoiPlace){.kind = HANOI_PLACE_PEG, .peg = goal - GOAL_FIRST_PEG};
  else if (goal == GOAL_ANY_PEG)
    task.goal.kind = HANOI_PLACE_ANY_PEG;

  hanoi_dialog_close(HANOI_DIALOG(self));
  hanoi_marking_set_task(marking, &task);
}

static void
hanoi_task_dialog_dispose(GObject *object)
{
  g_clear_object(&HANOI_TASK_DIALOG(object)->marking);

  G_OBJECT_CLASS(hanoi_task_dialog_parent_class)->dispose(object);
}

static void
hanoi_task_dialog_class_init(HanoiTaskDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_task_dialog_dispose;

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/marking/hanoi-task-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, discs_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, rules_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, start_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, goal_row);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void
hanoi_task_dialog_init(HanoiTaskDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint n = 1; n <= HANOI_MAX_GAME_DISCS; n++)
    gtk_string_list_take(get_choices(self->discs_row), g_strdup_printf("%u", n));
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++)
    gtk_string_list_append(get_choices(self->rules_row), _(hanoi_rules_get(id)->title));
  on_rules_changed(self);
  g_signal_connect_object(self->rules_row, "notify::selected", G_CALLBACK(on_rules_changed), self,
                          G_CONNECT_SWAPPED);
  hanoi_names_from_labels(GTK_WIDGET(self));
}

void
hanoi_task_dialog_show(GtkWidget *parent, HanoiMarking *marking)
{
  HanoiTaskDialog *self = g_object_new(HANOI_TYPE_TASK_DIALOG, NULL);

  self->marking = g_object_ref(marking);
  show_task(self, hanoi_marking_get_task(marking));
  hanoi_dialog_present(HANOI_DIALOG(self), parent);
}
