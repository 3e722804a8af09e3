#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-scene-text.h"
#include "hanoi-turn-text.h"

static char *
ask(const HanoiQuestion *question)
{
  const HanoiMove caller = hanoi_question_get_caller(question);
  g_autofree char *name = hanoi_scene_text_call(
      question->ask == HANOI_ASK_NEXT_CALL ? caller : hanoi_question_get_call(question));

  if (question->ask == HANOI_ASK_FURTHER_CALL)
    /* Translators: here and in the next questions, %s is a call of the recursion, such as "Move 2
     * discs from A to B". */
    return g_strdup_printf(_("“%s” has begun. Does it need a further call?"), name);
  if (question->ask == HANOI_ASK_WHO_GOES_ON)
    return g_strdup_printf(_("“%s” has returned. Which call goes on?"), name);
  if (question->step == HANOI_STEP_FIRST_CALL)
    return g_strdup_printf(_("“%s” has begun. Which call does it make first?"), name);
  return g_strdup_printf(_("“%s” has moved disc %u. Which call does it make next?"), name,
                         caller.disc);
}

static char *
explain(const HanoiQuestion *question)
{
  const HanoiMove caller = hanoi_question_get_caller(question);
  const HanoiMove call = hanoi_question_get_call(question);
  g_autofree char *name =
      hanoi_scene_text_call(question->ask == HANOI_ASK_NEXT_CALL ? call : caller);

  if (question->ask == HANOI_ASK_FURTHER_CALL)
    return call.disc == 1
               ? g_strdup(_("One disc just moves, and then the call returns."))
               : g_strdup_printf(_("Disc %u is covered, so a smaller call must clear the way."),
                                 call.disc);
  if (question->ask == HANOI_ASK_WHO_GOES_ON)
    /* Translators: here and in the next messages, the first %s is a call of the recursion. */
    return g_strdup_printf(_("“%s” made that call and waited for it. Now it moves disc %u."), name,
                           caller.disc);
  if (question->step == HANOI_STEP_FIRST_CALL)
    return g_strdup_printf(_("“%s” frees disc %u, and keeps %s clear for it."), name, caller.disc,
                           hanoi_scene_text_letter(caller.to));
  return g_strdup_printf(_("“%s” builds the tower on disc %u again."), name, caller.disc);
}

static void
note_calls(HanoiTurnText *text, const HanoiQuestion *question, gboolean is_answered)
{
  const gboolean is_blank = question->ask == HANOI_ASK_NEXT_CALL && !is_answered;
  HanoiNoteKind kind = is_blank ? HANOI_NOTE_FAINT : HANOI_NOTE_CURRENT;

  if (question->ask == HANOI_ASK_WHO_GOES_ON)
    kind = HANOI_NOTE_FINISHED;
  /* Translators: calls of the recursion that have begun and not yet returned. A list follows. */
  hanoi_turn_text_add_note(text, HANOI_NOTE_TITLE, 0, g_strdup(_("Open calls:")));
  for (guint i = 0; i < question->n_callers; i++)
    hanoi_turn_text_add_note(text, HANOI_NOTE_PLAIN, i,
                             hanoi_scene_text_call(question->callers[i]));
  hanoi_turn_text_add_note(text, kind, question->n_callers,
                           is_blank ? g_strdup("…")
                                    : hanoi_scene_text_call(hanoi_question_get_call(question)));
}

static char *
describe_pause(guint n_moves)
{
  if (n_moves == 0)
    return g_strdup(_("The solution pauses before its first move."));
  return g_strdup_printf(_("The solution runs, and pauses after move %u."), n_moves);
}

void
hanoi_tracing_text_write(HanoiTurnText *text, const HanoiTracing *tracing)
{
  const HanoiQuestion *question = hanoi_tracing_get_question(tracing);
  const HanoiReply reply = tracing->exercise.reply;

  if (!question) {
    text->headline = g_strdup(_("Every call has returned"));
    text->remark =
        g_strdup(_("Each one waited for the smaller calls that it made, and then went on."));
    return;
  }

  note_calls(text, question, hanoi_tracing_is_answered(tracing));
  if (hanoi_tracing_is_answered(tracing)) {
    text->headline = g_strdup(reply == HANOI_REPLY_RIGHT ? _("That is right") : _("The answer"));
    text->remark = explain(question);
    return;
  }

  text->question = ask(question);
  if (reply == HANOI_REPLY_NONE) {
    text->headline =
        g_strdup_printf(_("Question %u of %u"), tracing->n_passed + 1, HANOI_N_QUESTIONS);
    if (tracing->n_passed == 0)
      text->remark = g_strdup(_("A call is the job of moving one tower."));
    text->remark = hanoi_message_join(text->remark, describe_pause(question->n_moves));
  } else if (question->ask == HANOI_ASK_WHO_GOES_ON && tracing->exercise.scene.n_moves > 0) {
    text->remark = hanoi_message_join(text->remark, g_strdup(_("It is too early for that call.")));
  }
}
