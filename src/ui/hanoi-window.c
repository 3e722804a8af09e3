#include "hanoi-window.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-config.h"
#include "hanoi-focus-ring.h"
#include "hanoi-keys.h"
#include "hanoi-play-page.h"
#include "hanoi-style.h"
#include "hanoi-toast.h"
#include "hanoi-window-size.h"

/* Fewer are not missed, and a note about them would read like a mishap. */
#define MOVES_WORTH_A_NOTE 4

/* Each is a class of the style sheet, which enlarges the text of the last two for projectors. */
typedef enum {
  BREAKPOINT_NARROW = 1 << 0,
  BREAKPOINT_SHORT = 1 << 1,
  BREAKPOINT_LARGE = 1 << 2,
  BREAKPOINT_VAST = 1 << 3,
} Breakpoints;

struct _HanoiWindow {
  AdwApplicationWindow parent_instance;

  HanoiPages *pages;

  HanoiGame *game;
  HanoiStarter *starter;
  HanoiKeeper *keeper;
  AdwToast *aside_toast; /* weak */
  HanoiWork *search;
  Breakpoints breakpoints;
  guint adapt_idle;
};

G_DEFINE_FINAL_TYPE(HanoiWindow, hanoi_window, ADW_TYPE_APPLICATION_WINDOW)

static void
forget_aside_toast(HanoiWindow *self, AdwToast *toast)
{
  if (self->aside_toast == toast)
    g_clear_weak_pointer(&self->aside_toast);
}

static void
dismiss_aside_toast(HanoiWindow *self)
{
  if (self->aside_toast)
    hanoi_toast_dismiss(self->aside_toast);
}

/* The player has gone on. */
static void
on_outcome(HanoiWindow *self, const HanoiOutcome *outcome)
{
  if (outcome->kind != HANOI_OUTCOME_SELECTED)
    dismiss_aside_toast(self);
}

/* Some moves, or a puzzle that neither a size button nor the book can give again. */
static gboolean
would_be_missed(const HanoiRecord *record, const HanoiPuzzle *next)
{
  const HanoiPuzzle *puzzle = &record->puzzle;

  if (record->moves->len > 0 && !hanoi_record_is_unfinished(record))
    return FALSE;
  return record->moves->len >= MOVES_WORTH_A_NOTE ||
         !(hanoi_puzzle_equal(puzzle, next) || hanoi_puzzle_has_size_button(puzzle) ||
           hanoi_book_find(puzzle));
}

static void
on_put_aside(HanoiWindow *self, const HanoiRecord *record)
{
  if (!would_be_missed(record, hanoi_game_get_puzzle(self->game)))
    return;
  if (self->aside_toast) {
    hanoi_toast_renew(GTK_WIDGET(self->pages), self->aside_toast);
    return;
  }

  g_set_weak_pointer(&self->aside_toast,
                     /* Translators: the button brings the game back. */
                     hanoi_toast_show(GTK_WIDGET(self->pages), _("Game put aside"),
                                      _("_Bring Back"), "win.previous-game"));
  g_signal_connect_object(self->aside_toast, "dismissed", G_CALLBACK(forget_aside_toast), self,
                          G_CONNECT_SWAPPED);
}

static void
on_reset(HanoiWindow *self)
{
  hanoi_pages_open(self->pages, HANOI_TYPE_PLAY_PAGE);
}

static void
on_searching(HanoiWindow *self, GParamSpec *pspec, HanoiStarter *starter)
{
  g_clear_pointer(&self->search, hanoi_work_end);
  if (hanoi_starter_get_searching(starter)) {
    self->search = hanoi_work_begin(GTK_WIDGET(self->pages), _("Finding the shortest way…"));
    g_signal_connect_object(hanoi_work_get_cancellable(self->search), "cancelled",
                            G_CALLBACK(hanoi_starter_cancel), starter, G_CONNECT_SWAPPED);
  }
}

static Breakpoints
find_breakpoints(HanoiWindow *self, int width, int height)
{
  const double scale = hanoi_style_get_text_scale(GTK_WIDGET(self));
  const double size = MIN(width, height * 1.6) / scale;
  const Breakpoints shortness = height / scale < 470 ? BREAKPOINT_SHORT : 0;

  /* Icons and margins do not grow with the text. */
  if (width < 160 + 520 * scale)
    return BREAKPOINT_NARROW | shortness;
  if (size < 1400)
    return shortness;
  return size < 2400 ? BREAKPOINT_LARGE : BREAKPOINT_VAST;
}

static void
set_breakpoints(HanoiWindow *self, Breakpoints breakpoints)
{
  static const char *const classes[] = {"narrow", "short", "large", "vast"};

  self->breakpoints = breakpoints;
  for (guint i = 0; i < G_N_ELEMENTS(classes); i++)
    hanoi_style_set_class(GTK_WIDGET(self), classes[i], (breakpoints & 1U << i) != 0);
  hanoi_pages_set_narrow(self->pages, (breakpoints & BREAKPOINT_NARROW) != 0);
}

static gboolean
adapt(gpointer self)
{
  HANOI_WINDOW(self)->adapt_idle = 0;
  set_breakpoints(self,
                  find_breakpoints(self, gtk_widget_get_width(self), gtk_widget_get_height(self)));
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.2 has no breakpoints, and widgets must not change while they are being placed. */
static void
hanoi_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiWindow *self = HANOI_WINDOW(widget);

  GTK_WIDGET_CLASS(hanoi_window_parent_class)->size_allocate(widget, width, height, baseline);
  if (find_breakpoints(self, width, height) != self->breakpoints && self->adapt_idle == 0)
    self->adapt_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, adapt, self, NULL);
}

static void
hanoi_window_unrealize(GtkWidget *widget)
{
  g_clear_handle_id(&HANOI_WINDOW(widget)->adapt_idle, g_source_remove);
  hanoi_starter_cancel(HANOI_WINDOW(widget)->starter);

  GTK_WIDGET_CLASS(hanoi_window_parent_class)->unrealize(widget);
}

static void
hanoi_window_dispose(GObject *object)
{
  HanoiWindow *self = HANOI_WINDOW(object);

  g_clear_pointer(&self->search, hanoi_work_end);
  g_clear_weak_pointer(&self->aside_toast);
  g_clear_object(&self->keeper);
  g_clear_object(&self->starter);
  g_clear_object(&self->game);

  G_OBJECT_CLASS(hanoi_window_parent_class)->dispose(object);
}

static void
hanoi_window_class_init(HanoiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_window_dispose;
  widget_class->size_allocate = hanoi_window_size_allocate;
  widget_class->unrealize = hanoi_window_unrealize;

  g_type_ensure(HANOI_TYPE_PAGES);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/hanoi-window.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiWindow, pages);
}

static void
hanoi_window_init(HanoiWindow *self)
{
  GtkWindow *window = GTK_WINDOW(self);

  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_style_set_class(GTK_WIDGET(self), "devel", HANOI_IS_DEVELOPMENT);
  hanoi_keys_watch_window(window);
  hanoi_focus_ring_attach(window);
  hanoi_announcer_attach(window);
  self->game = hanoi_game_new();
  self->starter = hanoi_starter_new(self->game);

  HanoiPlayPage *play = hanoi_play_page_new(self->starter);

  hanoi_pages_set_first(self->pages, HANOI_PAGE(play));
  hanoi_play_page_welcome(play);
  hanoi_toast_pass_keys(GTK_WIDGET(self->pages));
  g_signal_connect_object(self->game, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->game, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->game, "put-aside", G_CALLBACK(on_put_aside), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->starter, "notify::searching", G_CALLBACK(on_searching), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->pages, "notify::shown", G_CALLBACK(dismiss_aside_toast), self,
                          G_CONNECT_SWAPPED);
}

HanoiWindow *
hanoi_window_new(GtkApplication *application, HanoiKeeper *keeper)
{
  HanoiWindow *self = g_object_new(HANOI_TYPE_WINDOW, "application", application, NULL);
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  int width = 0;
  int height = 0;

  /* So that one window's dialog does not block the others. */
  gtk_window_group_add_window(group, GTK_WINDOW(self));

  /* Not in init: "maximized" is a construct property, whose default would undo it. */
  hanoi_window_size_keep(GTK_WINDOW(self));
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  set_breakpoints(self, find_breakpoints(self, width, height));

  self->keeper = g_object_ref(keeper);
  hanoi_keeper_open(keeper, self->starter);
  return self;
}

HanoiKeeper *
hanoi_window_get_keeper(HanoiWindow *self)
{
  return self->keeper;
}

HanoiGame *
hanoi_window_get_game(HanoiWindow *self)
{
  return self->game;
}

HanoiPages *
hanoi_window_get_pages(HanoiWindow *self)
{
  return self->pages;
}

HanoiStarter *
hanoi_window_get_starter(HanoiWindow *self)
{
  return self->starter;
}

void
hanoi_window_show_game(HanoiWindow *self)
{
  gtk_widget_grab_focus(hanoi_pages_open(self->pages, HANOI_TYPE_PLAY_PAGE));
}

void
hanoi_window_tell(HanoiWindow *self, const char *message)
{
  hanoi_page_tell(hanoi_pages_get_shown(self->pages), message);
}
