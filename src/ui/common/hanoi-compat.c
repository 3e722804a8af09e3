#include "hanoi-compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-config.h"
#include "hanoi-names.h"

#define CHOOSER_KEY "hanoi-file-chooser"
#define CHOSEN_KEY "hanoi-file-chosen"

gboolean
hanoi_compat_announce(GtkWidget *source, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr(GtkATContext) context = gtk_accessible_get_at_context(GTK_ACCESSIBLE(source));

  /* Without an accessibility bus GTK falls back to this context, where announcing crashes. */
  if (!context || g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
    return FALSE;
  gtk_accessible_announce(GTK_ACCESSIBLE(source), message,
                          GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return TRUE;
#else
  return FALSE;
#endif
}

/* AdwAnimation obeys the first setting only. The second came with GTK 4.22. */
gboolean
hanoi_compat_wants_motion(GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings(widget);
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get(settings, "gtk-enable-animations", &animations, NULL);
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), "gtk-interface-reduced-motion"))
    g_object_get(settings, "gtk-interface-reduced-motion", &reduced, NULL);
  return animations && !reduced;
}

void
hanoi_compat_show_about(GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *about = adw_about_dialog_new();
#else
  GtkWidget *about = adw_about_window_new();
#endif

  g_object_set(about, "application-name", _("Tower of Hanoi"), "application-icon", HANOI_APP_ID,
               "version", HANOI_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
               /* Translators: the game's tagline. */
               "developer-name", _("A little balance"),
               /* Translators: say who or what translated, such as "Model-translated". */
               "translator-credits", _("translator-credits"), NULL);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present(about, GTK_WIDGET(parent));
#else
  hanoi_names_from_tooltips(about);
  hanoi_names_from_labels(about);
  gtk_window_set_transient_for(GTK_WINDOW(about), parent);
  gtk_window_set_destroy_with_parent(GTK_WINDOW(about), TRUE);
  gtk_window_present(GTK_WINDOW(about));
#endif
}

/* A window keeps what closes its file dialog, and lets go of it when it closes itself. */
static void
close_chooser(GtkWindow *parent)
{
  g_object_set_data(G_OBJECT(parent), CHOOSER_KEY, NULL);
}

static void
keep_chooser(GtkWindow *parent, gpointer chooser, GDestroyNotify close, HanoiFileChosen chosen)
{
  if (!g_object_get_data(G_OBJECT(parent), CHOSEN_KEY))
    g_signal_connect(parent, "unrealize", G_CALLBACK(close_chooser), NULL);
  g_object_set_data_full(G_OBJECT(parent), CHOOSER_KEY, chooser, close);
  g_object_set_data(G_OBJECT(parent), CHOSEN_KEY, chosen);
}

static void
deliver(GtkWindow *parent, GFile *file)
{
  const HanoiFileChosen chosen = g_object_get_data(G_OBJECT(parent), CHOSEN_KEY);

  if (file)
    chosen(parent, file);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
cancel_dialog(gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
  g_object_unref(cancellable);
}

static void
on_open_chosen(GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWindow) parent = data;
  g_autoptr(GFile) file = gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);

  deliver(parent, file);
}

static void
on_save_chosen(GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWindow) parent = data;
  g_autoptr(GFile) file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL);

  deliver(parent, file);
}

void
hanoi_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                         HanoiFileChosen chosen)
{
  g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
  GCancellable *cancellable = g_cancellable_new();

  keep_chooser(parent, cancellable, cancel_dialog, chosen);
  gtk_file_dialog_set_title(dialog, title);
  gtk_file_dialog_set_initial_name(dialog, name);
  if (name)
    gtk_file_dialog_save(dialog, parent, cancellable, on_save_chosen, g_object_ref(parent));
  else
    gtk_file_dialog_open(dialog, parent, cancellable, on_open_chosen, g_object_ref(parent));
}

#else

static void
destroy_dialog(gpointer dialog)
{
  gtk_native_dialog_destroy(dialog);
  g_object_unref(dialog);
}

static void
on_response(GtkFileChooser *dialog, int response, GtkWindow *parent)
{
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;

  deliver(parent, file);
}

void
hanoi_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                         HanoiFileChosen chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, parent, name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  keep_chooser(parent, dialog, destroy_dialog, chosen);
  if (name)
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_response), parent, 0);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
