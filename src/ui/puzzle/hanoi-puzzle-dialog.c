#include "hanoi-puzzle-dialog.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-arranger.h"
#include "hanoi-boxed.h"
#include "hanoi-draft.h"
#include "hanoi-messages.h"
#include "hanoi-names.h"
#include "hanoi-puzzle-text.h"
#include "hanoi-style.h"
#include "hanoi-wrap-box.h"

/* Time for a short search to end, and for a screen reader to speak the control that was changed,
 * which would cut a message off. */
#define SPEECH_DELAY_MS 250

struct _HanoiPuzzleDialog {
  HanoiDialog parent_instance;

  GtkWidget *start_button;
  HanoiArranger *start_picture;
  HanoiArranger *goal_picture;
  GtkWidget *spinner;
  GtkLabel *minimum_label;
  GtkLabel *discs_label;
  GtkToggleButton *share_button;
  GtkWidget *rules_box;
  GtkToggleButton *rules_buttons[HANOI_N_RULES];
  GtkLabel *summary_label;
  GtkLabel *line_label;
  GtkWidget *copy_button;
  GtkEditable *entry;
  GtkLabel *note_label;

  HanoiDraft *draft;
  char *news; /* what the player did, to be spoken with its result */
  guint speech_timer;
  gboolean starts_when_ready;
  gboolean is_typing; /* the entry's text is what made the draft */
};

G_DEFINE_FINAL_TYPE(HanoiPuzzleDialog, hanoi_puzzle_dialog, HANOI_TYPE_DIALOG)

static guint chosen_signal;

static const HanoiRulesId listed_rules[] = {HANOI_RULES_CLASSIC, HANOI_RULES_FOUR_PEGS,
                                            HANOI_RULES_FIVE_PEGS, HANOI_RULES_ADJACENT,
                                            HANOI_RULES_CYCLIC};

G_STATIC_ASSERT(G_N_ELEMENTS(listed_rules) == HANOI_N_RULES);

static void
show_choices(HanoiPuzzleDialog *self)
{
  const HanoiPuzzle *puzzle = hanoi_draft_get_puzzle(self->draft);
  const guint n_discs = puzzle->start.n_discs;
  g_autofree char *discs = g_strdup_printf(ngettext("%u disc", "%u discs", n_discs), n_discs);

  hanoi_arranger_show(self->start_picture, &puzzle->start);
  hanoi_arranger_show(self->goal_picture, &puzzle->goal);
  hanoi_style_set_class(GTK_WIDGET(self->start_picture), "awaited",
                        hanoi_draft_awaits_start(self->draft));
  gtk_label_set_text(self->discs_label, discs);
  for (guint i = 0; i < HANOI_N_RULES; i++)
    if (hanoi_rules_get(listed_rules[i]) == puzzle->rules)
      gtk_toggle_button_set_active(self->rules_buttons[i], TRUE);
  gtk_label_set_text(self->summary_label, _(puzzle->rules->summary));
}

/* The line is for the eye. A screen reader hears it as pegs and discs at the button beside it. */
static void
show_sharing(HanoiPuzzleDialog *self)
{
  const HanoiPuzzle *puzzle = hanoi_draft_get_puzzle(self->draft);
  const char *fault = hanoi_draft_get_fault(self->draft);
  const char *note =
      fault ? fault : _("List each peg’s discs from the bottom up, with a slash between the pegs.");
  g_autofree char *line = hanoi_puzzle_to_string(puzzle);
  g_autofree char *spoken = hanoi_puzzle_text_whole(puzzle);

  gtk_label_set_text(self->line_label, hanoi_draft_awaits_start(self->draft) ? "" : line);
  hanoi_announcer_describe(self->copy_button, spoken);
  gtk_label_set_text(self->note_label, note);
  hanoi_announcer_describe(GTK_WIDGET(self->entry), note);
  hanoi_style_set_class(GTK_WIDGET(self->note_label), "error", fault != NULL);
  hanoi_style_set_class(GTK_WIDGET(self->entry), "error", fault && self->is_typing);
}

/* A dialog that was closed may still be fading out, but it has given the focus back. */
static gboolean
is_open(HanoiPuzzleDialog *self)
{
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

  return focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

static void
say_minimum(HanoiPuzzleDialog *self)
{
  char *news = self->is_typing ? hanoi_puzzle_text_whole(hanoi_draft_get_puzzle(self->draft))
                               : g_steal_pointer(&self->news);
  g_autofree char *message = hanoi_message_join(news, hanoi_draft_describe(self->draft));

  hanoi_announcer_say(GTK_WIDGET(self), message);
}

static void
on_time_to_speak(gpointer data)
{
  HanoiPuzzleDialog *self = data;

  self->speech_timer = 0;
  if (is_open(self))
    say_minimum(self);
}

static void
show_draft(HanoiPuzzleDialog *self)
{
  g_autofree char *minimum = hanoi_draft_describe(self->draft);

  show_choices(self);
  show_sharing(self);
  gtk_label_set_text(self->minimum_label, minimum);
  gtk_widget_set_visible(self->spinner, hanoi_draft_is_searching(self->draft));
  gtk_widget_set_sensitive(self->start_button, hanoi_draft_get_solver(self->draft) != NULL);
}

static void
start(HanoiPuzzleDialog *self)
{
  HanoiSolver *solver = hanoi_draft_get_solver(self->draft);
  const char *fault = hanoi_draft_get_fault(self->draft);

  self->starts_when_ready = hanoi_draft_is_searching(self->draft);
  if (solver) {
    g_object_ref(self);
    hanoi_dialog_close(HANOI_DIALOG(self));
    g_signal_emit(self, chosen_signal, 0, solver);
    g_object_unref(self);
  } else if (fault) {
    hanoi_announcer_say(GTK_WIDGET(self), fault);
  }
}

static void
on_draft_changed(HanoiPuzzleDialog *self)
{
  /* A line has a fault after most of the keys that type it. */
  const gboolean is_half_typed = self->is_typing && hanoi_draft_get_fault(self->draft);

  show_draft(self);
  g_clear_handle_id(&self->speech_timer, g_source_remove);
  if (self->starts_when_ready && is_open(self))
    start(self);
  else if (!is_half_typed)
    self->speech_timer = g_timeout_add_once(SPEECH_DELAY_MS, on_time_to_speak, self);
}

static void
on_text_changed(HanoiPuzzleDialog *self)
{
  const char *text = gtk_editable_get_text(self->entry);

  self->starts_when_ready = FALSE;
  self->is_typing = *text != '\0';
  if (self->is_typing)
    hanoi_draft_set_text(self->draft, text);
  else
    hanoi_draft_forget_text(self->draft);
}

/* For each change that was not typed, which outdates what was. Takes @news. */
static void
follow_player(HanoiPuzzleDialog *self, char *news)
{
  g_free(self->news);
  self->news = news;
  self->starts_when_ready = FALSE;
  gtk_editable_set_text(self->entry, "");
}

static char *
describe_size(guint n_discs)
{
  return g_strdup_printf(ngettext("%u disc.", "%u discs.", n_discs), n_discs);
}

/* Some screen readers do not say which button is pressed. */
static char *
describe_rules(const HanoiRules *rules)
{
  /* Translators: the name of a set of rules, and the sentence that explains them. */
  return g_strdup_printf(_("Rules: %s. %s"), _(rules->title), _(rules->summary));
}

/* The buttons stay enabled at the limits, so that neither drops the focus. */
static void
change_size(GtkWidget *widget, const char *name, GVariant *step)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(widget);
  const int wanted =
      (int) hanoi_draft_get_puzzle(self->draft)->start.n_discs + g_variant_get_int32(step);
  const guint n_discs = CLAMP(wanted, 1, HANOI_MAX_GAME_DISCS);

  follow_player(self, describe_size(n_discs));
  hanoi_draft_set_discs(self->draft, n_discs);
}

static void
on_rules_clicked(HanoiPuzzleDialog *self, GtkToggleButton *button)
{
  guint place = 0;

  while (self->rules_buttons[place] != button)
    place++;
  follow_player(self, describe_rules(hanoi_rules_get(listed_rules[place])));
  hanoi_draft_set_rules(self->draft, hanoi_rules_get(listed_rules[place]));
}

static void
on_scramble_start_clicked(HanoiPuzzleDialog *self)
{
  follow_player(self, g_strdup(_("The start is scrambled.")));
  hanoi_draft_scramble_start(self->draft);
}

static void
on_scramble_goal_clicked(HanoiPuzzleDialog *self)
{
  follow_player(self, g_strdup(_("The goal is scrambled.")));
  hanoi_draft_scramble_goal(self->draft);
}

/* A tower on @usual_peg, or on the next peg if @position is a tower already. */
static HanoiPosition
stack(const HanoiPosition *position, guint usual_peg)
{
  const guint peg = hanoi_position_peg_of(position, 1);

  return hanoi_position_tower(position->n_pegs, position->n_discs,
                              hanoi_position_is_tower(position, peg) ? (peg + 1) % position->n_pegs
                                                                     : usual_peg);
}

static void
on_stack_start_clicked(HanoiPuzzleDialog *self)
{
  const HanoiPosition tower = stack(&hanoi_draft_get_puzzle(self->draft)->start, 0);

  follow_player(self, hanoi_puzzle_text_position(&tower));
  hanoi_draft_set_start(self->draft, &tower);
}

static void
on_stack_goal_clicked(HanoiPuzzleDialog *self)
{
  const HanoiPosition *goal = &hanoi_draft_get_puzzle(self->draft)->goal;
  const HanoiPosition tower = stack(goal, goal->n_pegs - 1);

  follow_player(self, hanoi_puzzle_text_position(&tower));
  hanoi_draft_set_goal(self->draft, &tower);
}

static void
on_arranged(HanoiPuzzleDialog *self, guint disc, HanoiArranger *picture)
{
  const HanoiPosition position = *hanoi_arranger_get_position(picture);
  const guint peg = hanoi_position_peg_of(&position, disc);

  follow_player(self, g_strdup_printf(_("Disc %u moved to peg %u."), disc, peg + 1));
  if (picture == self->start_picture)
    hanoi_draft_set_start(self->draft, &position);
  else
    hanoi_draft_set_goal(self->draft, &position);
}

/* The note lies behind "Share", which opens for it. */
static void
tell(HanoiPuzzleDialog *self, const char *message)
{
  if (gtk_widget_get_focus_child(self->rules_box))
    gtk_widget_grab_focus(GTK_WIDGET(self->share_button));
  gtk_toggle_button_set_active(self->share_button, TRUE);
  gtk_label_set_text(self->note_label, message);
  hanoi_announcer_say(GTK_WIDGET(self), message);
}

static void
on_share_clicked(HanoiPuzzleDialog *self)
{
  hanoi_announcer_say(GTK_WIDGET(self), gtk_toggle_button_get_active(self->share_button)
                                            ? _("You can now copy, paste or type a puzzle.")
                                            : _("You can now choose the rules."));
}

static void
copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(widget);
  const char *fault = hanoi_draft_get_fault(self->draft);

  if (fault || hanoi_draft_awaits_start(self->draft)) {
    hanoi_announcer_say(widget, fault ? fault : gtk_label_get_text(self->minimum_label));
    return;
  }
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), gtk_label_get_text(self->line_label));
  tell(self, _("Puzzle copied."));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(HanoiPuzzleDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!is_open(self))
    return;
  if (!text || !*g_strstrip(text)) {
    tell(self, _("The clipboard holds no text."));
    return;
  }

  /* Only a faulty text stays in the entry, to be mended. */
  gtk_editable_set_text(self->entry, text);
  if (hanoi_draft_get_fault(self->draft))
    tell(self, hanoi_draft_get_fault(self->draft));
  else
    follow_player(self, hanoi_puzzle_text_whole(hanoi_draft_get_puzzle(self->draft)));
}

static void
paste(GtkWidget *widget, const char *name, GVariant *parameter)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                g_object_ref(widget));
}

/* Enter starts from the controls that have no use for it. The default widget would not do: Enter
 * must also explain a fault and outwait a search, when the button is disabled. */
static gboolean
on_key_pressed(HanoiPuzzleDialog *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
      !(GTK_IS_TEXT(focus) || HANOI_IS_ARRANGER(focus)))
    return GDK_EVENT_PROPAGATE;
  start(self);
  return GDK_EVENT_STOP;
}

/* Once: the dialog is mapped anew whenever it becomes a bottom sheet, or floats again. */
static void
say_opening(HanoiPuzzleDialog *self)
{
  g_signal_handlers_disconnect_by_func(self, say_opening, NULL);
  follow_player(self, hanoi_puzzle_text_whole(hanoi_draft_get_puzzle(self->draft)));
  say_minimum(self);
}

static void
hanoi_puzzle_dialog_dispose(GObject *object)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(object);

  g_clear_object(&self->draft);
  g_clear_handle_id(&self->speech_timer, g_source_remove);
  g_clear_pointer(&self->news, g_free);

  G_OBJECT_CLASS(hanoi_puzzle_dialog_parent_class)->dispose(object);
}

static void
hanoi_puzzle_dialog_class_init(HanoiPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_puzzle_dialog_dispose;

  chosen_signal = g_signal_new("chosen", HANOI_TYPE_PUZZLE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, HANOI_TYPE_SOLVER);

  gtk_widget_class_install_action(widget_class, "puzzle.change-size", "i", change_size);
  gtk_widget_class_install_action(widget_class, "puzzle.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "puzzle.paste", NULL, paste);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "puzzle.copy",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "puzzle.paste",
                                      NULL);

  g_type_ensure(HANOI_TYPE_ARRANGER);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/puzzle/hanoi-puzzle-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, start_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, start_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, goal_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, minimum_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, discs_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, share_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, rules_box);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, summary_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, line_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, copy_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, note_label);
  gtk_widget_class_bind_template_callback(widget_class, on_arranged);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_scramble_goal_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_scramble_start_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_share_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_stack_goal_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_stack_start_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback(widget_class, start);
}

static void
hanoi_puzzle_dialog_init(HanoiPuzzleDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < HANOI_N_RULES; i++) {
    GtkWidget *button =
        gtk_toggle_button_new_with_label(_(hanoi_rules_get(listed_rules[i])->title));

    self->rules_buttons[i] = GTK_TOGGLE_BUTTON(button);
    gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), TRUE);
    if (i > 0)
      gtk_toggle_button_set_group(self->rules_buttons[i], self->rules_buttons[0]);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_rules_clicked), self);
    gtk_widget_set_parent(button, self->rules_box);
  }
  hanoi_names_from_labels(GTK_WIDGET(self));
  hanoi_names_from_tooltips(GTK_WIDGET(self));

  /* From right to left, the slashes of 3,2,1// would stand before the discs. */
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(self->entry)), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction(GTK_WIDGET(self->line_label), GTK_TEXT_DIR_LTR);
}

HanoiPuzzleDialog *
hanoi_puzzle_dialog_new(HanoiGame *game)
{
  HanoiPuzzleDialog *self = g_object_new(HANOI_TYPE_PUZZLE_DIALOG, NULL);

  self->draft = hanoi_draft_new(hanoi_game_get_solver(game));
  g_signal_connect_swapped(self->draft, "changed", G_CALLBACK(on_draft_changed), self);
  g_signal_connect(self, "map", G_CALLBACK(say_opening), NULL);
  show_draft(self);
  return self;
}
