#include "hanoi-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "hanoi-config.h"

static const struct {
  const char *installed;
  const char *in_build;
} paths[] = {
    [HANOI_PATH_LOCALE] = {HANOI_LOCALEDIR, "po"},
    [HANOI_PATH_SCHEMAS] = {HANOI_DATADIR "/glib-2.0/schemas", "data"},
    [HANOI_PATH_HELP_PAGES] = {HANOI_DATADIR "/help", "help/pages"},
    [HANOI_PATH_HELP_HTML] = {HANOI_DATADIR "/hanoi/html", "help/html"},
};

/* An uninstalled program lies in BUILD/src, beside the generated header. */
static char *
find_build_folder(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

  if (!program)
    return NULL;

  g_autofree char *folder = g_path_get_dirname(program);
  g_autofree char *header = g_build_filename(folder, "hanoi-config.h", NULL);

  return g_file_test(header, G_FILE_TEST_EXISTS) ? g_path_get_dirname(folder) : NULL;
}

char *
hanoi_paths_get(HanoiPath path)
{
  g_autofree char *build = find_build_folder();

  return build ? g_build_filename(build, paths[path].in_build, NULL)
               : g_strdup(paths[path].installed);
}

void
hanoi_paths_init_locale(void)
{
  g_autofree char *folder = hanoi_paths_get(HANOI_PATH_LOCALE);

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
