#include "hanoi-puzzle-dialog.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-arranger.h"
#include "hanoi-boxed.h"
#include "hanoi-draft.h"
#include "hanoi-messages.h"
#include "hanoi-names.h"
#include "hanoi-quiet-row.h"
#include "hanoi-style.h"

/* Time for a short search to end, and for a reader to speak the control that was changed, which
 * would cut a message off. */
#define SPEECH_DELAY_MS 250

struct _HanoiPuzzleDialog {
  HanoiDialog parent_instance;

  GtkWidget *start_button;
  HanoiArranger *start_picture;
  HanoiArranger *goal_picture;
  GtkWidget *spinner;
  GtkLabel *minimum_label;
  GtkSpinButton *discs;
  AdwComboRow *rules_row;
  AdwComboRow *start_row;
  AdwComboRow *goal_row;
  GtkEditable *entry;
  GtkLabel *note_label;

  HanoiDraft *draft;
  char *news; /* what the player did, to be spoken with its result */
  guint speech_timer;
  gboolean starts_when_ready;
  gboolean is_showing; /* the dialog, and not the player, is changing its controls */
  gboolean is_typing;  /* the text is the player's, and is left as it is */
};

G_DEFINE_FINAL_TYPE(HanoiPuzzleDialog, hanoi_puzzle_dialog, HANOI_TYPE_DIALOG)

static guint chosen_signal;

static const HanoiRulesId listed_rules[] = {HANOI_RULES_CLASSIC, HANOI_RULES_FOUR_PEGS,
                                            HANOI_RULES_FIVE_PEGS, HANOI_RULES_ADJACENT,
                                            HANOI_RULES_CYCLIC};

G_STATIC_ASSERT(G_N_ELEMENTS(listed_rules) == HANOI_N_RULES);

/* The Start and Goal rows list the choices in their order. The Goal row goes on with the pegs, but
 * for the last, which is HOME. */
static void
show_choices(HanoiPuzzleDialog *self)
{
  const HanoiPuzzle *puzzle = hanoi_draft_get_puzzle(self->draft);
  const HanoiChoice goal = hanoi_draft_get_goal_choice(self->draft);

  hanoi_arranger_show(self->start_picture, &puzzle->start);
  hanoi_arranger_show(self->goal_picture, &puzzle->goal);
  hanoi_style_set_class(GTK_WIDGET(self->start_picture), "awaited",
                        hanoi_draft_awaits_start(self->draft));

  gtk_spin_button_set_value(self->discs, puzzle->start.n_discs);
  for (guint i = 0; i < HANOI_N_RULES; i++)
    if (hanoi_rules_get(listed_rules[i]) == puzzle->rules)
      hanoi_quiet_row_select(self->rules_row, i);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->rules_row), _(puzzle->rules->summary));
  hanoi_quiet_row_select(self->start_row, hanoi_draft_get_start_choice(self->draft));
  hanoi_quiet_row_list_pegs(self->goal_row, HANOI_CHOICE_PEG, puzzle->rules->n_pegs - 1);
  hanoi_quiet_row_select(self->goal_row,
                         goal + (goal == HANOI_CHOICE_PEG ? hanoi_puzzle_home(puzzle) : 0));
}

static char *
explain_text_form(HanoiPuzzleDialog *self)
{
  const HanoiRules *rules = hanoi_draft_get_puzzle(self->draft)->rules;
  HanoiPuzzle example = hanoi_puzzle_tower(rules, 4);

  hanoi_position_parse(hanoi_position_example(rules->n_pegs), rules->n_pegs, &example.start, NULL);

  /* From right to left, its slashes would change sides unless it is isolated. */
  const gboolean is_mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  g_autofree char *line = hanoi_puzzle_to_string(&example);
  g_autofree char *shown = is_mirrored ? g_strconcat("\u2066", line, "\u2069", NULL) : NULL;

  /* Translators: %s is a puzzle, such as "4,3/2/1 to //4,3,2,1". Its "to" is never translated. */
  return g_strdup_printf(_("Each peg’s discs from the bottom up, as in “%s”."),
                         shown ? shown : line);
}

static void
show_text(HanoiPuzzleDialog *self)
{
  const char *fault = hanoi_draft_get_fault(self->draft);
  const gboolean awaits_start = hanoi_draft_awaits_start(self->draft);
  g_autofree char *note = fault ? g_strdup(fault) : explain_text_form(self);
  g_autofree char *line = hanoi_puzzle_to_string(hanoi_draft_get_puzzle(self->draft));

  if (!self->is_typing)
    gtk_editable_set_text(self->entry, awaits_start ? "" : line);
  gtk_label_set_text(self->note_label, note);
  hanoi_announcer_describe(GTK_WIDGET(self->entry), note);
  hanoi_style_set_class(GTK_WIDGET(self->note_label), "error", fault != NULL);
  hanoi_style_set_class(GTK_WIDGET(self->entry), "error", fault != NULL);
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
  g_autofree char *message =
      hanoi_message_join(g_steal_pointer(&self->news), hanoi_draft_describe(self->draft));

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

  self->is_showing = TRUE;
  show_choices(self);
  show_text(self);
  self->is_showing = FALSE;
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

/* Begins each handler. FALSE if the change was not the player's. Takes @news, which may be NULL. */
static gboolean
follow_player(HanoiPuzzleDialog *self, char *news)
{
  if (self->is_showing) {
    g_free(news);
    return FALSE;
  }
  g_free(self->news);
  self->news = news;
  self->starts_when_ready = self->is_typing = FALSE;
  return TRUE;
}

/* Orca 43 does not speak a spin button's changes on GTK 4.8. */
static char *
describe_size(guint n_discs)
{
  return g_strdup_printf(ngettext("%u disc.", "%u discs.", n_discs), n_discs);
}

static void
on_discs_changed(HanoiPuzzleDialog *self)
{
  const guint n_discs = gtk_spin_button_get_value_as_int(self->discs);

  if (follow_player(self, describe_size(n_discs)))
    hanoi_draft_set_discs(self->draft, n_discs);
}

static void
on_rules_chosen(HanoiPuzzleDialog *self)
{
  if (follow_player(self, NULL))
    hanoi_draft_set_rules(
        self->draft, hanoi_rules_get(listed_rules[adw_combo_row_get_selected(self->rules_row)]));
}

static void
on_start_chosen(HanoiPuzzleDialog *self)
{
  if (follow_player(self, NULL))
    hanoi_draft_choose_start(self->draft, adw_combo_row_get_selected(self->start_row));
}

static void
on_goal_chosen(HanoiPuzzleDialog *self)
{
  if (!follow_player(self, NULL))
    return;

  const HanoiPosition *goal = &hanoi_draft_get_puzzle(self->draft)->goal;
  const guint place = adw_combo_row_get_selected(self->goal_row);

  if (place < HANOI_CHOICE_PEG) {
    hanoi_draft_choose_goal(self->draft, place);
  } else {
    const HanoiPosition tower =
        hanoi_position_tower(goal->n_pegs, goal->n_discs, place - HANOI_CHOICE_PEG);

    hanoi_draft_set_goal(self->draft, &tower);
  }
}

static void
on_scramble_start_clicked(HanoiPuzzleDialog *self)
{
  if (follow_player(self, g_strdup(_("The start is scrambled."))))
    hanoi_draft_choose_start(self->draft, HANOI_CHOICE_SCRAMBLED);
}

static void
on_scramble_goal_clicked(HanoiPuzzleDialog *self)
{
  if (follow_player(self, g_strdup(_("The goal is scrambled."))))
    hanoi_draft_choose_goal(self->draft, HANOI_CHOICE_SCRAMBLED);
}

static void
on_arranged(HanoiPuzzleDialog *self, guint disc, HanoiArranger *picture)
{
  const HanoiPosition *position = hanoi_arranger_get_position(picture);
  const guint peg = hanoi_position_peg_of(position, disc);

  if (!follow_player(self, g_strdup_printf(_("Disc %u moved to peg %u."), disc, peg + 1)))
    return;
  if (picture == self->start_picture)
    hanoi_draft_set_start(self->draft, position);
  else
    hanoi_draft_set_goal(self->draft, position);
}

static void
on_text_changed(HanoiPuzzleDialog *self)
{
  if (follow_player(self, NULL)) {
    self->is_typing = TRUE;
    hanoi_draft_set_text(self->draft, gtk_editable_get_text(self->entry));
  }
}

/* The whole line, however little of it was typed. */
static void
copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(widget);
  const char *fault = hanoi_draft_get_fault(self->draft);

  if (fault || hanoi_draft_awaits_start(self->draft)) {
    hanoi_announcer_say(widget, fault ? fault : gtk_label_get_text(self->minimum_label));
    return;
  }

  g_autofree char *line = hanoi_puzzle_to_string(hanoi_draft_get_puzzle(self->draft));

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), line);
  gtk_label_set_text(self->note_label, _("Puzzle copied."));
  hanoi_announcer_say(widget, _("Puzzle copied."));
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(HanoiPuzzleDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!is_open(self))
    return;
  if (!text || !*g_strstrip(text)) {
    gtk_label_set_text(self->note_label, _("The clipboard holds no text."));
    hanoi_announcer_say(GTK_WIDGET(self), _("The clipboard holds no text."));
    return;
  }

  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  self->is_showing = TRUE;
  gtk_editable_set_text(self->entry, text);
  self->is_showing = FALSE;
  on_text_changed(self);
  if (hanoi_draft_get_fault(self->draft))
    hanoi_announcer_say(GTK_WIDGET(self), hanoi_draft_get_fault(self->draft));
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
  gtk_spin_button_update(self->discs);
  start(self);
  return GDK_EVENT_STOP;
}

/* Once: the dialog is mapped anew whenever it becomes a bottom sheet, or floats again. */
static void
say_opening(HanoiPuzzleDialog *self)
{
  g_signal_handlers_disconnect_by_func(self, say_opening, NULL);
  follow_player(self, describe_size(hanoi_draft_get_puzzle(self->draft)->start.n_discs));
  say_minimum(self);
}

/* Whatever the controls emit while they are taken apart is not the player's doing. */
static void
hanoi_puzzle_dialog_dispose(GObject *object)
{
  HanoiPuzzleDialog *self = HANOI_PUZZLE_DIALOG(object);

  self->is_showing = TRUE;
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

  gtk_widget_class_install_action(widget_class, "puzzle.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "puzzle.paste", NULL, paste);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "puzzle.copy",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "puzzle.paste",
                                      NULL);

  g_type_ensure(HANOI_TYPE_ARRANGER);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/puzzle/hanoi-puzzle-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, start_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, start_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, goal_picture);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, minimum_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, discs);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, rules_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, start_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, goal_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, entry);
  gtk_widget_class_bind_template_child(widget_class, HanoiPuzzleDialog, note_label);
  gtk_widget_class_bind_template_callback(widget_class, on_arranged);
  gtk_widget_class_bind_template_callback(widget_class, on_discs_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_goal_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_scramble_goal_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_scramble_start_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_start_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback(widget_class, start);
}

static void
hanoi_puzzle_dialog_init(HanoiPuzzleDialog *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_spin_button_set_range(self->discs, 1, HANOI_MAX_GAME_DISCS);
  for (guint i = 0; i < HANOI_N_RULES; i++)
    gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->rules_row)),
                           _(hanoi_rules_get(listed_rules[i])->title));
  hanoi_names_from_labels(GTK_WIDGET(self));
  hanoi_names_from_tooltips(GTK_WIDGET(self));

  /* From right to left, the slashes of 3,2,1// would stand before the discs. */
  gtk_widget_set_direction(GTK_WIDGET(gtk_editable_get_delegate(self->entry)), GTK_TEXT_DIR_LTR);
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
