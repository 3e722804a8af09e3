#include "hanoi-help.h"

#include "hanoi-config.h"
#include "hanoi-keys-dialog.h"
#include "hanoi-paths.h"

/* FOLDER/LANGUAGE/@name in the player's language or the nearest one, or NULL. */
static char *
find_translated(const char *folder, const char *name)
{
  for (const char *const *language = g_get_language_names(); *language; language++) {
    g_autofree char *path = g_build_filename(folder, *language, name, NULL);

    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer(&path);
  }
  return NULL;
}

static char *
find_uri(HanoiPath where, const char *name)
{
  g_autofree char *folder = hanoi_paths_get(where);
  g_autofree char *path = find_translated(folder, name);

  return path ? g_filename_to_uri(path, NULL, NULL) : NULL;
}

/* Takes @viewer. Launching by hand, because gtk_show_uri() reports success for a page that is
 * not there, and in a Flatpak asks the host's viewer, which cannot see our pages. */
static gboolean
launch(GtkWindow *parent, GAppInfo *viewer, const char *uri)
{
  g_autoptr(GAppInfo) owned = viewer;
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(parent)));
  GList uris = {.data = (gpointer) uri};

  return owned && uri && g_app_info_launch_uris(owned, &uris, G_APP_LAUNCH_CONTEXT(context), NULL);
}

void
hanoi_help_show(GtkWindow *parent)
{
  /* The file's own address works under any prefix, on the data path or not. */
  g_autofree char *pages = find_uri(HANOI_PATH_HELP_PAGES, HANOI_APP_ID "/index.page");
  g_autofree char *html = find_uri(HANOI_PATH_HELP_HTML, "index.html");

  if (!launch(parent, g_app_info_get_default_for_uri_scheme("help"), pages) &&
      !launch(parent, g_app_info_get_default_for_type("text/html", FALSE), html))
    hanoi_keys_dialog_show(parent, TRUE);
}
