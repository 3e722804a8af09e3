#include "hanoi-help.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "hanoi-config.h"
#include "hanoi-paths.h"
#include "hanoi-shortcuts-dialog.h"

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

/* The file's own address works under any prefix, on the data path or not. But Yelp finds no page
 * whose address has an escaped character, such as a space, so those are reached through a link. */
static char *
find_pages_uri(void)
{
  g_autofree char *uri = find_uri(HANOI_PATH_HELP_PAGES, HANOI_APP_ID "/index.page");

  if (!uri || !strchr(uri, '%'))
    return g_steal_pointer(&uri);

  g_autofree char *index = g_filename_from_uri(uri, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname(index);
  g_autofree char *link = g_build_filename(g_get_user_runtime_dir(), HANOI_APP_ID ".help", NULL);
  g_autofree char *linked_index = g_build_filename(link, "index.page", NULL);
  g_autofree char *linked_uri = g_filename_to_uri(linked_index, NULL, NULL);

  g_unlink(link);
  return linked_uri && !strchr(linked_uri, '%') && symlink(folder, link) == 0
             ? g_steal_pointer(&linked_uri)
             : NULL;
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
  g_autofree char *pages = find_pages_uri();
  g_autofree char *html = find_uri(HANOI_PATH_HELP_HTML, "index.html");

  if (!launch(parent, g_app_info_get_default_for_uri_scheme("help"), pages) &&
      !launch(parent, g_app_info_get_default_for_type("text/html", FALSE), html))
    hanoi_shortcuts_dialog_show(GTK_WIDGET(parent), TRUE);
}
