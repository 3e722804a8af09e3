/* Lets a few warnings of the toolkit pass, by their exact text, while all others stay fatal.
 * It is a GIO module, so that $GIO_EXTRA_MODULES brings it into the unchanged program. */

#include <gio/gio.h>

/* A star stands where the toolkit puts a figure. */
static const char *const known[] = {
    /* GTK 4.8, whenever Orca asks where a widget is. */
    "Screen coordinates not supported, reported positions will be wrong",
    /* GTK 4.24, at any program's first menu: on X11, and on GNOME Shell. */
    "gdk_frame_timings_submitted() called on submitted frame.",
    ("Duplicate call to gdk_frame_timings_presented() with different values: "
     "presentation time is *ms off from expected"),
};

static gboolean
is_known(const char *message)
{
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    if (g_pattern_match_simple(known[i], message))
      return TRUE;
  }
  return FALSE;
}

static GLogWriterOutput
write_unless_known(GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++) {
    if (g_str_equal(fields[i].key, "MESSAGE") && fields[i].length < 0 && is_known(fields[i].value))
      return G_LOG_WRITER_HANDLED;
  }
  return g_log_writer_default(level, fields, n_fields, data);
}

void
g_io_module_load(GIOModule *module)
{
  /* GIO forgets a module that has no types, and the leak checker would report it. */
  static GSList *loaded;

  loaded = g_slist_prepend(loaded, module);
  g_type_module_use(G_TYPE_MODULE(module));
  g_log_set_writer_func(write_unless_known, NULL, NULL);
}

void
g_io_module_unload(GIOModule *module)
{
}
