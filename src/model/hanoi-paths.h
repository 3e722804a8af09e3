#pragma once

#include <glib.h>

/* Where the programs find their files: under the install prefix, or in the build folder when they
 * run uninstalled. */
typedef enum {
  HANOI_PATH_LOCALE,
  HANOI_PATH_SCHEMAS,
  HANOI_PATH_HELP_PAGES, /* holds LANGUAGE/APP_ID/index.page */
  HANOI_PATH_HELP_HTML,  /* holds LANGUAGE/index.html */
} HanoiPath;

char *hanoi_paths_get(HanoiPath path);

/* Sets the locale and binds the translations. The first call of every program. */
void hanoi_paths_init_locale(void);
