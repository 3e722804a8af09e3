/* Walks every page, dialog and menu: with Tab, with Shift+Tab, and with a switch. */

#include "board/picture.h"
#include "hanoi-alert.h"
#include "hanoi-compat-access.h"
#include "hanoi-compat.h"
#include "hanoi-opening.h"
#include "hanoi-peg-button.h"
#include "hanoi-preferences.h"
#include "hanoi-recipe-card.h"
#include "hanoi-scanner.h"
#include "hanoi-shortcuts-dialog.h"
#include "hanoi-turn-page.h"
#include "tour.h"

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

/* Whether the scrollers around @widget show at least that @share of its height. */
static gboolean
is_in_view(GtkWidget *widget, double share)
{
  for (GtkWidget *outer = widget; !GTK_IS_NATIVE(outer); outer = gtk_widget_get_parent(outer)) {
    const graphene_rect_t box = bounds_in(widget, outer);
    const double bottom = MIN(box.origin.y + box.size.height, gtk_widget_get_height(outer));

    if (GTK_IS_SCROLLED_WINDOW(outer) && bottom - MAX(box.origin.y, 0) < share * box.size.height)
      return FALSE;
  }
  return TRUE;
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
  UI_WAIT_FOR(is_in_view(focus, 0.5));
  return focus;
}

static gboolean
can_be_clicked(GtkWidget *widget)
{
  return !widget || (gtk_widget_get_can_target(widget) && gtk_widget_get_sensitive(widget) &&
                     can_be_clicked(gtk_widget_get_parent(widget)));
}

static HanoiGame *
get_game(GtkWidget *scope)
{
  return HANOI_IS_WINDOW(scope) && ui_is_playing(scope) ? hanoi_window_get_game(HANOI_WINDOW(scope))
                                                        : NULL;
}

/* With a disc in hand a switch has only the pegs, and after the finish all but the pegs. */
static gboolean
is_for_switch(GtkWidget *widget, HanoiGame *game)
{
  if (!game)
    return TRUE;
  return HANOI_IS_PEG_BUTTON(widget) ? !hanoi_game_get_finished(game)
                                     : hanoi_game_get_selected_peg(game) == HANOI_NO_PEG;
}

/* The main window's own buttons have keys and menu items. A spin button has arrow keys. */
static gboolean
must_be_reached(GtkWidget *widget, GtkWidget *scope)
{
  const gboolean is_item =
      gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;

  if (HANOI_IS_WINDOW(scope) && gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS))
    return FALSE;
  if (hanoi_scanner_is_on() && !is_for_switch(widget, get_game(scope)))
    return FALSE;
  return (is_item || GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) ||
          GTK_IS_SWITCH(widget) || ADW_IS_COMBO_ROW(widget)) &&
         can_be_clicked(widget) && !GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(widget));
}

/* Twice round, and so past the end from either side. */
static GHashTable *
go_round(GtkWidget *scope, const char *key, GString *trail)
{
  GHashTable *visits = g_hash_table_new(NULL, NULL);
  GtkWidget *last = NULL;

  for (guint n = 0, most = 0; most < 2; n++) {
    g_assert_cmpuint(n, <, MOST_STOPS);
    ui_send_keys(key);
    ui_flush();

    /* GTK scrolls too far if the focus moves on before a frame has been laid out. A switch
     * also scrolls through what it passes over. */
    if (hanoi_scanner_is_on() || (get_focus() && !is_in_view(get_focus(), 1.0)))
      ui_settle();

    /* On Play, the header bar is a switch's way to everything else. */
    if (get_game(scope) &&
        gtk_widget_has_css_class(ui_find(scope, ADW_TYPE_HEADER_BAR), HANOI_SCANNER_CLASS))
      ui_keys("Return");

    GtkWidget *focus = require_focus_in(scope, key);
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(visits, focus));

    g_string_append_printf(trail, " %s", G_OBJECT_TYPE_NAME(focus));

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
  g_autoptr(GString) trail = g_string_new(NULL);
  g_autoptr(GHashTable) visits = go_round(scope, key, trail);
  g_autoptr(GPtrArray) widgets = ui_find_all(scope, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (must_be_reached(widgets->pdata[i], scope) &&
        !g_hash_table_contains(visits, widgets->pdata[i])) {
      g_test_message("%s never reached a %s, but:%s", key, G_OBJECT_TYPE_NAME(widgets->pdata[i]),
                     trail->str);
      g_test_fail();
    }
}

static void
walk_by_tab(gpointer scope)
{
  ui_settle();
  assert_reaches_all(scope, "Tab");
  assert_reaches_all(scope, "shift+Tab");
}

/* A switch's round of a menu, which ends by itself, is in test-one-switch.c. */
static void
walk(gpointer scope)
{
  g_autoptr(GtkWidget) first = g_object_ref(require_focus_in(scope, "Opening"));

  walk_by_tab(scope);
  gtk_widget_grab_focus(first);
  ui_settle();
  g_settings_set_boolean(hanoi_preferences_get(), "scan-by-hand", TRUE);
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", TRUE);
  assert_reaches_all(scope, "space");
  g_settings_set_boolean(hanoi_preferences_get(), "one-switch", FALSE);
  gtk_widget_grab_focus(first);
  ui_settle();
}

static void
walk_menu(const char *name)
{
  g_test_message("%s", name);
  UI_WAIT_FOR(get_focus() && gtk_widget_get_ancestor(get_focus(), GTK_TYPE_POPOVER));

  GtkWidget *menu = gtk_widget_get_ancestor(get_focus(), GTK_TYPE_POPOVER);

  walk_by_tab(menu);
  ui_keys("Escape");
  g_assert_false(gtk_widget_get_visible(menu));
  require_focus_in(GTK_WIDGET(ui_active_window()), "Escape");
}

/* The tour leaves each dialog with Escape. */
static void
walk_shown(gpointer shown, const char *name)
{
  g_test_message("%s", name);
  walk(shown);
}

static void
test_every_screen(HanoiWindow *window)
{
  tour_everything(window, walk_shown);
}

static void
test_every_screen_of_a_phone(HanoiWindow *window)
{
  ui_resize(window, 360, 600);
  tour_everything(window, walk_shown);
}

static void
walk_menu_and_leave(HanoiWindow *window)
{
  const GType page = ui_page(window);

  g_assert_false(ui_is_playing(window));
  ui_keys("F10");
  walk_menu(g_type_name(page));
  ui_keys("Escape");
  g_assert_cmpuint(ui_page(window), !=, page);
  require_focus_in(GTK_WIDGET(window), "Escape");
}

static void
open_class(HanoiWindow *window)
{
  g_autoptr(GFile) folder =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "cli", "samples", NULL));

  hanoi_open_files(window, &folder, 1);
  UI_WAIT_FOR(!ui_is_playing(window));
  ui_settle();
}

static void
test_menus_and_ways_out(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  ui_keys("F10");
  walk_menu("the menu of Play");
  ui_keys("1 3 3 2 ctrl+e");
  walk_menu_and_leave(window);
  ui_keys("ctrl+b");
  walk_menu_and_leave(window);

  open_class(window);
  gtk_widget_activate_action(ui_focus(window), "marking.set-task", NULL);
  gtk_widget_activate(ui_find(ui_wait_for_dialog(window), ADW_TYPE_COMBO_ROW));
  walk_menu("the choices of a combo row");
  ui_keys("Escape");
  ui_wait_for_no_dialog(window);
  walk_menu_and_leave(window);

  ui_keys("ctrl+l");
  hanoi_turn_page_open(ui_focus(window), NULL);

  g_autoptr(GPtrArray) tasks = ui_find_all(ui_find_id(window, "strip"), GTK_TYPE_BUTTON);

  g_signal_emit_by_name(tasks->pdata[tasks->len - 1], "clicked");
  ui_settle();
  gtk_widget_grab_focus(ui_find(window, HANOI_TYPE_RECIPE_CARD));
  ui_keys("Return");
  walk_menu("the choices of a line");
  walk_menu_and_leave(window);
  walk_menu_and_leave(window);
}

/* About has no HanoiDialog inside. */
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
test_dialogs_beside_the_tour(HanoiWindow *window)
{
  ui_set_animations(FALSE);
  hanoi_alert_show_failure(GTK_WIDGET(window), "Could Not Test", "There is one button.");
  walk_dialog(window);
  hanoi_shortcuts_dialog_show(GTK_WIDGET(window), TRUE);
  walk_dialog(window);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.about", NULL);
  walk_dialog(window);
}

static gboolean
is_close_button(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) && gtk_widget_has_css_class(widget, "close");
}

/* A switch has no Escape. */
static void
test_a_desktop_without_close_buttons(HanoiWindow *window)
{
  static const char *const actions[] = {"win.preferences", "win.shortcuts", "win.about"};

  ui_set_animations(FALSE);
  g_object_set(gtk_settings_get_default(), "gtk-decoration-layout", ":", NULL);
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_test_message("%s", actions[i]);
    gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL);
    wait_for_host(window);
    for (guint n = 0; !is_close_button(get_focus()); n++) {
      g_assert_cmpuint(n, <, MOST_STOPS);
      ui_keys("shift+Tab");
    }
    ui_keys("Return");
    ui_wait_for_no_dialog(window);
  }
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-decoration-layout");
}

int
main(int argc, char **argv)
{
  ui_init(&argc, &argv);
  ui_add("/no-trap/every-screen", test_every_screen);
  ui_add("/no-trap/a-phone", test_every_screen_of_a_phone);
  ui_add("/no-trap/menus-and-ways-out", test_menus_and_ways_out);
  ui_add("/no-trap/other-dialogs", test_dialogs_beside_the_tour);
  ui_add("/no-trap/no-close-buttons", test_a_desktop_without_close_buttons);
  return ui_run();
}
