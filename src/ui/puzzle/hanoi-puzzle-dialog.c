#include "hanoi-puzzle-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-announcer.h"
#include "hanoi-boxed.h"
#include "hanoi-names.h"
#include "hanoi-solver-task.h"
#include "hanoi-style.h"

struct _HanoiPuzzleDialog {
  HanoiDialog parent_instance;

  GtkRange *discs;
  GtkBox *rules_box;
  GtkCheckButton *tower_button;
  GtkCheckButton *scrambled_button;
  GtkCheckButton *typed_button;
  GtkEditable *entry;
  GtkLabel *note_label;
  GtkLabel *minimum_label;
  GtkCheckButton *rule_buttons[HANOI_N_RULES];

  HanoiSolver *solver; /* the last one found, which may be for an earlier choice */
  HanoiSolverTask search;
  HanoiPosition start;
  GError *fault; /* why the typed position is refused */
  gboolean start_when_ready;
  gboolean updating; /* the dialog, and not the player, is changing its controls */
};

G_DEFINE_FINAL_TYPE(HanoiPuzzleDialog, hanoi_puzzle_dialog, HANOI_TYPE_DIALOG)

static guint chosen_signal;

static void update(HanoiPuzzleDialog *self);

static const HanoiRules *
chosen_rules(HanoiPuzzleDialog *self)
{
  for (guint id = 0; id < HANOI_N_RULES; id++)
    if (gtk_check_button_get_active(self->rule_buttons[id]))
      return hanoi_rules_get(id);
  return hanoi_rules_get(HANOI_RULES_CLASSIC);
}

static gboolean
read_typed_start(HanoiPuzzleDialog *self, const HanoiRules *rules, GError **error)
{
  const char *fault = NULL;

  if (!hanoi_position_parse(gtk_editable_get_text(self->entry), rules->n_pegs, &self->start, error))
    return FALSE;

  if (self->start.n_discs > HANOI_MAX_GAME_DISCS)
    fault = _("A puzzle can have 10 discs at most.");
  else if (hanoi_position_is_tower(&self->start, rules->n_pegs - 1))
    fault = _("This position is already solved: every disc is on HOME.");
  if (fault)
    g_set_error_literal(error, HANOI_POSITION_ERROR, HANOI_POSITION_ERROR_INVALID, fault);
  return fault == NULL;
}

static void
show_start(HanoiPuzzleDialog *self)
{
  g_autofree char *text = hanoi_position_to_string(&self->start);

  gtk_editable_set_text(self->entry, text);
}

static void
on_solver_ready(HanoiSolver *solver, gpointer data)
{
  HanoiPuzzleDialog *self = data;

  g_clear_pointer(&self->solver, hanoi_solver_unref);
  self->solver = hanoi_solver_ref(solver);
  if (!self->updating)
    update(self);
}

/* Finds the start that the controls ask for. That may end in a fault, or have to await a search. */
static void
find_start(HanoiPuzzleDialog *self)
{
  const HanoiRules *rules = chosen_rules(self);
  const gboolean typed = gtk_check_button_get_active(self->typed_button);

  if (typed && !read_typed_start(self, rules, &self->fault))
    return;
  if (typed)
    gtk_range_set_value(self->discs, self->start.n_discs);

  const guint n_discs = (guint) round(gtk_range_get_value(self->discs));

  const HanoiPuzzle tower = hanoi_puzzle_tower(rules, n_discs);

  hanoi_solver_task_start(&self->search, &tower, self->solver, on_solver_ready, self);
  if (!hanoi_solver_task_is_running(&self->search) && !typed) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_random_int());

    self->start = gtk_check_button_get_active(self->tower_button)
                      ? tower.start
                      : hanoi_solver_scramble(self->solver, rand);
    show_start(self);
  }
}

static void
show_findings(HanoiPuzzleDialog *self)
{
  const char *note =
      self->fault ? self->fault->message : _("Each peg’s discs from the bottom up, as in 4,3/2/1.");

  gtk_label_set_text(self->note_label, note);
  hanoi_announcer_describe(GTK_WIDGET(self->entry), note);
  hanoi_style_set_class(GTK_WIDGET(self->note_label), "error", self->fault != NULL);
  hanoi_style_set_class(GTK_WIDGET(self->entry), "error", self->fault != NULL);

  if (self->fault) {
    gtk_label_set_text(self->minimum_label, _("This position cannot be played."));
  } else if (hanoi_solver_task_is_running(&self->search)) {
    gtk_label_set_text(self->minimum_label, _("Counting the moves…"));
  } else {
    const guint n = hanoi_solver_distance(self->solver, &self->start);
    g_autofree char *minimum =
        g_strdup_printf(ngettext("The minimum is %u move.", "The minimum is %u moves.", n), n);

    gtk_label_set_text(self->minimum_label, minimum);
  }
}

static void
refuse(HanoiPuzzleDialog *self)
{
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
  hanoi_announcer_say(GTK_WIDGET(self), self->fault->message);
}

static void
on_start_clicked(HanoiPuzzleDialog *self)
{
  self->start_when_ready = hanoi_solver_task_is_running(&self->search);
  if (self->fault) {
    refuse(self);
  } else if (!hanoi_solver_task_is_running(&self->search)) {
    const HanoiPuzzle puzzle = hanoi_puzzle_from(chosen_rules(self), &self->start);
    g_autoptr(HanoiSolver) solver = hanoi_solver_new_without_search(&puzzle, self->solver);

    g_signal_emit(self, chosen_signal, 0, solver);
    hanoi_dialog_close(HANOI_DIALOG(self));
  }
}

/* With the size, since Orca 43 does not speak the slider's changes on older GTK. */
static void
say_minimum(HanoiPuzzleDialog *self)
{
  const guint n = self->start.n_discs;
  g_autofree char *size = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);
  g_autofree char *message =
      g_strdup_printf("%s. %s", size, gtk_label_get_text(self->minimum_label));

  hanoi_announcer_say(GTK_WIDGET(self), message);
}

static void
update(HanoiPuzzleDialog *self)
{
  hanoi_solver_task_cancel(&self->search);
  g_clear_error(&self->fault);
  self->updating = TRUE;
  find_start(self);
  self->updating = FALSE;
  show_findings(self);

  if (self->start_when_ready)
    on_start_clicked(self);
  else if (!self->fault && !hanoi_solver_task_is_running(&self->search))
    say_minimum(self);
}

/* What the player did implies the kind of start @button stands for, unless that is NULL. */
static void
follow_player(HanoiPuzzleDialog *self, GtkCheckButton *button)
{
  if (self->updating)
    return;

  self->updating = TRUE;
  if (button)
    gtk_check_button_set_active(button, TRUE);
  self->start_when_ready = FALSE;
  update(self);
}

static void
on_choice_toggled(HanoiPuzzleDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active(button))
    follow_player(self, NULL);
}

static void
on_discs_changed(HanoiPuzzleDialog *self)
{
  follow_player(self, gtk_check_button_get_active(self->typed_button) ? self->tower_button : NULL);
}

static void
on_text_changed(HanoiPuzzleDialog *self)
{
  follow_player(self, self->typed_button);
}

static void
on_shuffle_clicked(HanoiPuzzleDialog *self)
{
  follow_player(self, self->scrambled_button);
}

static void
on_copy_clicked(HanoiPuzzleDialog *self)
{
  if (self->fault) {
    refuse(self);
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                         gtk_editable_get_text(self->entry));
  gtk_label_set_text(self->note_label, _("Position copied."));
  hanoi_announcer_say(GTK_WIDGET(self), _("Position copied."));
}

/* A radio button would take Enter for itself, and do nothing with it. */
static gboolean
on_key_pressed(HanoiPuzzleDialog *self, guint keyval)
{
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
      !GTK_IS_CHECK_BUTTON(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)))))
    return GDK_EVENT_PROPAGATE;
  on_start_clicked(self);
  return GDK_EVENT_STOP;
}

/* Whatever the controls emit while they are taken apart is not the player's doing. */
static void
hanoi_puzzle_dialog_unrealize(GtkWidget *widget)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(widget);

  self->updating = TRUE;
  hanoi_solver_task_cancel(&self->search);

  GTK_WIDGET_CLASS(hanoi_puzzle_dialog_parent_class)->unrealize(widget);
}

static void
hanoi_puzzle_dialog_finalize(GObject *object)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(object);

  hanoi_solver_task_cancel(&self->search);
  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_clear_error(&self->fault);

  G_OBJECT_CLASS(hanoi_puzzle_dialog_parent_class)->finalize(object);
}

static void
hanoi_puzzle_dialog_class_init(HanoiPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hanoi_puzzle_dialog_finalize;
  widget_class->unrealize = hanoi_puzzle_dialog_unrealize;

  chosen_signal = g_signal_new("chosen", HANOI_TYPE_PUZZLE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, HANOI_TYPE_SOLVER);

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/puzzle/hanoi-puzzle-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, discs);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, rules_box);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, tower_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, scrambled_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, typed_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, note_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, minimum_label);
  gtk_widget_class_bind_template_callback(widget_class, on_choice_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_discs_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_shuffle_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_start_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
}

static GtkCheckButton *
add_rule_button(HanoiPuzzleDialog *self, const HanoiRules *rules)
{
  GtkWidget *text = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *summary =
      g_object_new(GTK_TYPE_LABEL, "label", _(rules->summary), "xalign", 0.0, "wrap", TRUE, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child",
                   text, "group", self->rule_buttons[0], NULL);

  gtk_widget_add_css_class(summary, "dim");
  gtk_widget_add_css_class(summary, "caption");
  gtk_box_append(GTK_BOX(text),
                 g_object_new(GTK_TYPE_LABEL, "label", _(rules->title), "xalign", 0.0, NULL));
  gtk_box_append(GTK_BOX(text), summary);
  gtk_box_append(self->rules_box, button);
  hanoi_names_set(button, _(rules->title));
  hanoi_announcer_describe(button, _(rules->summary));
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_choice_toggled), self);
  return GTK_CHECK_BUTTON(button);
}

static void
hanoi_puzzle_dialog_init(HanoiPuzzleDialog *self)
{
  self->updating = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint id = 0; id < HANOI_N_RULES; id++)
    self->rule_buttons[id] = add_rule_button(self, hanoi_rules_get(id));
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  g_object_set(self, "focus-widget", self->discs, NULL);

  /* From right to left, the slashes of 3,2,1// would stand before the discs. */
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(self->entry)), GTK_TEXT_DIR_LTR);
}

HanoiPuzzleDialog *
hanoi_puzzle_dialog_new(HanoiGame *game)
{
  HanoiPuzzleDialog *self = g_object_new(HANOI_TYPE_PUZZLE_DIALOG, NULL);

  self->solver = hanoi_solver_ref(hanoi_game_get_solver(game));
  self->start = hanoi_game_get_puzzle(game)->start;
  for (guint id = 0; id < HANOI_N_RULES; id++)
    gtk_check_button_set_active(self->rule_buttons[id],
                                hanoi_rules_get(id) == hanoi_game_get_puzzle(game)->rules);
  gtk_check_button_set_active(
      hanoi_position_is_tower(&self->start, 0) ? self->tower_button : self->typed_button, TRUE);
  gtk_range_set_value(self->discs, self->start.n_discs);
  show_start(self);
  update(self);
  g_signal_connect(self, "map", G_CALLBACK(say_minimum), NULL);
  return self;
}
