#include "hanoi-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-compat.h"
#include "hanoi-keys.h"
#include "hanoi-style.h"

static void
present(GtkWindow *dialog, GtkWindow *parent)
{
  gtk_window_set_transient_for(dialog, parent);
  gtk_window_set_modal(dialog, TRUE);
  gtk_window_set_destroy_with_parent(dialog, TRUE);
  hanoi_keys_watch_window(dialog);
  hanoi_announcer_attach(dialog);
  gtk_window_present(dialog);
}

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
  present(dialog, parent);
}

void
hanoi_dialog_show_failure(GtkWindow *parent, const char *heading, const char *cause)
{
  GtkWidget *dialog = adw_message_dialog_new(parent, heading, cause);

  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  present(GTK_WINDOW(dialog), parent);
  if (!hanoi_compat_dialog_body_is_spoken())
    hanoi_announcer_say(dialog, cause);
}
