#include "hanoi-turn-text.h"

#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-recursion.h"
#include "hanoi-scene-text.h"

static void
clear_note(gpointer note)
{
  g_free(((HanoiNote *) note)->text);
}

void
hanoi_turn_text_add_note(HanoiTurnText *self, HanoiNoteKind kind, guint depth, char *text)
{
  const HanoiNote note = {text, kind, depth};

  g_array_append_val(self->notes, note);
}

HanoiTurnText *
hanoi_turn_text_new(const HanoiTurn *turn)
{
  const HanoiExercise *exercise = hanoi_turn_get_exercise(turn);
  HanoiTurnText *self = g_new0(HanoiTurnText, 1);

  self->notes = g_array_new(FALSE, FALSE, sizeof(HanoiNote));
  g_array_set_clear_func(self->notes, clear_note);
  if (exercise->reply == HANOI_REPLY_WRONG) {
    self->headline = hanoi_scene_text_slip(&exercise->scene);
    self->remark = hanoi_scene_text_reason(&exercise->scene);
  }

  if (turn->task == HANOI_TURN_WRITE)
    hanoi_writing_text_write(self, &turn->writing);
  else if (turn->task == HANOI_TURN_NEXT_CALL)
    hanoi_tracing_text_write(self, &turn->tracing);
  else
    hanoi_carrying_text_write(self, hanoi_turn_get_carrying(turn));
  return self;
}

void
hanoi_turn_text_free(HanoiTurnText *self)
{
  g_free(self->headline);
  g_free(self->remark);
  g_free(self->aside);
  g_array_unref(self->notes);
  g_free(self->question);
  g_free(self);
}

const char *
hanoi_turn_text_task(HanoiTurnTask task)
{
  static const char *const titles[HANOI_N_TURN_TASKS] = {
      /* Translators: the four tasks of Your Turn. A call is one of the recursion. */
      [HANOI_TURN_ONE_DISC] = N_("One disc"),
      [HANOI_TURN_WHOLE_CALLS] = N_("By whole calls"),
      [HANOI_TURN_NEXT_CALL] = N_("Which call comes next?"),
      [HANOI_TURN_WRITE] = N_("Write the recursion"),
  };

  return _(titles[task]);
}

char *
hanoi_turn_text_tab(const HanoiTurn *turn, HanoiTurnTask task, gboolean has_title)
{
  g_autofree char *label = has_title ? g_strdup_printf(C_("numbered line", "%u. %s"), task + 1,
                                                       hanoi_turn_text_task(task))
                                     : g_strdup_printf("%u", task + 1);

  return g_strconcat(hanoi_turn_is_done(turn, task) ? "✓\u00a0" : "", label, NULL);
}

char *
hanoi_turn_text_task_state(const HanoiTurn *turn, HanoiTurnTask task)
{
  /* Translators: a task's number and its title. */
  return g_strdup_printf(hanoi_turn_is_done(turn, task) ? _("Task %u, done: %s") : _("Task %u: %s"),
                         task + 1, hanoi_turn_text_task(task));
}

char *
hanoi_turn_text_opening(const HanoiTurn *turn)
{
  return g_strdup_printf(_("Task %u of %u."), turn->task + 1, HANOI_N_TURN_TASKS);
}

static char *
name_answer(const HanoiTurn *turn, guint value)
{
  if (turn->task != HANOI_TURN_NEXT_CALL)
    return g_strdup_printf(ngettext("%u move", "%u moves", value), value);

  const HanoiQuestion *question = hanoi_tracing_get_question(&turn->tracing);

  if (question->ask != HANOI_ASK_FURTHER_CALL)
    return hanoi_scene_text_call(question->options[value]);
  if (hanoi_move_equal(question->options[value], hanoi_question_get_call(question)))
    /* Translators: the two answers to "Does it need a further call?" */
    return g_strdup(_("No, it just moves a disc"));
  return g_strdup(_("Yes, it makes a smaller call"));
}

char *
hanoi_turn_text_offer(const HanoiTurn *turn, HanoiOffer offer)
{
  static const char *const labels[] = {
      /* Translators: these are buttons of Your Turn. */
      [HANOI_OFFER_GO_ON] = N_("Go On"),
      /* Translators: to run a program. */
      [HANOI_OFFER_RUN] = N_("Run"),
      [HANOI_OFFER_SKIP] = N_("Skip to the End"),
      [HANOI_OFFER_REVEAL] = N_("Show the Answer"),
      [HANOI_OFFER_NEXT_TASK] = N_("Next Task"),
      [HANOI_OFFER_AGAIN] = N_("Start Again"),
  };

  if (offer.kind == HANOI_OFFER_ANSWER)
    return name_answer(turn, offer.value);
  if (offer.kind == HANOI_OFFER_WATCH)
    return g_strdup_printf(_("Watch Step %u"), offer.value + 1);
  return g_strdup(_(labels[offer.kind]));
}

static char *
list_answers(const HanoiTurn *turn)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);
  char *answers = NULL;

  for (guint i = 0; i < offers.n_items; i++)
    if (offers.items[i].kind == HANOI_OFFER_ANSWER)
      answers = hanoi_message_join(
          answers, hanoi_scene_text_sentence(hanoi_turn_text_offer(turn, offers.items[i])));

  /* Translators: spoken. The possible answers follow. */
  return answers ? hanoi_message_join(g_strdup(_("The choices:")), answers) : NULL;
}

static gboolean
offers_help(const HanoiTurn *turn)
{
  const HanoiOffers offers = hanoi_turn_list_offers(turn);

  return offers.n_items > 0 && offers.items[offers.n_items - 1].kind == HANOI_OFFER_REVEAL;
}

char *
hanoi_turn_text_speak(const HanoiTurn *turn, HanoiSpeech speech)
{
  g_autoptr(HanoiTurnText) text = hanoi_turn_text_new(turn);
  char *news = hanoi_message_join(hanoi_scene_text_sentence(g_strdup(text->headline)),
                                  g_strdup(text->remark));

  news = hanoi_message_join(news, g_strdup(text->aside));
  if (offers_help(turn))
    /* Translators: spoken. It names a button. */
    return hanoi_message_join(news, g_strdup(_("There is now a button, Show the Answer.")));
  if (hanoi_turn_get_exercise(turn)->reply == HANOI_REPLY_WRONG)
    return news;
  news = hanoi_message_join(news, g_strdup(text->question));
  return speech == HANOI_SPEECH_FULL ? hanoi_message_join(news, list_answers(turn)) : news;
}

char *
hanoi_turn_text_read(const HanoiTurn *turn, const HanoiPosition *position)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_from(hanoi_rules_get(HANOI_RULES_CLASSIC), position);
  g_autoptr(HanoiTurnText) text = hanoi_turn_text_new(turn);
  char *all = hanoi_message_position(&puzzle, position, HANOI_PEGS_LETTERED);

  for (guint i = 0; i < text->notes->len; i++) {
    const HanoiNote note = g_array_index(text->notes, HanoiNote, i);

    if (note.kind == HANOI_NOTE_TITLE)
      all = hanoi_message_join(all, g_strdup(note.text));
    else if (note.kind == HANOI_NOTE_FINISHED)
      /* Translators: spoken. %s is a call of the recursion. */
      all = hanoi_message_join(all, g_strdup_printf(_("Returned: %s."), note.text));
    else if (note.kind != HANOI_NOTE_FAINT)
      all = hanoi_message_join(all, hanoi_scene_text_sentence(g_strdup(note.text)));
  }
  for (guint n = 1; n <= text->n_counted; n++) {
    const guint n_moves = hanoi_tower_moves(n);

    /* Translators: spoken. A row of a table: the number of discs, and the moves that they take. */
    all = hanoi_message_join(all, g_strdup_printf(ngettext("A tower of %u: %u move.",
                                                           "A tower of %u: %u moves.", n_moves),
                                                  n, n_moves));
  }
  return hanoi_message_join(hanoi_message_join(all, g_strdup(text->question)), list_answers(turn));
}
