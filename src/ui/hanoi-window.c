#include "hanoi-window.h"

#include <glib/gi18n.h>

#include "hanoi-about.h"
#include "hanoi-announcer.h"
#include "hanoi-compat.h"
#include "hanoi-dialog.h"
#include "hanoi-focus-ring.h"
#include "hanoi-help.h"
#include "hanoi-keys.h"
#include "hanoi-learn-page.h"
#include "hanoi-messages.h"
#include "hanoi-play-page.h"
#include "hanoi-puzzle-dialog.h"
#include "hanoi-shortcuts-dialog.h"
#include "hanoi-style.h"
#include "hanoi-window-files.h"
#include "hanoi-window-size.h"

/* How much room a window has. The style sheet enlarges the text of a large one, for projectors. */
typedef enum {
  ROOM_NARROW,
  ROOM_USUAL,
  ROOM_LARGE,
  ROOM_VAST,
} Room;

struct _HanoiWindow {
  AdwApplicationWindow parent_instance;

  HanoiGame *game;
  GCancellable *cancellable;
  GtkBox *pages; /* not a GtkStack, whose pages older GTK reads out by their type name */
  HanoiPlayPage *play;
  HanoiLearnPage *learn; /* NULL until it is first opened */
  GtkWidget *play_focus; /* where the focus was when the Play page was left */
  gboolean reviews_own_game;
  Room room;
  guint adapt_idle;
};

G_DEFINE_FINAL_TYPE(HanoiWindow, hanoi_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_playing(HanoiWindow *self)
{
  return gtk_widget_get_visible(GTK_WIDGET(self->play));
}

static void
show_learn_page(HanoiWindow *self)
{
  if (!self->learn) {
    self->learn = hanoi_learn_page_new();
    g_object_set(self->learn, "narrow", self->room == ROOM_NARROW, NULL);
    gtk_box_append(self->pages, GTK_WIDGET(self->learn));
  }
  if (is_playing(self)) {
    g_set_weak_pointer(&self->play_focus, gtk_window_get_focus(GTK_WINDOW(self)));

    gtk_widget_set_visible(GTK_WIDGET(self->learn), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->learn));
    gtk_widget_set_visible(GTK_WIDGET(self->play), FALSE);
  }
}

static void
show_play_page(HanoiWindow *self, GtkWidget *focus)
{
  if (is_playing(self))
    return;

  hanoi_learn_page_leave(self->learn);
  gtk_widget_set_visible(GTK_WIDGET(self->play), TRUE);
  if (!focus || !gtk_widget_get_mapped(focus) || !gtk_widget_grab_focus(focus))
    gtk_widget_grab_focus(GTK_WIDGET(self->play));
  gtk_widget_set_visible(GTK_WIDGET(self->learn), FALSE);
}

/* Somebody else's moves never overwrite a game in progress. */
static void
resume(HanoiWindow *self, gboolean is_own, HanoiSolver *solver, const HanoiRecord *record)
{
  if (!is_own && (hanoi_game_get_can_undo(self->game) || hanoi_game_get_can_redo(self->game))) {
    self = hanoi_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_present(GTK_WINDOW(self));
  }
  show_play_page(self, NULL);
  hanoi_game_resume(self->game, solver, record);
}

static void
learn(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiWindow *self = HANOI_WINDOW(widget);

  show_learn_page(self);
  hanoi_learn_page_show_solution(self->learn, hanoi_game_get_solver(self->game));
}

static void
review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiWindow *self = HANOI_WINDOW(widget);
  const guint n_moves = hanoi_game_get_moves(self->game);

  if (n_moves == 0) {
    hanoi_window_tell(self, _("There are no moves to review."));
    return;
  }
  show_learn_page(self);
  self->reviews_own_game = TRUE;
  hanoi_learn_page_review_game(self->learn, self->game);
}

static void
play_from_here(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiWindow *self = HANOI_WINDOW(widget);
  HanoiReplay *replay = is_playing(self) ? NULL : hanoi_learn_page_get_replay(self->learn);

  if (replay && hanoi_replay_is_review(replay)) {
    hanoi_learn_page_leave(self->learn);
    resume(self, self->reviews_own_game, hanoi_replay_get_solver(replay),
           hanoi_replay_get_record(replay));
  }
}

static void
back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_play_page(HANOI_WINDOW(widget), HANOI_WINDOW(widget)->play_focus);
}

static void
on_puzzle_chosen(HanoiWindow *self, HanoiSolver *solver)
{
  show_play_page(self, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self->play));
  hanoi_game_start(self->game, solver);
}

static void
new_puzzle(GtkWidget *widget, const char *name, GVariant *parameter)
{
  HanoiPuzzleDialog *dialog = hanoi_puzzle_dialog_new(HANOI_WINDOW(widget)->game);

  g_signal_connect_object(dialog, "chosen", G_CALLBACK(on_puzzle_chosen), widget,
                          G_CONNECT_SWAPPED);
  hanoi_dialog_present(HANOI_DIALOG(dialog), widget);
}

static void
repeat(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_announcer_repeat(widget);
}

static void
show_shortcuts(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_shortcuts_dialog_show(widget, FALSE);
}

static void
show_help(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_help_show(GTK_WINDOW(widget));
}

static void
show_about(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_about_show(widget);
}

static Room
room_at(HanoiWindow *self, int width, int height)
{
  const double scale = hanoi_style_get_text_scale(GTK_WIDGET(self));
  const double size = MIN(width, height * 1.6) / scale;

  if (width / scale < 680)
    return ROOM_NARROW;
  if (size < 1400)
    return ROOM_USUAL;
  return size < 2400 ? ROOM_LARGE : ROOM_VAST;
}

static void
set_room(HanoiWindow *self, Room room)
{
  self->room = room;
  hanoi_style_set_class(GTK_WIDGET(self), "narrow", room == ROOM_NARROW);
  hanoi_style_set_class(GTK_WIDGET(self), "large", room == ROOM_LARGE);
  hanoi_style_set_class(GTK_WIDGET(self), "vast", room == ROOM_VAST);
  hanoi_play_page_set_narrow(self->play, room == ROOM_NARROW);
  if (self->learn)
    g_object_set(self->learn, "narrow", room == ROOM_NARROW, NULL);
}

static gboolean
adapt(gpointer self)
{
  HANOI_WINDOW(self)->adapt_idle = 0;
  set_room(self, room_at(self, gtk_widget_get_width(self), gtk_widget_get_height(self)));
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.2 has no breakpoints, and widgets must not change while they are being placed. */
static void
hanoi_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiWindow *self = HANOI_WINDOW(widget);

  GTK_WIDGET_CLASS(hanoi_window_parent_class)->size_allocate(widget, width, height, baseline);
  if (room_at(self, width, height) != self->room && self->adapt_idle == 0)
    self->adapt_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, adapt, self, NULL);
}

static void
hanoi_window_unrealize(GtkWidget *widget)
{
  HanoiWindow *self = HANOI_WINDOW(widget);

  g_cancellable_cancel(self->cancellable);
  g_clear_handle_id(&self->adapt_idle, g_source_remove);
  if (self->learn)
    hanoi_learn_page_leave(self->learn);

  GTK_WIDGET_CLASS(hanoi_window_parent_class)->unrealize(widget);
}

static void
hanoi_window_finalize(GObject *object)
{
  HanoiWindow *self = HANOI_WINDOW(object);

  g_clear_weak_pointer(&self->play_focus);
  g_object_unref(self->cancellable);
  g_object_unref(self->game);

  G_OBJECT_CLASS(hanoi_window_parent_class)->finalize(object);
}

static void
hanoi_window_class_init(HanoiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = hanoi_window_finalize;
  widget_class->size_allocate = hanoi_window_size_allocate;
  widget_class->unrealize = hanoi_window_unrealize;

  gtk_widget_class_install_action(widget_class, "win.learn", NULL, learn);
  gtk_widget_class_install_action(widget_class, "win.review", NULL, review);
  gtk_widget_class_install_action(widget_class, "win.play-from-here", NULL, play_from_here);
  gtk_widget_class_install_action(widget_class, "win.back", NULL, back);
  gtk_widget_class_install_action(widget_class, "win.new-puzzle", NULL, new_puzzle);
  gtk_widget_class_install_action(widget_class, "win.repeat", NULL, repeat);
  gtk_widget_class_install_action(widget_class, "win.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_install_action(widget_class, "win.help", NULL, show_help);
  gtk_widget_class_install_action(widget_class, "win.about", NULL, show_about);
  hanoi_files_install_actions(widget_class);
}

static void
hanoi_window_init(HanoiWindow *self)
{
  GtkWindow *window = GTK_WINDOW(self);
  int width = 0;
  int height = 0;

  self->game = hanoi_game_new();
  self->cancellable = g_cancellable_new();
  self->play = hanoi_play_page_new(self->game);
  self->pages = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(self->pages, GTK_WIDGET(self->play));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), GTK_WIDGET(self->pages));

  gtk_window_set_title(window, _("Tower of Hanoi"));
  gtk_widget_set_size_request(GTK_WIDGET(self), 340, 294);
  hanoi_window_size_keep(window);
  gtk_window_get_default_size(window, &width, &height);
  set_room(self, room_at(self, width, height));

  hanoi_files_accept_drops(self);
  hanoi_keys_watch_window(window);
  hanoi_focus_ring_attach(window);
  hanoi_announcer_attach(window);
  gtk_widget_grab_focus(GTK_WIDGET(self->play));

  g_autofree char *welcome = hanoi_message_welcome(self->game);

  hanoi_play_page_tell(self->play, welcome);
}

HanoiWindow *
hanoi_window_new(GtkApplication *application)
{
  HanoiWindow *self = g_object_new(HANOI_TYPE_WINDOW, "application", application, NULL);
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

  /* So that one window's dialog does not block the others. */
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  return self;
}

HanoiGame *
hanoi_window_get_game(HanoiWindow *self)
{
  return self->game;
}

GCancellable *
hanoi_window_get_cancellable(HanoiWindow *self)
{
  return self->cancellable;
}

void
hanoi_window_tell(HanoiWindow *self, const char *message)
{
  g_return_if_fail(HANOI_IS_WINDOW(self));

  if (is_playing(self))
    hanoi_play_page_tell(self->play, message);
  else
    hanoi_learn_page_tell(self->learn, message);
}

void
hanoi_window_show_verdict(HanoiWindow *self, const HanoiVerdict *verdict, const char *name)
{
  g_return_if_fail(HANOI_IS_WINDOW(self));
  g_return_if_fail(verdict->solver != NULL &&
                   verdict->puzzle.start.n_discs <= HANOI_MAX_GAME_DISCS);

  const HanoiMove *moves = (const HanoiMove *) verdict->moves->data;
  const guint n_moves = verdict->moves->len;

  if (verdict->is_saved_game) {
    g_autoptr(HanoiRecord) record = hanoi_record_new(&verdict->puzzle, moves, n_moves);

    resume(self, FALSE, verdict->solver, record);
    return;
  }

  show_learn_page(self);
  self->reviews_own_game = FALSE;
  hanoi_learn_page_review_verdict(self->learn, verdict, name);
}
