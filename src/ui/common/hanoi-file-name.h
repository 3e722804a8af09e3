#pragma once

#include <gio/gio.h>

/* The name of @file for a sentence: valid UTF-8, whatever its bytes. */
static inline char *
hanoi_file_name_new(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);

  return g_filename_display_name(name ? name : "");
}
