#include "fixture.h"
#include "hanoi-board.h"
#include "hanoi-learn-page.h"
#include "hanoi-loose-disc.h"
#include "hanoi-peg-view.h"
#include "hanoi-play-page.h"

GtkWidget *
ui_peg(gpointer window, guint number)
{
  return hanoi_board_get_peg_button(ui_find(window, HANOI_TYPE_BOARD), number - 1);
}

const char *
ui_status(gpointer window)
{
  return ui_text(window, "status_label");
}

const char *
ui_counter(gpointer window, const char *template_id)
{
  return gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(ui_find_id(window, template_id))));
}

GtkWidget *
ui_focus(gpointer window)
{
  return gtk_window_get_focus(window);
}

HanoiReplay *
ui_replay(gpointer window)
{
  return hanoi_learn_page_get_replay(ui_find(window, HANOI_TYPE_LEARN_PAGE));
}

gboolean
ui_is_playing(gpointer window)
{
  return gtk_widget_get_visible(ui_find(window, HANOI_TYPE_PLAY_PAGE));
}

GType
ui_page(gpointer window)
{
  return G_OBJECT_TYPE(hanoi_pages_get_shown(hanoi_window_get_pages(window)));
}

/* The linker's --wrap leads the stage's calls of hanoi_peg_view_show() through here. Pixels would
 * need a frame, and the monkey must also look between two frames. */
void note_and_show(HanoiPegView *view,
                   const HanoiPegPicture *picture) __asm__("__wrap_hanoi_peg_view_show");
void really_show(HanoiPegView *view,
                 const HanoiPegPicture *picture) __asm__("__real_hanoi_peg_view_show");

void
note_and_show(HanoiPegView *view, const HanoiPegPicture *picture)
{
  g_object_set_data_full(G_OBJECT(view), "picture", g_memdup2(picture, sizeof *picture), g_free);
  really_show(view, picture);
}

char *
ui_drawn(gpointer window)
{
  g_autoptr(GPtrArray) views = ui_find_all(ui_find(window, HANOI_TYPE_STAGE), HANOI_TYPE_PEG_VIEW);
  HanoiPosition drawn = {.n_pegs = views->len, .n_discs = HANOI_MAX_DISCS};

  g_assert_cmpuint(views->len, <=, HANOI_MAX_PEGS);
  for (guint peg = 0; peg < views->len; peg++) {
    const HanoiPegPicture *picture = g_object_get_data(views->pdata[peg], "picture");

    drawn.stacks[peg] = picture->stack;
  }
  return hanoi_position_to_string(&drawn);
}

static HanoiLooseDisc *
find_loose_disc(gpointer window)
{
  return ui_find(ui_find(window, HANOI_TYPE_STAGE), HANOI_TYPE_LOOSE_DISC);
}

guint
ui_loose_disc(gpointer window)
{
  return hanoi_loose_disc_get_disc(find_loose_disc(window));
}

gboolean
ui_is_landing(gpointer window)
{
  return hanoi_loose_disc_get_state(find_loose_disc(window)) == HANOI_LOOSE_LANDING;
}

void
ui_wait_for_landing(gpointer window)
{
  UI_WAIT_FOR(!ui_is_landing(window));
}

void
ui_start(HanoiWindow *window, HanoiRulesId rules, const char *position)
{
  start_at(hanoi_window_get_game(window), rules, position);
  ui_settle();
}

void
ui_set_animations(gboolean enabled)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", enabled, NULL);
}

void
ui_set_text_scale(double scale)
{
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", (int) (scale * 96 * 1024), NULL);
  ui_settle();
  ui_settle();
}

void
ui_set_style(gboolean is_dark, gboolean high_contrast)
{
  g_autoptr(GSettings) desktop = g_settings_new("org.gnome.desktop.a11y.interface");
  AdwStyleManager *manager = adw_style_manager_get_default();

  g_settings_set_boolean(desktop, "high-contrast", high_contrast);
  adw_style_manager_set_color_scheme(manager, is_dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                      : ADW_COLOR_SCHEME_DEFAULT);
  UI_WAIT_FOR(adw_style_manager_get_high_contrast(manager) == high_contrast);
  ui_settle();
}
