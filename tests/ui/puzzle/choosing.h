#pragma once

#include "fixture.h"

/* What the tests of New Puzzle share. */

static inline HanoiDialog *
open_dialog(HanoiWindow *window)
{
  ui_keys("ctrl+n");
  return ui_wait_for_dialog(window);
}

static inline const char *
puzzle_text(HanoiDialog *dialog)
{
  return gtk_editable_get_text(ui_find_id(dialog, "entry"));
}

static inline void
set_puzzle_text(HanoiDialog *dialog, const char *text)
{
  gtk_editable_set_text(ui_find_id(dialog, "entry"), text);
}

static inline const char *
choice(HanoiDialog *dialog, const char *row)
{
  return gtk_string_object_get_string(adw_combo_row_get_selected_item(ui_find_id(dialog, row)));
}

static inline void
choose(HanoiDialog *dialog, const char *row, const char *title)
{
  GListModel *titles = adw_combo_row_get_model(ui_find_id(dialog, row));
  guint place = 0;

  while (!g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(titles), place), title))
    g_assert_cmpuint(++place, <, g_list_model_get_n_items(titles));
  adw_combo_row_set_selected(ui_find_id(dialog, row), place);
}

static inline gboolean
can_start(HanoiDialog *dialog)
{
  return gtk_widget_is_sensitive(ui_find_id(dialog, "start_button"));
}

static inline void
await_minimum(HanoiDialog *dialog, const char *text)
{
  UI_WAIT_FOR(g_str_equal(ui_text(dialog, "minimum_label"), text));
}
