#include "hanoi-task-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-dialog.h"
#include "hanoi-game.h"
#include "hanoi-names.h"
#include "hanoi-quiet.h"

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

  GtkWidget *rows;
  GtkLabel *note_label;
  GtkLabel *entry_label;
  GtkEditable *entry; /* a whole puzzle, which replaces the rows */
  GtkLabel *fault_label;

  /* A program may word the move of its smallest disc differently, so there is room for two. */
  GtkLabel *pattern_label;
  GtkEditable *pattern_entry;
  GtkEditable *second_entry;
  GtkLabel *pattern_fault_label;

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

/* A peg that is gone gives way to the first choice, and not to whichever peg is left. */
static void
offer_pegs(AdwComboRow *row, guint first, guint n_pegs)
{
  const guint n_listed = g_list_model_get_n_items(adw_combo_row_get_model(row)) - first;

  if (adw_combo_row_get_selected(row) >= first + n_pegs)
    hanoi_quiet_select(row, 0);
  if (n_listed > n_pegs)
    hanoi_quiet_remove_items(row, first + n_pegs, n_listed - n_pegs);
  for (guint peg = n_listed; peg < n_pegs; peg++)
    gtk_string_list_take(get_choices(row), g_strdup_printf(_("Peg %u"), peg + 1));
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
show_patterns(HanoiTaskDialog *self, const GPtrArray *patterns)
{
  GtkEditable *entries[] = {self->pattern_entry, self->second_entry};

  for (guint i = 0; patterns && i < MIN(patterns->len, G_N_ELEMENTS(entries)); i++)
    gtk_editable_set_text(entries[i], hanoi_pattern_get_text(patterns->pdata[i]));
}

static void
show_task(HanoiTaskDialog *self, const HanoiAssumptions *task)
{
  if (task->start.kind == HANOI_PLACE_POSITION) {
    g_autofree char *text = hanoi_puzzle_to_string(
        &(HanoiPuzzle){task->rules, task->start.position, task->goal.position});

    gtk_editable_set_text(self->entry, text);
    g_object_set(self, "focus-widget", self->entry, NULL);
    return;
  }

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

static gboolean
is_filled(GtkEditable *entry)
{
  const char *text = gtk_editable_get_text(entry);

  return text[strspn(text, " ")] != '\0';
}

static void
on_text_changed(HanoiTaskDialog *self)
{
  gtk_widget_set_sensitive(self->rows, !is_filled(self->entry));
  gtk_widget_set_visible(GTK_WIDGET(self->fault_label), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->pattern_fault_label), FALSE);

  /* It never hides again, for it may have the focus. */
  if (is_filled(self->pattern_entry))
    gtk_widget_set_visible(GTK_WIDGET(self->second_entry), TRUE);
}

/* Returns FALSE. */
static gboolean
refuse(GtkEditable *entry, GtkLabel *label, const GError *error)
{
  gtk_label_set_text(label, error->message);
  gtk_widget_set_visible(GTK_WIDGET(label), TRUE);
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
  hanoi_announcer_say(GTK_WIDGET(entry), error->message);
  return FALSE;
}

static HanoiAssumptions
read_rows(HanoiTaskDialog *self)
{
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
  return task;
}

static gboolean
read_puzzle(HanoiTaskDialog *self, HanoiAssumptions *task)
{
  g_autoptr(GError) error = NULL;
  HanoiPuzzle puzzle;

  if (!is_filled(self->entry))
    return TRUE;
  if (!hanoi_puzzle_parse(gtk_editable_get_text(self->entry), &puzzle, &error) ||
      !hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, &error))
    return refuse(self->entry, self->fault_label, error);
  *task = (HanoiAssumptions){.rules = puzzle.rules,
                             .start = {.kind = HANOI_PLACE_POSITION, .position = puzzle.start},
                             .goal = {.kind = HANOI_PLACE_POSITION, .position = puzzle.goal}};
  return TRUE;
}

static gboolean
read_pattern(HanoiTaskDialog *self, GtkEditable *entry, GPtrArray *patterns)
{
  if (!is_filled(entry))
    return TRUE;

  g_autoptr(GError) error = NULL;
  HanoiPattern *pattern = hanoi_pattern_new(gtk_editable_get_text(entry), &error);

  if (!pattern)
    return refuse(entry, self->pattern_fault_label, error);
  g_ptr_array_add(patterns, pattern);
  return TRUE;
}

static void
on_apply(HanoiTaskDialog *self)
{
  g_autoptr(HanoiMarking) marking = g_object_ref(self->marking);
  g_autoptr(GPtrArray) patterns =
      g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_pattern_unref);
  HanoiAssumptions task = read_rows(self);

  if (!read_puzzle(self, &task) || !read_pattern(self, self->pattern_entry, patterns) ||
      !read_pattern(self, self->second_entry, patterns))
    return;
  task.patterns = patterns;

  /* First, so that the button which gets the focus back tells of the new task. */
  hanoi_marking_set_task(marking, &task);
  hanoi_dialog_close(HANOI_DIALOG(self));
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
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, note_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, entry_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, fault_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, pattern_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, pattern_entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, second_entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiTaskDialog, pattern_fault_label);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void
set_up_entry(GtkEditable *entry, const char *name)
{
  hanoi_names_set(GTK_WIDGET(entry), name);

  /* From right to left, the slashes of 3,2,1// would stand before the discs. */
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(entry)), GTK_TEXT_DIR_LTR);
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
  set_up_entry(self->entry, gtk_label_get_text(self->entry_label));
  set_up_entry(self->pattern_entry, gtk_label_get_text(self->pattern_label));
  set_up_entry(self->second_entry, gtk_entry_get_placeholder_text(GTK_ENTRY(self->second_entry)));
}

void
hanoi_task_dialog_show(GtkWidget *parent, HanoiMarking *marking)
{
  HanoiTaskDialog *self = g_object_new(HANOI_TYPE_TASK_DIALOG, NULL);

  self->marking = g_object_ref(marking);
  show_task(self, hanoi_marking_get_task(marking));
  show_patterns(self, hanoi_marking_get_task(marking)->patterns);
  hanoi_dialog_present(HANOI_DIALOG(self), parent);
  if (!is_filled(self->entry) && adw_combo_row_get_selected(self->discs_row) == 0)
    hanoi_announcer_say(GTK_WIDGET(self), gtk_label_get_text(self->note_label));
}
