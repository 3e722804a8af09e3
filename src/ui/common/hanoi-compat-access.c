#include "hanoi-compat-access.h"

#include <adwaita.h>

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

gboolean
hanoi_compat_announces_toasts(void)
{
  return adw_get_major_version() > 1 || adw_get_minor_version() >= 6;
}

gboolean
hanoi_compat_combo_rows_speak(void)
{
  return ADW_CHECK_VERSION(1, 10, 0);
}

gboolean
hanoi_compat_has_aria_names(void)
{
  return GTK_CHECK_VERSION(4, 12, 0);
}

gboolean
hanoi_compat_has_value_text(void)
{
  return GTK_CHECK_VERSION(4, 18, 0);
}

void
hanoi_compat_tab_through_rows(GtkListView *list)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_view_set_tab_behavior(list, GTK_LIST_TAB_ALL);
#endif
}
