#include "hanoi-play-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-board.h"
#include "hanoi-book.h"
#include "hanoi-counter.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-names.h"
#include "hanoi-page.h"
#include "hanoi-plan-text.h"
#include "hanoi-play-actions.h"
#include "hanoi-play-scanning.h"
#include "hanoi-preferences.h"
#include "hanoi-sight.h"
#include "hanoi-spoken.h"
#include "hanoi-status.h"
#include "hanoi-style.h"
#include "hanoi-tones.h"
#include "hanoi-wrap-box.h"

struct _HanoiPlayPage {
  GtkBox parent_instance;

  GtkScrolledWindow *header_holder;
  GtkWidget *header;
  AdwWindowTitle *title;
  GtkWidget *hint_label;
  GtkMenuButton *menu_button;
  GtkScrolledWindow *scroller;
  GtkBox *sizes;
  GtkWidget *book_button;
  HanoiCounter *moves;
  HanoiCounter *minimum;
  GtkLabel *puzzle_label;
  HanoiBoard *board;
  HanoiStatus *status;

  HanoiSight *sight;
  HanoiStarter *starter;
  HanoiGame *game;  /* the starter's */
  guint plan_depth; /* of the level that comes next */
  gboolean narrow;
  gboolean shows_welcome;
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiPlayPage, hanoi_play_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

/* GTK drops the focus of a control that is disabled, and a screen reader then falls silent. */
static void
keep_focus(HanoiPlayPage *self, GParamSpec *pspec, GtkWidget *control)
{
  GtkRoot *window = gtk_widget_get_root(control);
  GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;

  if (gtk_widget_get_mapped(control) && !gtk_widget_get_sensitive(control) &&
      (!focus || focus == control))
    hanoi_board_take_focus(self->board);
}

static void
update_moves(HanoiPlayPage *self)
{
  g_autofree char *spoken = hanoi_message_moves(self->game);

  hanoi_counter_show(self->moves, hanoi_game_get_moves(self->game), spoken);
}

static void
update_minimum(HanoiPlayPage *self)
{
  g_autofree char *spoken = hanoi_message_minimum(self->game);

  hanoi_counter_show(self->minimum, hanoi_game_get_minimum(self->game), spoken);
}

static void
update_finish(HanoiPlayPage *self)
{
  hanoi_status_update_finish(self->status, self->game);
}

/* A narrow header bar has no room for a title, so the puzzle's name moves over the board. */
static void
update_puzzle(HanoiPlayPage *self)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(self->game);
  const HanoiBookEntry *entry = hanoi_book_find(puzzle);
  g_autofree char *kind =
      entry ? g_strdup(_(hanoi_book_chapter_of(entry)->name)) : hanoi_message_puzzle_name(puzzle);
  g_autofree char *line = entry ? g_strjoin(" · ", _(entry->name), kind, NULL) : g_strdup(kind);

  adw_window_title_set_title(self->title, entry ? _(entry->name) : _("Tower of Hanoi"));
  adw_window_title_set_subtitle(self->title, kind ? kind : "");
  gtk_label_set_text(self->puzzle_label, line ? line : "");
  gtk_widget_set_visible(GTK_WIDGET(self->title), !self->narrow);
  gtk_widget_set_visible(GTK_WIDGET(self->puzzle_label), self->narrow && line);
  gtk_widget_set_visible(self->hint_label, !self->narrow);
  hanoi_style_set_class(self->book_button, "chosen", !hanoi_puzzle_has_size_button(puzzle));
}

static void
forget_plan(HanoiPlayPage *self)
{
  self->plan_depth = 0;
}

static void
on_reset(HanoiPlayPage *self)
{
  forget_plan(self);
  update_puzzle(self);
  update_finish(self);
}

static void
show(HanoiPlayPage *self, const char *message, HanoiFollowUp follow_up)
{
  self->shows_welcome = FALSE;
  hanoi_status_show(self->status, message, follow_up);
  hanoi_sight_update(self->sight);
}

/* Takes both texts. */
static void
tell(HanoiPlayPage *self, char *shown, char *spoken, HanoiFollowUp follow_up)
{
  show(self, shown, follow_up);
  hanoi_announcer_say(GTK_WIDGET(self), spoken);
  g_free(shown);
  g_free(spoken);
}

static void
on_outcome(HanoiPlayPage *self, const HanoiOutcome *outcome)
{
  const gboolean is_hint = outcome->kind == HANOI_OUTCOME_HINTED;
  g_autofree char *shown = hanoi_message_outcome(self->game, outcome);
  g_autofree char *spoken =
      hanoi_spoken_outcome(self->game, outcome, hanoi_preferences_get_speech());

  if (is_hint)
    forget_plan(self);
  show(self, shown, is_hint ? HANOI_FOLLOW_UP_WHY : HANOI_FOLLOW_UP_NONE);
  if (outcome->kind == HANOI_OUTCOME_FINISHED)
    hanoi_announcer_conclude(GTK_WIDGET(self), spoken);
  else
    hanoi_announcer_say(GTK_WIDGET(self), spoken);
}

static void
mark_plan(HanoiPlayPage *self, const HanoiPlanLevel *level)
{
  const HanoiPosition target = hanoi_plan_level_get_target(level);
  HanoiMarks marks = {.bracketed = hanoi_plan_level_get_discs(level)};

  for (guint peg = 0; peg < target.n_pegs; peg++)
    marks.outlined[peg] = target.stacks[peg];
  hanoi_stage_mark(hanoi_board_get_stage(self->board), &marks);
}

static void
show_plan(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HanoiPlayPage *self = data;
  HanoiPlanLevel level;

  if (!hanoi_plan_find_level(hanoi_game_get_solver(self->game), hanoi_game_get_position(self->game),
                             self->plan_depth, &level))
    g_return_if_reached();

  self->plan_depth += !level.is_last;
  mark_plan(self, &level);
  tell(self, hanoi_plan_describe(&level, HANOI_SPEECH_FULL),
       hanoi_plan_describe(&level, hanoi_preferences_get_speech()),
       level.is_last ? HANOI_FOLLOW_UP_NONE : HANOI_FOLLOW_UP_HOW);
}

static gboolean
has_peg(HanoiPlayPage *self, GVariant *peg)
{
  return g_variant_get_uint32(peg) < hanoi_game_get_puzzle(self->game)->rules->n_pegs;
}

static void
choose_peg(GSimpleAction *action, GVariant *peg, gpointer data)
{
  HanoiPlayPage *self = data;

  if (has_peg(self, peg))
    hanoi_board_press_peg(self->board, g_variant_get_uint32(peg));
}

static void
read_peg(GSimpleAction *action, GVariant *peg, gpointer data)
{
  HanoiPlayPage *self = data;

  if (!has_peg(self, peg))
    return;

  hanoi_tones_play_peg(hanoi_game_get_position(self->game), g_variant_get_uint32(peg));
  tell(self, hanoi_spoken_peg(self->game, g_variant_get_uint32(peg), HANOI_SPEECH_FULL),
       hanoi_spoken_peg(self->game, g_variant_get_uint32(peg), hanoi_preferences_get_speech()),
       HANOI_FOLLOW_UP_NONE);
}

static void
read_counts(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HanoiPlayPage *self = data;
  g_autofree char *counts = hanoi_message_counts(self->game);

  hanoi_page_tell(HANOI_PAGE(self), counts);
}

static void
read_board(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiPlayPage *self = HANOI_PLAY_PAGE(page);

  hanoi_tones_play_board(hanoi_game_get_position(self->game),
                         &hanoi_game_get_puzzle(self->game)->goal);
  tell(self, hanoi_message_board(self->game),
       hanoi_spoken_board(self->game, hanoi_preferences_get_speech()), HANOI_FOLLOW_UP_NONE);
}

static void
focus_board(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus(self);
}

static void
add_actions(HanoiPlayPage *self)
{
  static const GActionEntry entries[] = {
      {.name = "peg", .activate = choose_peg, .parameter_type = "u"},
      {.name = "plan", .activate = show_plan},
      {.name = "read-peg", .activate = read_peg, .parameter_type = "u"},
      {.name = "read-counts", .activate = read_counts},
      {.name = "focus-board", .activate = focus_board},
  };
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  GActionMap *map = G_ACTION_MAP(group);

  hanoi_play_actions_add(map, self->starter);
  g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
  g_object_bind_property(self->game, "finished", g_action_map_lookup_action(map, "plan"), "enabled",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(group));
}

/* No control takes the focus on a click. Were it left on one, unseen, Enter would press that. */
static gboolean
on_event(HanoiPlayPage *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) &&
      !gtk_widget_get_focus_child(GTK_WIDGET(self->board)))
    hanoi_board_take_focus(self->board);
  return GDK_EVENT_PROPAGATE;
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
  gtk_widget_insert_action_group(GTK_WIDGET(object), "play", NULL);
  g_clear_object(&HANOI_PLAY_PAGE(object)->sight);
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_PLAY_PAGE);
  g_clear_object(&HANOI_PLAY_PAGE(object)->starter);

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
  g_type_ensure(HANOI_TYPE_STATUS);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/play/hanoi-play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, header_holder);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, header);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, hint_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, sizes);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, book_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, moves);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, minimum);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, puzzle_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, board);
  gtk_widget_class_bind_template_child(widget_class, HanoiPlayPage, status);
  gtk_widget_class_bind_template_callback(widget_class, keep_focus);

  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static GtkWidget *
add_size_button(HanoiPlayPage *self, guint n, GtkWidget *previous)
{
  g_autofree char *digit = g_strdup_printf("%u", n);
  g_autofree char *name = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", digit, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", previous,
                                   "focus-on-click", FALSE, "action-target",
                                   g_variant_new_uint32(n), "action-name", "play.size", NULL);

  hanoi_names_set(button, name);
  gtk_box_insert_child_after(self->sizes, button, previous);
  return button;
}

static void
hanoi_play_page_init(HanoiPlayPage *self)
{
  GtkEventController *presses = gtk_event_controller_legacy_new();
  GtkWidget *button = NULL;

  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint size = HANOI_SMALLEST_SIZE; size <= HANOI_LARGEST_SIZE; size++)
    button = add_size_button(self, size, button);
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_PLAY);

  gtk_event_controller_set_propagation_phase(presses, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(presses, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(self), presses);
}

static HanoiInput
find_input(void)
{
  return g_settings_get_boolean(hanoi_preferences_get(), "one-switch") ? HANOI_INPUT_SWITCH
                                                                       : HANOI_INPUT_USUAL;
}

/* Without speech, which would cut off that of the preference. */
static void
on_input_changed(HanoiPlayPage *self)
{
  g_autofree char *welcome = hanoi_message_welcome(find_input());

  if (self->shows_welcome)
    hanoi_status_show(self->status, welcome, HANOI_FOLLOW_UP_NONE);
}

/* Before the page follows the game: a tone should not wait for words, nor words be cut off by the
 * focus that a switch moves. */
static void
follow_preferences(HanoiPlayPage *self)
{
  hanoi_tones_follow(self->game);
  hanoi_play_scanning_follow(self->board, self->game, self->header);
  g_signal_connect_object(hanoi_preferences_get(), "changed::one-switch",
                          G_CALLBACK(on_input_changed), self, G_CONNECT_SWAPPED);
  g_settings_bind(hanoi_preferences_get(), "ignore-repeats", self->board, "ignore-repeats",
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

HanoiPlayPage *
hanoi_play_page_new(HanoiStarter *starter)
{
  HanoiPlayPage *self = g_object_new(HANOI_TYPE_PLAY_PAGE, NULL);

  self->starter = g_object_ref(starter);
  self->game = hanoi_starter_get_game(starter);
  hanoi_board_set_game(self->board, self->game);
  self->sight = hanoi_sight_new(GTK_WIDGET(self), self->scroller, self->board, self->status);
  add_actions(self);
  follow_preferences(self);
  g_object_connect(self->game, "swapped-object-signal::notify::moves", update_moves, self,
                   "swapped-object-signal::notify::minimum", update_minimum, self,
                   "swapped-object-signal::notify::finished", update_finish, self,
                   "swapped-object-signal::moved", forget_plan, self,
                   "swapped-object-signal::reset", on_reset, self, "swapped-object-signal::outcome",
                   on_outcome, self, NULL);
  update_moves(self);
  update_minimum(self);
  on_reset(self);
  return self;
}

void
hanoi_play_page_welcome(HanoiPlayPage *self)
{
  tell(self, hanoi_message_welcome(find_input()),
       hanoi_spoken_welcome(self->game, find_input(), hanoi_preferences_get_speech()),
       HANOI_FOLLOW_UP_NONE);
  self->shows_welcome = TRUE;
}

static void
hanoi_play_page_set_narrow(HanoiPage *page, gboolean narrow)
{
  HanoiPlayPage *self = HANOI_PLAY_PAGE(page);

  self->narrow = narrow;
  gtk_scrolled_window_set_policy(self->header_holder,
                                 narrow ? GTK_POLICY_NEVER : GTK_POLICY_EXTERNAL, GTK_POLICY_NEVER);
  update_puzzle(self);
}

static void
hanoi_play_page_tell(HanoiPage *page, const char *message)
{
  tell(HANOI_PLAY_PAGE(page), g_strdup(message), g_strdup(message), HANOI_FOLLOW_UP_NONE);
}

static HanoiExport *
hanoi_play_page_export(HanoiPage *page)
{
  return hanoi_export_new(HANOI_EXPORT_GAME, hanoi_game_get_record(HANOI_PLAY_PAGE(page)->game));
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_play_page_tell;
  iface->set_narrow = hanoi_play_page_set_narrow;
  iface->export = hanoi_play_page_export;
}
