#include "hanoi-dialog.h"

#include "hanoi-announcer.h"
#include "hanoi-keys.h"
#include "hanoi-names.h"
#include "hanoi-style.h"

void
hanoi_dialog_present(GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new();
  int width = 0;
  int height = 0;

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(GTK_WIDGET(dialog), keys);

  gtk_window_get_default_size(dialog, &width, &height);
  width = (int) (width * hanoi_style_get_text_scale(GTK_WIDGET(parent)));
  gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(GTK_WIDGET(parent))),
                              MIN(height, gtk_widget_get_height(GTK_WIDGET(parent))));

  gtk_window_set_transient_for(dialog, parent);
  gtk_window_set_modal(dialog, TRUE);
  gtk_window_set_destroy_with_parent(dialog, TRUE);
  hanoi_keys_watch_window(dialog);
  hanoi_announcer_attach(dialog);
  gtk_window_present(dialog);
}

/* Not AdwMessageDialog: a reader hears none of its body with libadwaita 1.2, and later versions
 * warn about a heading as long as a file's name can make it. */
void
hanoi_dialog_show_failure(GtkWindow *parent, const char *heading, const char *cause)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/hanoi/dialogs/hanoi-failure-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));

  gtk_window_set_title(dialog, heading);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "cause")), cause);
  hanoi_names_from_labels(GTK_WIDGET(dialog));
  hanoi_announcer_describe(GTK_WIDGET(gtk_builder_get_object(builder, "close")), cause);
  hanoi_dialog_present(dialog, parent);
}
