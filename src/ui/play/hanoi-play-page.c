#include "hanoi-play-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-board.h"
#include "hanoi-counter.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-names.h"
#include "hanoi-solver-task.h"
#include "hanoi-style.h"
#include "hanoi-wrap-box.h"

#define SMALLEST_SIZE 3
#define N_SIZES 5

struct _HanoiPlayPage {
  GtkBox parent_instance;

  GtkScrolledWindow *header_holder;
  AdwWindowTitle *title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *hint_button;
  GtkWidget *hint_label;
  GtkMenuButton *menu_button;
  GtkBox *sizes;
  HanoiCounter *moves;
  HanoiCounter *minimum;
  GtkLabel *puzzle_label;
  HanoiBoard *board;
  GtkLabel *result_label;
  GtkLabel *status_label;
  GtkWidget *review_button;

  HanoiGame *game;
  HanoiSolverTask search;
  GtkToggleButton *size_buttons[N_SIZES];
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE(HanoiPlayPage, hanoi_play_page, GTK_TYPE_BOX)

/* GTK drops the focus of a control that is disabled or hidden, and a reader then falls silent. */
static void
withdraw_focus(HanoiPlayPage *self, GtkWidget *control)
{
  if (gtk_widget_is_focus(control))
    hanoi_board_take_focus(self->board);
}

static void
set_enabled(HanoiPlayPage *self, GtkWidget *button, gboolean enabled)
{
  if (!enabled)
    withdraw_focus(self, button);
  gtk_widget_set_sensitive(button, enabled);
}

static void
update_controls(HanoiPlayPage *self)
{
  const gboolean finished = hanoi_game_get_finished(self->game);
  const guint moves = hanoi_game_get_moves(self->game);
  const guint minimum = hanoi_game_get_minimum(self->game);
  const gboolean offers_review = finished && moves > minimum;
  g_autofree char *spoken_moves = hanoi_message_moves(self->game);
  g_autofree char *spoken_minimum = hanoi_message_minimum(self->game);

  set_enabled(self, self->undo_button, hanoi_game_get_can_undo(self->game));
  set_enabled(self, self->redo_button, hanoi_game_get_can_redo(self->game));
  set_enabled(self, self->hint_button, !finished);
  hanoi_counter_show(self->moves, moves, spoken_moves);
  hanoi_counter_show(self->minimum, minimum, spoken_minimum);

  if (!offers_review)
    withdraw_focus(self, self->review_button);
  gtk_widget_set_visible(self->review_button, offers_review);
  gtk_widget_set_visible(GTK_WIDGET(self->result_label), finished);
  hanoi_style_set_class(GTK_WIDGET(self->status_label), "dim", finished);
}

/* A narrow header bar has no room for a title, so the puzzle's name moves over the board. */
static void
update_puzzle(HanoiPlayPage *self)
{
  g_autofree char *name = hanoi_message_puzzle_name(hanoi_game_get_puzzle(self->game));

  adw_window_title_set_subtitle(self->title, name ? name : "");
  gtk_label_set_text(self->puzzle_label, name ? name : "");
  gtk_widget_set_visible(GTK_WIDGET(self->title), !self->narrow);
  gtk_widget_set_visible(GTK_WIDGET(self->puzzle_label), self->narrow && name);
  gtk_widget_set_visible(self->hint_label, !self->narrow);

  for (guint i = 0; i < N_SIZES; i++)
    gtk_toggle_button_set_active(self->size_buttons[i],
                                 SMALLEST_SIZE + i == hanoi_game_get_n_discs(self->game));
}

static void
on_outcome(HanoiPlayPage *self, const HanoiOutcome *outcome)
{
  g_autofree char *message = hanoi_message_outcome(self->game, outcome);
  g_autofree char *spoken = hanoi_message_join(
      outcome->kind == HANOI_OUTCOME_FINISHED ? g_strdup(hanoi_message_finish_title()) : NULL,
      g_strdup(message));

  hanoi_style_set_sentence(self->status_label, message);
  hanoi_announcer_say(GTK_WIDGET(self), spoken);
}

static void
on_solver_ready(HanoiSolver *solver, gpointer game)
{
  hanoi_game_start(game, solver);
}

static void
on_size_clicked(HanoiPlayPage *self, GtkToggleButton *button)
{
  for (guint i = 0; i < N_SIZES; i++) {
    const HanoiPuzzle puzzle =
        hanoi_puzzle_tower(hanoi_game_get_puzzle(self->game)->rules, SMALLEST_SIZE + i);

    if (self->size_buttons[i] == button)
      hanoi_solver_task_start(&self->search, &puzzle, hanoi_game_get_solver(self->game),
                              on_solver_ready, self->game);
  }
}

/* The actions stay enabled when their buttons are not, so that a key always gets an answer. */
static void
undo(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_game_undo(HANOI_PLAY_PAGE(page)->game);
}

static void
redo(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_game_redo(HANOI_PLAY_PAGE(page)->game);
}

static void
hint(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_game_hint(HANOI_PLAY_PAGE(page)->game);
}

static void
restart(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_game_restart(HANOI_PLAY_PAGE(page)->game);
}

static void
cancel(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_game_cancel(HANOI_PLAY_PAGE(page)->game);
}

static void
choose_peg(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiPlayPage *self = HANOI_PLAY_PAGE(page);
  const guint peg = g_variant_get_uint32(parameter);

  if (peg < hanoi_game_get_puzzle(self->game)->rules->n_pegs)
    hanoi_game_choose_peg(self->game, peg);
}

static void
read_board(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiPlayPage *self = HANOI_PLAY_PAGE(page);
  g_autofree char *board = hanoi_message_board(self->game);

  hanoi_play_page_tell(self, board);
}

static gboolean
hanoi_play_page_grab_focus(GtkWidget *widget)
{
  hanoi_board_take_focus(HANOI_PLAY_PAGE(widget)->board);
  return TRUE;
}

static void
hanoi_play_page_dispose(GObject *object)
{
  hanoi_solver_task_cancel(&HANOI_PLAY_PAGE(object)->search);
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_PLAY_PAGE);
  g_clear_object(&HANOI_PLAY_PAGE(object)->game);

  G_OBJECT_CLASS(hanoi_play_page_parent_class)->dispose(object);
}

static void
hanoi_play_page_class_init(HanoiPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_play_page_dispose;
  widget_class->grab_focus = hanoi_play_page_grab_focus;

  g_type_ensure(HANOI_TYPE_BOARD);
  g_type_ensure(HANOI_TYPE_COUNTER);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/play/hanoi-play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, header_holder);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, undo_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, redo_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, hint_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, hint_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, sizes);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, moves);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, minimum);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, puzzle_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, board);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, result_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, status_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, review_button);

  gtk_widget_class_install_action(widget_class, "play.undo", NULL, undo);
  gtk_widget_class_install_action(widget_class, "play.redo", NULL, redo);
  gtk_widget_class_install_action(widget_class, "play.hint", NULL, hint);
  gtk_widget_class_install_action(widget_class, "play.restart", NULL, restart);
  gtk_widget_class_install_action(widget_class, "play.cancel", NULL, cancel);
  gtk_widget_class_install_action(widget_class, "play.peg", "u", choose_peg);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static GtkToggleButton *
add_size_button(HanoiPlayPage *self, guint n)
{
  g_autofree char *digit = g_strdup_printf("%u", n);
  g_autofree char *name = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", digit, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", self->size_buttons[0], NULL);

  hanoi_names_set(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_size_clicked), self);
  gtk_box_append(self->sizes, button);
  return GTK_TOGGLE_BUTTON(button);
}

static void
hanoi_play_page_init(HanoiPlayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < N_SIZES; i++)
    self->size_buttons[i] = add_size_button(self, SMALLEST_SIZE + i);
  gtk_label_set_text(self->result_label, hanoi_message_finish_title());
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_PLAY);
}

HanoiPlayPage *
hanoi_play_page_new(HanoiGame *game)
{
  HanoiPlayPage *self = g_object_new(HANOI_TYPE_PLAY_PAGE, NULL);

  self->game = g_object_ref(game);
  hanoi_board_set_game(self->board, game);
  g_signal_connect_object(game, "notify", G_CALLBACK(update_controls), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(update_puzzle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->undo_button, "clicked", G_CALLBACK(hanoi_game_undo), game,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->redo_button, "clicked", G_CALLBACK(hanoi_game_redo), game,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->hint_button, "clicked", G_CALLBACK(hanoi_game_hint), game,
                          G_CONNECT_SWAPPED);
  update_controls(self);
  update_puzzle(self);
  return self;
}

void
hanoi_play_page_set_narrow(HanoiPlayPage *self, gboolean narrow)
{
  g_return_if_fail(HANOI_IS_PLAY_PAGE(self));

  self->narrow = narrow;
  gtk_scrolled_window_set_policy(self->header_holder,
                                 narrow ? GTK_POLICY_NEVER : GTK_POLICY_EXTERNAL, GTK_POLICY_NEVER);
  update_puzzle(self);
}

void
hanoi_play_page_tell(HanoiPlayPage *self, const char *message)
{
  g_return_if_fail(HANOI_IS_PLAY_PAGE(self));

  hanoi_style_set_sentence(self->status_label, message);
  hanoi_announcer_say(GTK_WIDGET(self), message);
}
