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
  return ui_text(dialog, "line_label");
}

static inline void
set_puzzle_text(HanoiDialog *dialog, const char *text)
{
  gtk_editable_set_text(ui_find_id(dialog, "entry"), text);
}

static inline gboolean
is_chosen(HanoiDialog *dialog, const char *rules)
{
  return gtk_toggle_button_get_active(ui_find_button(dialog, rules));
}

static inline void
press(HanoiDialog *dialog, const char *button)
{
  ui_click(ui_find_button(dialog, button));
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
