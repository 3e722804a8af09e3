#include "fixture.h"
#include "hanoi-preferences.h"

static void
test_each_row_by_keyboard(HanoiWindow *window)
{
  static const char *const keys[] = {"keep-games", "tones", "brief-speech", "ignore-repeats",
                                     "one-switch"};
  GSettings *settings = hanoi_preferences_get();

  ui_keys("ctrl+comma");

  gpointer dialog = ui_wait_for_dialog(window);

  g_assert_false(gtk_widget_is_sensitive(ui_find_id(dialog, "pace")));
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_assert_false(g_settings_get_boolean(settings, keys[i]));
    ui_keys("space");
    UI_WAIT_FOR(g_settings_get_boolean(settings, keys[i]));
    ui_keys("Tab");
  }
  ui_keys("Up");
  g_assert_cmpfloat_with_epsilon(g_settings_get_double(settings, "scan-seconds"), 1.6, 0.001);
}

/* The private desktop has no sound server. */
static void
test_tones_without_a_device(HanoiWindow *window)
{
  ui_keys("ctrl+comma");

  AdwActionRow *row = ui_find_id(ui_wait_for_dialog(window), "tones_row");

  g_assert_true(g_str_has_prefix(adw_action_row_get_subtitle(row), "A soft note"));
  ui_click(row);
  UI_WAIT_FOR(g_str_has_prefix(adw_action_row_get_subtitle(row), "No sound device was found"));
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  ui_keys("1 2 b 1 3");
  g_assert_cmpstr(ui_status(window), ==, "Disc 2 moved to peg 3.");
}

static void
test_brief_speech_leaves_the_status_line_whole(HanoiWindow *window)
{
  g_settings_set_boolean(hanoi_preferences_get(), "brief-speech", TRUE);
  ui_keys("1 2");
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");
  ui_keys("ctrl+2");
  g_assert_cmpstr(ui_status(window), ==, "Peg 2, REST. Disc 1.");
}

static void
test_ignoring_repeats(HanoiWindow *window)
{
  ui_send_keys("1 1");
  ui_settle();
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 put back on peg 1.");
  g_settings_set_boolean(hanoi_preferences_get(), "ignore-repeats", TRUE);
  ui_send_keys("1 1 2 2");
  ui_settle();
  g_assert_cmpstr(ui_status(window), ==, "Disc 1 moved to peg 2.");
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/preferences/each-row", test_each_row_by_keyboard);
  ui_add("/preferences/no-sound-device", test_tones_without_a_device);
  ui_add("/preferences/brief-speech", test_brief_speech_leaves_the_status_line_whole);
  ui_add("/preferences/ignoring-repeats", test_ignoring_repeats);
  return ui_run();
}
