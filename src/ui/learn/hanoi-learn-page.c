#include "hanoi-learn-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-idea-card.h"
#include "hanoi-keys.h"
#include "hanoi-lesson-text.h"
#include "hanoi-main-menu.h"
#include "hanoi-names.h"
#include "hanoi-page.h"
#include "hanoi-preferences.h"
#include "hanoi-replay-stage.h"
#include "hanoi-review-card.h"
#include "hanoi-review-text.h"
#include "hanoi-scroll-bin.h"
#include "hanoi-sentence.h"
#include "hanoi-solver-task.h"
#include "hanoi-style.h"
#include "hanoi-tones.h"
#include "hanoi-transport.h"
#include "hanoi-way-card.h"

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
  HanoiReviewCard *review_card;
  HanoiIdeaCard *idea_card;
  HanoiWayCard *way_card;

  HanoiReplay *replay;
  HanoiAnswer *answer;
  guint wanted_discs; /* ahead of the replay while a search runs */
  HanoiSolverTask search;
  gboolean is_quiet;
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiLearnPage, hanoi_learn_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

/* Frees @message, which may be NULL. */
static void
say(HanoiLearnPage *self, char *message)
{
  if (message && !self->is_quiet)
    hanoi_announcer_say(GTK_WIDGET(self), message);
  g_free(message);
}

static void
pause_quietly(HanoiLearnPage *self)
{
  self->is_quiet = TRUE;
  hanoi_replay_pause(self->replay);
  self->is_quiet = FALSE;
}

/* Frees @message. */
static void
show(HanoiLearnPage *self, char *message)
{
  hanoi_sentence_show(self->move_label, message);
  g_free(message);
}

static void
on_step(HanoiLearnPage *self)
{
  g_autofree char *step = hanoi_lesson_step(self->replay, HANOI_SPEECH_FULL);

  gtk_label_set_text(self->step_label, step);
  show(self, hanoi_lesson_caption(self->replay, HANOI_SPEECH_FULL));
}

static void
on_loaded(HanoiLearnPage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const gboolean is_review = hanoi_replay_is_review(self->replay);

  hanoi_solver_task_cancel(&self->search);
  g_clear_object(&self->answer);
  self->wanted_discs = hanoi_replay_get_puzzle(self->replay)->start.n_discs;
  hanoi_style_set_class(widget, "reviewing", is_review);
  gtk_widget_action_set_enabled(widget, "learn.change-size", !is_review);
  gtk_widget_action_set_enabled(widget, "learn.step-over", !is_review);
  gtk_widget_action_set_enabled(widget, "learn.step-into", !is_review);
  gtk_widget_action_set_enabled(widget, "learn.seek-detour", is_review);
}

static void
on_outcome(HanoiLearnPage *self, HanoiReplayOutcome outcome)
{
  if (outcome == HANOI_REPLAY_NO_LATER_DETOUR || outcome == HANOI_REPLAY_NO_EARLIER_DETOUR)
    show(self, hanoi_lesson_outcome(self->replay, outcome, HANOI_SPEECH_FULL));
  else if (outcome != HANOI_REPLAY_ADVANCED)
    on_step(self);
  say(self, hanoi_lesson_outcome(self->replay, outcome, hanoi_preferences_get_speech()));
}

/* For before the cards change: the play button is the one control that is always there. */
static void
take_focus_from_cards(HanoiLearnPage *self)
{
  if (gtk_widget_get_focus_child(self->panels))
    gtk_widget_grab_focus(GTK_WIDGET(self->transport));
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

  if (n_discs < 1 || n_discs > HANOI_MAX_GAME_DISCS) {
    show(self, hanoi_lesson_size_limits(HANOI_SPEECH_FULL));
    say(self, hanoi_lesson_size_limits(hanoi_preferences_get_speech()));
    return;
  }

  const HanoiPuzzle puzzle = hanoi_puzzle_tower(rules, n_discs);

  self->wanted_discs = n_discs;
  pause_quietly(self);
  hanoi_solver_task_start(&self->search, &puzzle, NULL, on_solver_ready, self);
  if (hanoi_solver_task_is_running(&self->search))
    show(self, hanoi_lesson_searching(n_discs));
}

static void
toggle(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);

  if (hanoi_replay_get_playing(self->replay)) {
    hanoi_replay_pause(self->replay);
    return;
  }

  /* A screen reader would speak a focused line of the cards again at every step. */
  take_focus_from_cards(self);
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
seek_end(GtkWidget *page, const char *name, GVariant *parameter)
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
seek_detour(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_replay_seek_detour(HANOI_LEARN_PAGE(page)->replay, g_variant_get_boolean(parameter));
}

static void
step_over(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_replay_step_over(HANOI_LEARN_PAGE(page)->replay);
}

static void
step_into(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_replay_step_into(HANOI_LEARN_PAGE(page)->replay);
}

static void
read_board(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);

  show(self, hanoi_lesson_board(self->replay, HANOI_SPEECH_FULL));
  say(self, hanoi_lesson_board(self->replay, hanoi_preferences_get_speech()));
  hanoi_tones_play_board(hanoi_replay_get_position(self->replay),
                         &hanoi_replay_get_puzzle(self->replay)->goal);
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

  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_LEARN_PAGE);
  g_clear_object(&self->replay);
  g_clear_object(&self->answer);

  G_OBJECT_CLASS(hanoi_learn_page_parent_class)->dispose(object);
}

static void
hanoi_learn_page_unmap(GtkWidget *widget)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(widget);

  hanoi_solver_task_cancel(&self->search);
  pause_quietly(self);

  GTK_WIDGET_CLASS(hanoi_learn_page_parent_class)->unmap(widget);
}

static void
hanoi_learn_page_set_narrow(HanoiPage *page, gboolean narrow)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);
  GtkLayoutChild *place =
      gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(self->grid), self->panels);

  g_object_set(place, "column", narrow ? 0 : 3, "row", narrow ? 1 : 0, "column-span",
               narrow ? 3 : 2, NULL);

  /* Beside the board the cards scroll by themselves, so that they never push it out of view. */
  hanoi_scroll_bin_set_scrolls(HANOI_SCROLL_BIN(self->panels), !narrow);
}

static void
hanoi_learn_page_class_init(HanoiLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_learn_page_dispose;
  widget_class->grab_focus = hanoi_learn_page_grab_focus;
  widget_class->unmap = hanoi_learn_page_unmap;

  g_type_ensure(HANOI_TYPE_IDEA_CARD);
  g_type_ensure(HANOI_TYPE_REVIEW_CARD);
  g_type_ensure(HANOI_TYPE_SCROLL_BIN);
  g_type_ensure(HANOI_TYPE_STAGE);
  g_type_ensure(HANOI_TYPE_TRANSPORT);
  g_type_ensure(HANOI_TYPE_WAY_CARD);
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
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, idea_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, way_card);

  gtk_widget_class_install_action(widget_class, "learn.toggle", NULL, toggle);
  gtk_widget_class_install_action(widget_class, "learn.step", "i", step);
  gtk_widget_class_install_action(widget_class, "learn.seek-end", "b", seek_end);
  gtk_widget_class_install_action(widget_class, "learn.change-speed", "b", change_speed);
  gtk_widget_class_install_action(widget_class, "learn.change-size", "i", change_size);
  gtk_widget_class_install_action(widget_class, "learn.seek-detour", "b", seek_detour);
  gtk_widget_class_install_action(widget_class, "learn.step-over", NULL, step_over);
  gtk_widget_class_install_action(widget_class, "learn.step-into", NULL, step_into);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static void
hanoi_learn_page_init(HanoiLearnPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_LEARN);

  self->replay = hanoi_replay_new();
  hanoi_transport_set_replay(self->transport, self->replay);
  hanoi_replay_stage_bind(self->stage, self->replay);
  hanoi_review_card_set_replay(self->review_card, self->replay);
  hanoi_idea_card_set_replay(self->idea_card, self->replay);
  hanoi_way_card_set_replay(self->way_card, self->replay);
  g_signal_connect_object(self->replay, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "notify::step", G_CALLBACK(on_step), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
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

  take_focus_from_cards(self);
  hanoi_replay_load_solution(self->replay, solver);

  g_autofree char *name = hanoi_lesson_solution_name(self->replay);

  /* Translators: the name of the page that shows the solution. */
  adw_window_title_set_title(self->title, _("Learn"));
  adw_window_title_set_subtitle(self->title, name);
  say(self, hanoi_lesson_greeting(self->replay, hanoi_preferences_get_speech()));
}

static void
review(HanoiLearnPage *self, HanoiSolver *solver, const HanoiAttempt *attempt,
       const HanoiVerdict *verdict, const char *name)
{
  const HanoiSpeech speech = hanoi_preferences_get_speech();

  /* The size buttons go, as may any part of a card. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->transport));
  hanoi_replay_load_review(self->replay, solver, attempt);
  hanoi_review_card_show(self->review_card, verdict);

  g_autofree char *findings = hanoi_review_describe_findings(self->replay, verdict, speech);

  /* Translators: a noun, and the title of the page that looks back over a game. */
  adw_window_title_set_title(self->title, _("Review"));
  adw_window_title_set_subtitle(self->title, name);
  say(self, hanoi_lesson_review_greeting(self->replay, name, findings, speech));
}

void
hanoi_learn_page_review_game(HanoiLearnPage *self, HanoiGame *game)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  const HanoiAttempt attempt = {.moves = hanoi_record_get_moves(hanoi_game_get_record(game)),
                                .n_moves = hanoi_game_get_moves(game)};

  review(self, hanoi_game_get_solver(game), &attempt, NULL, _("Your game"));
}

void
hanoi_learn_page_review_answer(HanoiLearnPage *self, HanoiAnswer *answer)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  const HanoiVerdict *verdict = hanoi_answer_get_verdict(answer);
  const char *peg_names[HANOI_MAX_PEGS + 1] = {NULL};
  const HanoiAttempt attempt = {
      .moves = (const HanoiMove *) verdict->moves->data,
      .n_moves = verdict->moves->len,
      .illegal_move = verdict->kind == HANOI_VERDICT_ILLEGAL ? &verdict->illegal_move : NULL,
      .peg_names = peg_names,
  };

  for (guint peg = 0; peg < verdict->puzzle.rules->n_pegs; peg++)
    peg_names[peg] = hanoi_verdict_get_peg_name(verdict, peg);
  review(self, verdict->solver, &attempt, verdict, hanoi_answer_get_name(answer));
  g_set_object(&self->answer, answer);
}

HanoiAnswer *
hanoi_learn_page_get_answer(HanoiLearnPage *self)
{
  return self->answer;
}

static void
hanoi_learn_page_tell(HanoiPage *page, const char *message)
{
  show(HANOI_LEARN_PAGE(page), g_strdup(message));
  say(HANOI_LEARN_PAGE(page), g_strdup(message));
}

/* The whole list, whichever step is shown. */
static HanoiExport *
hanoi_learn_page_export(HanoiPage *page)
{
  g_autoptr(HanoiRecord) record =
      hanoi_record_copy(hanoi_replay_get_record(HANOI_LEARN_PAGE(page)->replay));

  record->n_played = record->moves->len;
  if (record->n_played > 0)
    return hanoi_export_new(HANOI_EXPORT_MOVES, record);
  hanoi_learn_page_tell(page, _("This list has no legal move to save or copy."));
  return NULL;
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_learn_page_tell;
  iface->set_narrow = hanoi_learn_page_set_narrow;
  iface->export = hanoi_learn_page_export;
}
