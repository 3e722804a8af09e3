#include "hanoi-learn-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-cause-card.h"
#include "hanoi-cause.h"
#include "hanoi-idea-card.h"
#include "hanoi-keys.h"
#include "hanoi-learn-layout.h"
#include "hanoi-lesson-text.h"
#include "hanoi-main-menu.h"
#include "hanoi-names.h"
#include "hanoi-page.h"
#include "hanoi-preferences.h"
#include "hanoi-replay-actions.h"
#include "hanoi-replay-stage.h"
#include "hanoi-review-text.h"
#include "hanoi-sentence.h"
#include "hanoi-solver-task.h"
#include "hanoi-style.h"
#include "hanoi-tones.h"
#include "hanoi-transport.h"
#include "hanoi-turn-page.h"
#include "hanoi-verdict-card.h"
#include "hanoi-way-card.h"
#include "hanoi-wrap-box.h"

/* The height in pixels of the header bar, the captions and the controls, with text of the usual
 * size. */
#define USUAL_SURROUND 230

/* The widths in pixels of the header bar's buttons, and of a name in text of the usual size. */
#define HEADER_BUTTONS 220
#define USUAL_NAME 240

struct _HanoiLearnPage {
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwWindowTitle *short_title;
  GtkLabel *name_label;
  GtkWidget *back_button;
  GtkMenuButton *menu_button;
  HanoiLearnLayout *layout;
  HanoiStage *stage;
  GtkLabel *step_label;
  GtkLabel *move_label;
  HanoiTransport *transport;
  GtkWidget *panels;
  GtkWidget *students;
  HanoiCauseCard *cause_card;
  HanoiVerdictCard *verdict_card;
  HanoiIdeaCard *idea_card;
  HanoiWayCard *way_card;

  HanoiReplay *replay;
  GActionGroup *replay_actions;
  HanoiAnswer *answer;
  guint wanted_discs; /* ahead of the replay while a search runs */
  HanoiSolverTask search;
  gboolean has_board; /* otherwise the replay holds what was shown before */
  gboolean is_narrow;
  gboolean is_quiet;
};

/* What a list of moves adds to the page. It is all zeros for a solution or a player's game. */
typedef struct {
  HanoiAnswer *answer;
  const HanoiVerdict *verdict;
  HanoiTranscript *transcript;
  const GArray *causes;
  gboolean is_marked;
} Extras;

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
  g_autofree char *headline = hanoi_lesson_headline(self->replay);

  gtk_label_set_text(self->step_label, headline);
  show(self, hanoi_lesson_caption(self->replay));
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
  if (gtk_widget_get_focus_child(self->panels))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  hanoi_replay_play(self->replay);
}

static void
your_turn(GtkWidget *page, const char *name, GVariant *parameter)
{
  hanoi_turn_page_open(page, NULL);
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
  HanoiLearnPage *self = HANOI_LEARN_PAGE(widget);

  return gtk_widget_grab_focus(self->has_board ? GTK_WIDGET(self->transport) : self->back_button);
}

static void
hanoi_learn_page_dispose(GObject *object)
{
  HanoiLearnPage *self = HANOI_LEARN_PAGE(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_LEARN_PAGE);
  g_clear_object(&self->replay_actions);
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
arrange(HanoiLearnPage *self)
{
  hanoi_learn_layout_set_stacked(self->layout, self->is_narrow || !self->has_board ||
                                                   hanoi_way_card_is_folded(self->way_card));
}

/* A name that a phone's header bar would cut off stands above the board, where it can wrap. */
static void
on_resized(HanoiLearnPage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const int room = gtk_widget_get_width(widget) - HEADER_BUTTONS;

  gtk_widget_set_visible(GTK_WIDGET(self->name_label),
                         room < USUAL_NAME * hanoi_style_get_text_scale(widget));
  hanoi_stage_set_usual_height(self->stage, MAX(0, gtk_widget_get_height(widget) - USUAL_SURROUND));
}

static void
hanoi_learn_page_set_narrow(HanoiPage *page, gboolean narrow)
{
  HANOI_LEARN_PAGE(page)->is_narrow = narrow;
  arrange(HANOI_LEARN_PAGE(page));
}

static void
hanoi_learn_page_class_init(HanoiLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_learn_page_dispose;
  widget_class->grab_focus = hanoi_learn_page_grab_focus;
  widget_class->unmap = hanoi_learn_page_unmap;

  g_type_ensure(HANOI_TYPE_CAUSE_CARD);
  g_type_ensure(HANOI_TYPE_IDEA_CARD);
  g_type_ensure(HANOI_TYPE_LEARN_LAYOUT);
  g_type_ensure(HANOI_TYPE_STAGE);
  g_type_ensure(HANOI_TYPE_TRANSPORT);
  g_type_ensure(HANOI_TYPE_VERDICT_CARD);
  g_type_ensure(HANOI_TYPE_WAY_CARD);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-learn-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, title);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, short_title);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, name_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, back_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, layout);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, stage);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, step_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, move_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, transport);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, panels);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, students);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, cause_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, verdict_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, idea_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiLearnPage, way_card);
  gtk_widget_class_bind_template_callback(widget_class, arrange);
  gtk_widget_class_bind_template_callback(widget_class, on_resized);

  gtk_widget_class_install_action(widget_class, "learn.toggle", NULL, toggle);
  gtk_widget_class_install_action(widget_class, "learn.change-size", "i", change_size);
  gtk_widget_class_install_action(widget_class, "learn.your-turn", NULL, your_turn);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static void
hanoi_learn_page_init(HanoiLearnPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_names_from_labels(self->students);
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_LEARN);

  self->has_board = TRUE;
  self->replay = hanoi_replay_new();
  self->replay_actions = hanoi_replay_actions_new(self->replay);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "learn", self->replay_actions);
  hanoi_transport_set_replay(self->transport, self->replay);
  hanoi_replay_stage_bind(self->stage, self->replay);
  hanoi_idea_card_set_replay(self->idea_card, self->replay);
  hanoi_way_card_set_replay(self->way_card, self->replay);
  g_signal_connect_object(self->replay, "notify::step", G_CALLBACK(on_step), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
}

HanoiReplay *
hanoi_learn_page_get_replay(HanoiLearnPage *self)
{
  return self->replay;
}

/* Comes before a load, since GTK would drop the focus with a widget that the load hides. */
static void
prepare(HanoiLearnPage *self, gboolean has_board, gboolean keeps_focus)
{
  hanoi_solver_task_cancel(&self->search);
  pause_quietly(self);
  self->has_board = has_board;
  if (has_board) {
    gtk_widget_set_visible(GTK_WIDGET(self->transport), TRUE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "learn.toggle", TRUE);
  }
  if (!keeps_focus && gtk_widget_get_focus_child(GTK_WIDGET(self))) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    hanoi_learn_layout_scroll_to_top(self->layout);
  }
}

static void
show_titles(HanoiLearnPage *self, const char *title, const char *subtitle)
{
  g_autofree char *both = g_strjoin(" · ", title, *subtitle ? subtitle : NULL, NULL);

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, subtitle);
  adw_window_title_set_title(self->short_title, self->answer ? _("Review") : title);
  gtk_label_set_text(self->name_label, self->answer ? both : subtitle);
}

/* Comes after a load. */
static void
present(HanoiLearnPage *self, const char *title, const char *subtitle, const Extras *extras)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const gboolean is_review = self->has_board && hanoi_replay_is_review(self->replay);
  const gboolean is_solution = self->has_board && !is_review;
  const gboolean has_stop = is_review && hanoi_replay_get_review(self->replay)->stops->len > 0;
  const gboolean has_cause = extras->causes && extras->causes->len > 0;

  g_set_object(&self->answer, extras->answer);
  show_titles(self, title, subtitle);
  hanoi_style_set_class(widget, "reviewing", is_review);

  hanoi_replay_actions_enable(self->replay_actions, is_solution, is_review);
  gtk_widget_action_set_enabled(widget, "learn.change-size", is_solution);
  gtk_widget_action_set_enabled(widget, "learn.toggle", self->has_board);
  gtk_widget_action_set_enabled(widget, "page.read-board", self->has_board);

  gtk_widget_set_visible(GTK_WIDGET(self->stage), self->has_board);
  gtk_widget_set_visible(GTK_WIDGET(self->transport), self->has_board);
  gtk_widget_set_visible(self->students, extras->is_marked);
  gtk_widget_set_visible(GTK_WIDGET(self->idea_card),
                         is_solution && hanoi_replay_is_recursion(self->replay));
  hanoi_cause_card_show(self->cause_card, extras->causes);
  hanoi_verdict_card_show(self->verdict_card, extras->verdict, !has_stop && !has_cause);
  hanoi_way_card_show(self->way_card, extras->transcript, self->has_board);
  arrange(self);
}

void
hanoi_learn_page_show_solution(HanoiLearnPage *self, HanoiSolver *solver)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  /* A size button keeps the focus. */
  prepare(self, TRUE,
          !hanoi_replay_is_review(self->replay) &&
              gtk_widget_get_focus_child(GTK_WIDGET(self->transport)));
  hanoi_replay_load_solution(self->replay, solver);
  self->wanted_discs = hanoi_solver_get_puzzle(solver)->start.n_discs;

  g_autofree char *name = hanoi_lesson_solution_name(self->replay);

  /* Translators: the name of the page that shows the solution. */
  present(self, _("Learn"), name, &(Extras){0});
  say(self, hanoi_lesson_greeting(self->replay, hanoi_preferences_get_speech()));
}

void
hanoi_learn_page_review_game(HanoiLearnPage *self, HanoiGame *game)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  const HanoiAttempt attempt = {.moves = hanoi_record_get_moves(hanoi_game_get_record(game)),
                                .n_moves = hanoi_game_get_moves(game)};

  prepare(self, TRUE, FALSE);
  hanoi_replay_load_review(self->replay, hanoi_game_get_solver(game), &attempt);

  g_autofree char *name = hanoi_review_name_game(self->replay);

  /* Translators: a noun, and the title of the page that looks back over a game. */
  present(self, _("Review"), name, &(Extras){0});
  say(self, hanoi_review_greet_game(self->replay, hanoi_preferences_get_speech()));
}

static void
load_list(HanoiReplay *replay, const HanoiVerdict *verdict)
{
  const char *peg_names[HANOI_MAX_PEGS + 1] = {NULL};
  const HanoiAttempt attempt = {
      .moves = (const HanoiMove *) verdict->moves->data,
      .n_moves = verdict->moves->len,
      .illegal_move = verdict->kind == HANOI_VERDICT_ILLEGAL ? &verdict->illegal_move : NULL,
      .peg_names = peg_names,
  };

  for (guint peg = 0; peg < verdict->puzzle.rules->n_pegs; peg++)
    peg_names[peg] = hanoi_verdict_get_peg_name(verdict, peg);
  hanoi_replay_load_review(replay, verdict->solver, &attempt);
}

void
hanoi_learn_page_review_answer(HanoiLearnPage *self, HanoiAnswer *answer,
                               const HanoiVerdict *verdict, HanoiTranscript *transcript,
                               gboolean is_marked)
{
  g_return_if_fail(HANOI_IS_LEARN_PAGE(self));

  const char *title = hanoi_answer_get_title(answer);
  g_autoptr(GArray) causes = hanoi_cause_find(verdict);
  char *obstacle = hanoi_review_explain_no_board(verdict);

  prepare(self, !obstacle, is_marked && gtk_widget_get_focus_child(self->students));
  if (obstacle)
    show(self, obstacle);
  else
    load_list(self->replay, verdict);
  present(self, title, hanoi_answer_get_subtitle(answer),
          &(Extras){answer, verdict, transcript, causes, is_marked});
  say(self, hanoi_review_greet_list(title, verdict, causes, hanoi_preferences_get_speech()));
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
  HanoiLearnPage *self = HANOI_LEARN_PAGE(page);
  g_autoptr(HanoiRecord) record = hanoi_record_copy(hanoi_replay_get_record(self->replay));

  record->n_played = record->moves->len;
  if (self->has_board && record->n_played > 0)
    return hanoi_export_new(HANOI_EXPORT_MOVES, record);
  hanoi_learn_page_tell(page, self->has_board
                                  ? _("This list has no legal move to save or copy.")
                                  : _("Only moves that the board shows can be saved or copied."));
  return NULL;
}

/* A text can take many megabytes. */
static void
hanoi_learn_page_close(HanoiPage *page)
{
  hanoi_way_card_show(HANOI_LEARN_PAGE(page)->way_card, NULL, FALSE);
  g_clear_object(&HANOI_LEARN_PAGE(page)->answer);
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_learn_page_tell;
  iface->set_narrow = hanoi_learn_page_set_narrow;
  iface->export = hanoi_learn_page_export;
  iface->close = hanoi_learn_page_close;
}
