#include "hanoi-learn-page.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-keys.h"
#include "hanoi-lesson-text.h"
#include "hanoi-main-menu.h"
#include "hanoi-map-view.h"
#include "hanoi-names.h"
#include "hanoi-recursion-panel.h"
#include "hanoi-solver-task.h"
#include "hanoi-stage.h"
#include "hanoi-style.h"
#include "hanoi-transport.h"
#include "hanoi-verdict-text.h"
#include "hanoi-wrap-box.h"

/* A shorter flight than this is a flicker. */
#define SHORTEST_FLIGHT_MS 90

struct _HanoiLearnPage {
  GtkBox parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkWidget *grid;
  HanoiStage *stage;
  GtkLabel *step_label;
  GtkLabel *move_label;
  HanoiTransport *transport;
  GtkWidget *panels;
  GtkWidget *review_card;
  GtkWidget *findings;
  GtkLabel *verdict_label;
  GtkLabel *reading_label;
  GtkWidget *detour_buttons;
  GtkWidget *recursion_card;
  HanoiRecursionPanel *recursion;
  GtkWidget *map_card;
  HanoiMapView *map;
  GtkWidget *legend_label;

  HanoiReplay *replay;
  guint wanted_discs; /* ahead of the replay while a search runs */
  HanoiSolverTask search;
  gboolean leaving;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE(HanoiLearnPage, hanoi_learn_page, GTK_TYPE_BOX)

static void
say(HanoiLearnPage *self, const char *message)
{
  if (message && !self->leaving)
    hanoi_announcer_say(GTK_WIDGET(self), message);
}

static void
show_part(HanoiLearnPage *self, gpointer part, gboolean visible)
{
  if (!visible && (gtk_widget_is_focus(part) || gtk_widget_get_focus_child(part)))
    gtk_widget_grab_focus(GTK_WIDGET(self->transport));
  gtk_widget_set_visible(part, visible);
}

static void
on_step(HanoiLearnPage *self)
{
  g_autofree char *step = hanoi_lesson_step(self->replay);
  g_autofree char *move = hanoi_lesson_move(self->replay);

  gtk_label_set_text(self->step_label, step);
  hanoi_style_set_sentence(self->move_label, move);
  if (hanoi_replay_is_recursion(self->replay))
    hanoi_recursion_panel_show(self->recursion,
                               hanoi_replay_get_puzzle(self->replay)->start.n_discs,
                               hanoi_replay_get_step(self->replay));
}

static void
on_jumped(HanoiLearnPage *self)
{
  hanoi_stage_show(self->stage, hanoi_replay_get_puzzle(self->replay),
                   hanoi_replay_get_position(self->replay), hanoi_lesson_peg_naming(self->replay));
}

static void
on_moved(HanoiLearnPage *self, const HanoiMove *move)
{
  guint flight = HANOI_FLIGHT_MS;

  if (hanoi_replay_get_playing(self->replay))
    flight = (guint) MIN(2 * HANOI_FLIGHT_MS, 800 / hanoi_replay_get_speed(self->replay));
  hanoi_stage_move(self->stage, *move, flight < SHORTEST_FLIGHT_MS ? 0 : flight);
}

static void
on_loaded(HanoiLearnPage *self)
{
  const gboolean is_review = hanoi_replay_is_review(self->replay);
  const gboolean has_map = hanoi_rules_are_classic(hanoi_replay_get_puzzle(self->replay)->rules);

  hanoi_solver_task_cancel(&self->search);
  self->wanted_discs = hanoi_replay_get_puzzle(self->replay)->start.n_discs;
  show_part(self, self->review_card, is_review);
  show_part(self, self->recursion_card, hanoi_replay_is_recursion(self->replay));
  show_part(self, self->map_card, has_map);
  show_part(self, self->panels, is_review || has_map);
  gtk_widget_set_visible(self->legend_label, is_review);
  hanoi_style_set_class(GTK_WIDGET(self), "reviewing", is_review);
  on_jumped(self);
  on_step(self);
}

static void
on_outcome(HanoiLearnPage *self, HanoiReplayOutcome outcome)
{
  g_autofree char *message = hanoi_lesson_outcome(self->replay, outcome);

  if (outcome == HANOI_REPLAY_NO_LATER_DETOUR || outcome == HANOI_REPLAY_NO_EARLIER_DETOUR)
    hanoi_style_set_sentence(self->move_label, message);
  else if (outcome == HANOI_REPLAY_STEPPED)
    on_step(self);
  say(self, message);
}

/* The rows' names change at every step, and a reader would speak the focused one each time. */
static void
on_recursion_focused(HanoiLearnPage *self)
{
  hanoi_replay_pause(self->replay);
}

static void
on_solver_ready(HanoiSolver *solver, gpointer self)
{
  hanoi_learn_page_show_solution(self, solver);
}

static void
change_size(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);
  const HanoiRules *rules = hanoi_replay_get_puzzle(self->replay)->rules;
  const guint n_discs = self->wanted_discs + g_variant_get_int32(parameter);

  if (hanoi_replay_is_review(self->replay))
    return;
  if (n_discs < 1 || n_discs > HANOI_MAX_GAME_DISCS) {
    hanoi_learn_page_tell(self, _("This page shows 1 to 10 discs."));
    return;
  }

  const HanoiPuzzle puzzle = hanoi_puzzle_tower(rules, n_discs);

  self->wanted_discs = n_discs;
  hanoi_solver_task_start(&self->search, &puzzle, NULL, on_solver_ready, self);
}

static void
toggle(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);

  if (hanoi_replay_get_playing(self->replay)) {
    hanoi_replay_pause(self->replay);
    return;
  }
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->recursion)))
    gtk_widget_grab_focus(GTK_WIDGET(self->transport));
  hanoi_replay_play(self->replay);
}

static void
step(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiReplay *replay = HANOI_LEARN_PAGE(page)->replay;

  hanoi_replay_seek(replay,
                    (gint64) hanoi_replay_get_step(replay) + g_variant_get_int32(parameter));
}

static void
jump_to_end(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_replay_seek(HANOI_LEARN_PAGE(page)->replay,
                    g_variant_get_boolean(parameter) ? G_MAXUINT : 0);
}

static void
change_speed(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_replay_change_speed(HANOI_LEARN_PAGE(page)->replay, g_variant_get_boolean(parameter));
}

static void
jump_to_detour(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiReplay *replay = HANOI_LEARN_PAGE(page)->replay;

  if (hanoi_replay_is_review(replay))
    hanoi_replay_seek_detour(replay, g_variant_get_boolean(parameter));
}

static void
read_board(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);
  g_autofree char *board = hanoi_lesson_board(self->replay);

  hanoi_learn_page_tell(self, board);
}

static gboolean
hanoi_learn_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(HANOI_LEARN_PAGE(widget)->transport));
}

static void
hanoi_learn_page_dispose(GObject *object)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(object);

  if (self->replay)
    hanoi_learn_page_leave(self);
  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_LEARN_PAGE);
  g_clear_object(&self->replay);

  G_OBJECT_CLASS(hanoi_learn_page_parent_class)->dispose(object);
}

static void
hanoi_learn_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, HANOI_LEARN_PAGE(object)->narrow);
}

static void
hanoi_learn_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(object);
  const gboolean narrow = g_value_get_boolean(value);
  GtkLayoutChild *place =
      gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(self->grid), self->panels);

  self->narrow = narrow;
  g_object_set(place, "column", narrow ? 0 : 2, "row", narrow ? 1 : 0, "column-span",
               narrow ? 2 : 1, NULL);
  hanoi_transport_set_narrow(self->transport, narrow);
}

static void
hanoi_learn_page_class_init(HanoiLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_learn_page_dispose;
  G_OBJECT_CLASS(klass)->get_property = hanoi_learn_page_get_property;
  G_OBJECT_CLASS(klass)->set_property = hanoi_learn_page_set_property;
  widget_class->grab_focus = hanoi_learn_page_grab_focus;

  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_boolean("narrow", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(HANOI_TYPE_MAP_VIEW);
  g_type_ensure(HANOI_TYPE_RECURSION_PANEL);
  g_type_ensure(HANOI_TYPE_STAGE);
  g_type_ensure(HANOI_TYPE_TRANSPORT);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-learn-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, grid);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, stage);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, step_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, move_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, transport);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, panels);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, review_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, findings);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, verdict_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, reading_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, detour_buttons);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, recursion_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, recursion);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, map_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, map);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, legend_label);
  gtk_widget_class_bind_template_callback(widget_class, on_recursion_focused);

  gtk_widget_class_install_action(widget_class, "learn.toggle", NULL, toggle);
  gtk_widget_class_install_action(widget_class, "learn.step", "i", step);
  gtk_widget_class_install_action(widget_class, "learn.seek-end", "b", jump_to_end);
  gtk_widget_class_install_action(widget_class, "learn.change-speed", "b", change_speed);
  gtk_widget_class_install_action(widget_class, "learn.change-size", "i", change_size);
  gtk_widget_class_install_action(widget_class, "learn.seek-detour", "b", jump_to_detour);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static void
hanoi_learn_page_init(HanoiLearnPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_names_from_labels(self->review_card);
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_LEARN);

  self->replay = hanoi_replay_new();
  hanoi_transport_set_replay(self->transport, self->replay);
  hanoi_map_view_set_replay(self->map, self->replay);
  g_signal_connect_object(self->replay, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "jumped", G_CALLBACK(on_jumped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "notify::step", G_CALLBACK(on_step), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
}

HanoiLearnPage *
hanoi_learn_page_new(void)
{
  return g_object_new(HANOI_TYPE_LEARN_PAGE, NULL);
}

HanoiReplay *
hanoi_learn_page_get_replay(HanoiLearnPage *self)
{
  return self->replay;
}

void
hanoi_learn_page_show_solution(HanoiLearnPage *self, HanoiSolver *solver)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  hanoi_replay_load_solution(self->replay, solver);

  g_autofree char *name = hanoi_lesson_solution_name(self->replay);
  g_autofree char *step_name = hanoi_lesson_step(self->replay);
  g_autofree char *message = g_strdup_printf("%s. %s.", name, step_name);

  /* Translators: the name of the page that shows the solution. */
  adw_window_title_set_title(self->title, _("Learn"));
  adw_window_title_set_subtitle(self->title, name);
  say(self, message);
}

static void
show_review(HanoiLearnPage *self, const char *name, const char *verdict, const char *reading)
{
  const gboolean has_detours = hanoi_replay_find_first_detour(self->replay) != 0;
  g_autofree char *summary = hanoi_message_join(
      g_strdup(verdict), has_detours || !verdict ? hanoi_lesson_first_detour(self->replay) : NULL);
  /* Translators: a noun, and the title of the page that looks back over a game. */
  const char *title = _("Review");
  g_autofree char *message = g_strdup_printf("%s: %s. %s", title, name, summary);
  g_autofree char *findings = g_strjoin(" ", summary, reading, NULL);

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, name);
  hanoi_style_set_sentence(self->verdict_label, summary);
  gtk_label_set_text(self->reading_label, reading ? reading : "");
  gtk_widget_set_visible(GTK_WIDGET(self->reading_label), reading != NULL);
  hanoi_names_set(self->findings, findings);
  show_part(self, self->detour_buttons, has_detours);
  say(self, message);
}

void
hanoi_learn_page_review_game(HanoiLearnPage *self, HanoiGame *game)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  hanoi_replay_load_review(self->replay, hanoi_game_get_solver(game),
                           hanoi_record_get_moves(hanoi_game_get_record(game)),
                           hanoi_game_get_moves(game));
  show_review(self, _("Your game"), NULL, NULL);
}

void
hanoi_learn_page_review_verdict(HanoiLearnPage *self, const HanoiVerdict *verdict, const char *name)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  g_autofree char *description = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
  g_autofree char *reading = hanoi_verdict_describe_reading(verdict);

  hanoi_replay_load_review(self->replay, verdict->solver, (const HanoiMove *) verdict->moves->data,
                           verdict->moves->len);
  show_review(self, name, description, reading);
}

void
hanoi_learn_page_leave(HanoiLearnPage *self)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  hanoi_solver_task_cancel(&self->search);
  self->leaving = TRUE;
  hanoi_replay_pause(self->replay);
  self->leaving = FALSE;
}

void
hanoi_learn_page_tell(HanoiLearnPage *self, const char *message)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  hanoi_style_set_sentence(self->move_label, message);
  say(self, message);
}
