/* Walks every page, dialog and menu: with Tab, with Shift+Tab, and with a switch. */

#include "fixture.h"
#include "hanoi-alert.h"
#include "hanoi-compat-access.h"
#include "hanoi-compat.h"
#include "hanoi-opening.h"
#include "hanoi-preferences.h"
#include "hanoi-recipe-card.h"
#include "hanoi-shortcuts-dialog.h"
#include "hanoi-turn-page.h"

#define MOST_STOPS 200

static GtkWidget *
get_focus(void)
{
  return ui_active_window() ? ui_focus(ui_active_window()) : NULL;
}

/* An entry, and not the text inside it. */
static GtkWidget *
get_control(GtkWidget *focus)
{
  return GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus;
}

static gboolean
is_named(GtkWidget *widget)
{
  g_autoptr(GPtrArray) labels = ui_find_all(widget, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (*gtk_label_get_text(labels->pdata[i]))
      return TRUE;
  return (hanoi_compat_has_aria_names() && gtk_widget_get_tooltip_text(widget)) ||
         gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                          GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static GtkWidget *
require_focus_in(GtkWidget *scope, const char *key)
{
  GtkWidget *focus = get_focus();

  if (!focus || !gtk_widget_is_ancestor(focus, scope))
    g_error("%s led the focus out of a %s", key, G_OBJECT_TYPE_NAME(scope));
  if (!gtk_widget_get_mapped(focus))
    g_error("%s led to a hidden %s", key, G_OBJECT_TYPE_NAME(focus));
  if (!is_named(focus) && !is_named(get_control(focus)))
    g_error("%s led to a nameless %s", key, G_OBJECT_TYPE_NAME(focus));
  return focus;
}

static gboolean
can_be_clicked(GtkWidget *widget)
{
  return !widget || (gtk_widget_get_can_target(widget) && gtk_widget_get_sensitive(widget) &&
                     can_be_clicked(gtk_widget_get_parent(widget)));
}

/* The main window's own buttons have keys and menu items. A spin button has arrow keys. */
static gboolean
must_be_reached(GtkWidget *widget, GtkWidget *scope)
{
  const gboolean is_item =
      gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;

  if (HANOI_IS_WINDOW(scope) && gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS))
    return FALSE;
  return (is_item || GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) ||
          GTK_IS_SWITCH(widget) || ADW_IS_COMBO_ROW(widget)) &&
         can_be_clicked(widget) && !GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget));
}

/* Twice round, and so past the end from either side. */
static GHashTable *
go_round(GtkWidget *scope, const char *key)
{
  GHashTable *visits = g_hash_table_new(NULL, NULL);
  GtkWidget *last = NULL;

  for (guint n = 0, most = 0; most < 2; n++) {
    g_assert_cmpuint(n, <, MOST_STOPS);
    ui_send_keys(key);
    ui_flush();

    GtkWidget *focus = require_focus_in(scope, key);
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(visits, focus));

    /* A switch stays twice at a spin button. */
    most = count + (focus != last || !GTK_IS_TEXT(focus));
    g_hash_table_insert(visits, focus, GUINT_TO_POINTER(most));
    last = focus;
  }
  return visits;
}

static void
assert_reaches_all(GtkWidget *scope, const char *key)
{
  g_autoptr(GHashTable) visits = go_round(scope, key);
  g_autoptr(GPtrArray) widgets = ui_find_all(scope, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (must_be_reached(widgets->pdata[i], scope) &&
        !g_hash_table_contains(visits, widgets->pdata[i]))
      g_error("%s never reached a %s in a %s", key, G_OBJECT_TYPE_NAME(widgets->pdata[i]),
              G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widgets->pdata[i])));
}

static void
walk_by_tab(gpointer scope)
{
  ui_settle();
  assert_reaches_all(scope, "Tab");
  assert_reaches_all(scope, "shift+Tab");
}

/* Play's round and the menus, which end by themselves, are in test-one-switch.c. */
static void
walk(gpointer scope)
{
  walk_by_tab(scope);
  g_settings_set_boolean(hanoi_preferences_get(), "scan-by-hand", TRUE);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
  assert_reaches_all(scope, "space");
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", FALSE);
}

static void
walk_page(HanoiWindow *window)
{
  const GType page = ui_page(window);

  g_assert_false(ui_is_playing(window));
  walk(window);
  ui_keys("Escape");
  g_assert_cmpuint(ui_page(window), !=, page);
  require_focus_in(GTK_WIDGET(window), "Escape");
}

static GtkWidget *
wait_for_host(HanoiWindow *window)
{
  UI_WAIT_FOR(hanoi_compat_find_dialog(GTK_WINDOW(window)) && get_focus() &&
              gtk_widget_is_ancestor(get_focus(), hanoi_compat_find_dialog(GTK_WINDOW(window))) &&
              gtk_widget_get_mapped(get_focus()));
  return hanoi_compat_find_dialog(GTK_WINDOW(window));
}

static void
walk_dialog(HanoiWindow *window)
{
  walk(wait_for_host(window));
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  require_focus_in(GTK_WIDGET(window), "Escape");
}

static void
walk_menu(void)
{
  UI_WAIT_FOR(get_focus() && gtk_widget_get_ancestor(get_focus(), GTK_TYPE_POPOVER));

  GtkWidget *menu = gtk_widget_get_ancestor(get_focus(), GTK_TYPE_POPOVER);

  walk_by_tab(menu);
  ui_keys("Escape");
  g_assert_false(gtk_widget_get_visible(menu));
  require_focus_in(GTK_WIDGET(ui_active_window()), "Escape");
}

static void
make_a_long_game(void)
{
  for (guint i = 0; i < 9; i++)
    ui_send_keys("1 2 2 1");
  ui_settle();
}

static void
test_play(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  make_a_long_game();
  ui_keys("h");
  walk_by_tab(window);
  ui_keys("F10");
  walk_menu();

  ui_keys("ctrl+r");
  UI_WAIT_FOR(ui_shows(window, "Bring Back"));
  walk_by_tab(window);

  ui_start(window, HANOI_RULES_CLASSIC, "1//");
  ui_keys("1 2 2 3");
  walk_by_tab(window);
}

static void
test_learn_and_review(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_keys("ctrl+l Right");
  ui_keys("F10");
  walk_menu();
  walk_page(window);
  ui_keys("1 3 3 2 ctrl+e");
  walk_page(window);
}

static void
test_marking(HanoiWindow *window)
{
  GFile *files[2] = {NULL};
  const char *const names[] = {"detour.txt", "stops-early.txt"};

  ui_set_animations(FALSE);
  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    files[i] =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "cli", "samples", names[i], NULL));
  hanoi_open_files(window, files, G_N_ELEMENTS(files));
  for (guint i = 0; i < G_N_ELEMENTS(files); i++)
    g_object_unref(files[i]);
  UI_WAIT_FOR(!ui_is_playing(window));
  gtk_widget_activate(ui_find_id(window, "task_button"));
  gtk_widget_activate(ui_find(ui_wait_for_dialog(window), ADW_TYPE_COMBO_ROW));
  walk_menu();
  walk_dialog(window);
  walk_page(window);
}

static void
test_dialogs(HanoiWindow *window)
{
  static const char *const actions[] = {"win.new-puzzle", "win.preferences", "win.about"};

  ui_set_animations(FALSE);
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL));
    walk_dialog(window);
  }
  hanoi_shortcuts_dialog_show(GTK_WIDGET(window), TRUE);
  walk_dialog(window);
}

static void
test_the_book(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_keys("ctrl+b");
  walk_page(window);
}

static void
test_your_turn(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  hanoi_turn_page_open(ui_focus(window), NULL);

  g_autoptr(GPtrArray) tasks = ui_find_all(ui_find_id(window, "strip"), GTK_TYPE_BUTTON);

  g_assert_cmpuint(tasks->len, ==, 4);
  for (guint i = 0; i < tasks->len; i++) {
    g_signal_emit_by_name(tasks->pdata[i], "clicked");
    walk(window);
  }
  gtk_widget_activate(ui_find(ui_find(window, HANOI_TYPE_RECIPE_CARD), GTK_TYPE_BUTTON));
  walk_menu();
  walk_page(window);
}

static void
test_alerts(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  hanoi_alert_show_failure(GTK_WIDGET(window), "Could Not Test", "There is one button.");
  walk_dialog(window);
  make_a_long_game();
  ui_keys("ctrl+w");
  walk_dialog(window);
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/no-trap/play", test_play);
  ui_add("/no-trap/learn-and-review", test_learn_and_review);
  ui_add("/no-trap/marking", test_marking);
  ui_add("/no-trap/dialogs", test_dialogs);
  ui_add("/no-trap/the-book", test_the_book);
  ui_add("/no-trap/your-turn", test_your_turn);
  ui_add("/no-trap/alerts", test_alerts);
  return ui_run();
}
