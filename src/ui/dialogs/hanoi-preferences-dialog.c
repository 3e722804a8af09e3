#include "hanoi-preferences-dialog.h"

#include "hanoi-preferences.h"

struct _HanoiPreferencesDialog {
  HanoiDialog parent_instance;

  GtkWidget *keep_games;
};

G_DEFINE_FINAL_TYPE(HanoiPreferencesDialog, hanoi_preferences_dialog, HANOI_TYPE_DIALOG)

static void
hanoi_preferences_dialog_class_init(HanoiPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/hanoi/dialogs/hanoi-preferences-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPreferencesDialog, keep_games);
}

static void
hanoi_preferences_dialog_init(HanoiPreferencesDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(hanoi_preferences_get(), "keep-games", self->keep_games, "active",
                  G_SETTINGS_BIND_DEFAULT);
}
