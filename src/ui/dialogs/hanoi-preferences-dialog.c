#include "hanoi-preferences-dialog.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-names.h"
#include "hanoi-preferences.h"
#include "hanoi-scanner.h"
#include "hanoi-speaker.h"
#include "hanoi-tones.h"

struct _HanoiPreferencesDialog {
  HanoiDialog parent_instance;

  GtkWidget *keep_games;
  GtkWidget *tones;
  GtkWidget *brief_speech;
  GtkWidget *ignore_repeats;
  GtkWidget *one_switch;
  GtkWidget *pace;
  GtkWidget *by_hand;
  AdwActionRow *tones_row;
  GtkWidget *pace_row;
  GtkWidget *by_hand_row;

  char *about_tones;
};

G_DEFINE_FINAL_TYPE(HanoiPreferencesDialog, hanoi_preferences_dialog, HANOI_TYPE_DIALOG)

static void
show_problem(HanoiPreferencesDialog *self)
{
  const char *problem = hanoi_speaker_get_problem(hanoi_speaker_get_default());
  const char *text = problem ? problem : self->about_tones;
  g_autofree char *markup = g_markup_escape_text(text, -1);

  adw_action_row_set_subtitle(self->tones_row, markup);
  hanoi_announcer_describe(self->tones, text);
  if (problem)
    hanoi_announcer_say(GTK_WIDGET(self), problem);
}

static void
play_sample(HanoiPreferencesDialog *self)
{
  const HanoiPosition one_on_each = {.n_pegs = 3, .n_discs = 3, .stacks = {4, 2, 1}};

  hanoi_tones_play_position(&one_on_each);
}

static void
say_pace(GtkSpinButton *pace)
{
  /* Translators: how long the highlight of one switch stays in each place. */
  g_autofree char *text =
      g_strdup_printf(_("Seconds a step: %.1f."), gtk_spin_button_get_value(pace));

  hanoi_announcer_say_spin_value(pace, text);
}

/* A player whose only switch is Space could turn stepping by hand on, but never off again. */
static void
update_scanning_rows(HanoiPreferencesDialog *self)
{
  const gboolean is_on = gtk_switch_get_active(GTK_SWITCH(self->one_switch));
  const gboolean is_by_hand = gtk_switch_get_active(GTK_SWITCH(self->by_hand));

  gtk_widget_set_sensitive(self->pace_row, is_on && !is_by_hand);
  gtk_widget_set_sensitive(self->by_hand_row, is_on);
  hanoi_scanner_pass_over(self->by_hand, !is_by_hand);
}

/* The control speaks for its row, which would be a second stop for Tab. */
static void
bind_row(GtkWidget *control, const char *key, const char *property)
{
  GtkWidget *row = gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW);

  g_settings_bind(hanoi_preferences_get(), key, control, property, G_SETTINGS_BIND_DEFAULT);
  gtk_widget_set_focusable(row, FALSE);
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  hanoi_names_set(control, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)));
  hanoi_announcer_describe(control, adw_action_row_get_subtitle(ADW_ACTION_ROW(row)));
}

static void
hanoi_preferences_dialog_finalize(GObject *object)
{
  g_free(HANOI_PREFERENCES_DIALOG(object)->about_tones);

  G_OBJECT_CLASS(hanoi_preferences_dialog_parent_class)->finalize(object);
}

static void
hanoi_preferences_dialog_class_init(HanoiPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hanoi_preferences_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/hanoi/dialogs/hanoi-preferences-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, keep_games);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, tones);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, brief_speech);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, ignore_repeats);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, one_switch);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, pace);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, tones_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, pace_row);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, by_hand);
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, by_hand_row);
}

static void
hanoi_preferences_dialog_init(HanoiPreferencesDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_names_from_labels(GTK_WIDGET(self));
  bind_row(self->keep_games, "keep-games", "active");
  bind_row(self->tones, "tones", "active");
  bind_row(self->brief_speech, "brief-speech", "active");
  bind_row(self->ignore_repeats, "ignore-repeats", "active");
  bind_row(self->one_switch, "one-switch", "active");
  bind_row(self->pace, "scan-seconds", "value");
  bind_row(self->by_hand, "scan-by-hand", "active");
  update_scanning_rows(self);
  g_signal_connect_swapped(self->one_switch, "notify::active", G_CALLBACK(update_scanning_rows),
                           self);
  g_signal_connect_swapped(self->by_hand, "notify::active", G_CALLBACK(update_scanning_rows), self);

  self->about_tones = g_strdup(adw_action_row_get_subtitle(self->tones_row));
  show_problem(self);
  g_signal_connect_object(hanoi_speaker_get_default(), "notify::problem", G_CALLBACK(show_problem),
                          self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->tones, "notify::active", G_CALLBACK(play_sample), self);
  g_signal_connect(self->pace, "value-changed", G_CALLBACK(say_pace), NULL);
}
