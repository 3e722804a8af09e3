#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-recursion.h"
#include "hanoi-scene-text.h"
#include "hanoi-turn-text.h"

static void
note_steps(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  const guint n = carrying->tower.disc;
  const guint n_known = carrying->phase == HANOI_CARRYING_BY_HAND ? carrying->step : HANOI_N_STEPS;

  hanoi_turn_text_add_note(
      text, HANOI_NOTE_TITLE, 0,
      g_strdup_printf(
          ngettext("To move %u disc from %s to %s:", "To move %u discs from %s to %s:", n), n,
          hanoi_scene_text_letter(HANOI_PEG_A), hanoi_scene_text_letter(HANOI_PEG_C)));
  if (n == 1) {
    hanoi_turn_text_add_note(text, HANOI_NOTE_PLAIN, 0,
                             hanoi_scene_text_step(carrying->tower, HANOI_STEP_MOVE));
    return;
  }
  for (HanoiStep step = 0; step < HANOI_N_STEPS; step++) {
    g_autofree char *line =
        step < n_known ? hanoi_scene_text_step(carrying->tower, step) : g_strdup("…");
    HanoiNoteKind kind = step < n_known ? HANOI_NOTE_PLAIN : HANOI_NOTE_FAINT;

    if (carrying->phase == HANOI_CARRYING_WATCHING && step == carrying->step)
      kind = HANOI_NOTE_CURRENT;
    hanoi_turn_text_add_note(text, kind, 0,
                             g_strdup_printf(C_("numbered line", "%u. %s"), step + 1, line));
  }
}

static void
note_welcome(HanoiTurnText *text)
{
  hanoi_turn_text_add_note(
      text, HANOI_NOTE_TITLE, 0,
      g_strdup(_("Four small tasks lead from one disc to a recursion of your own.")));
  hanoi_turn_text_add_note(text, HANOI_NOTE_FAINT, 0,
                           g_strdup(_("Do them in any order. There is no score.")));
}

static char *
introduce(guint n_discs)
{
  if (n_discs == 1)
    return g_strdup(_("Drag it there, or choose peg A and then peg C."));
  if (n_discs == 2)
    return g_strdup(_("Move one at a time, and never put the larger on the smaller."));
  if (n_discs == 3)
    return g_strdup(_("You already know how to move two discs, so carry them as one piece."));
  return g_strdup(_("Trust that the smaller discs can be moved, and carry them as one piece."));
}

static void
write_by_hand(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  const guint n = carrying->tower.disc;

  text->headline =
      g_strdup_printf(ngettext("Move %u disc from A to C", "Move %u discs from A to C", n), n);
  if (carrying->exercise.reply == HANOI_REPLY_NONE) {
    text->remark = introduce(n);
    /* Translators: spoken. */
    text->aside = g_strdup(_("The keys 1, 2 and 3 choose pegs A, B and C."));
  } else if (carrying->step == HANOI_STEP_MOVE) {
    text->remark = g_strdup_printf(_("Now disc %u is free, and so is peg C."), n);
  } else {
    text->remark = g_strdup_printf(_("Disc %u is HOME. One step is left."), n);
  }
}

/* After the last step by hand, and before any guess. */
static void
write_arrival(HanoiTurnText *text, guint n_discs)
{
  if (n_discs == 1) {
    text->headline = g_strdup(_("One disc just moves"));
    text->remark =
        g_strdup(_("It needs no smaller tower. This is the case that stops the recursion."));
  } else if (n_discs == 2) {
    text->headline = g_strdup(_("Three steps"));
    text->remark = g_strdup(
        _("The small disc stepped aside, the large one went HOME, and the small one followed."));
  } else {
    text->headline = g_strdup(_("The same three steps"));
    /* Translators: a call of the recursion, as of a function in a program. */
    text->remark = g_strdup(_(
        "Carrying a stack is a “call”: the same job with fewer discs. It stands for several moves."));
  }
}

static void
write_count(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  const guint smaller = hanoi_tower_moves(carrying->n_counted - 1);
  const guint all = hanoi_tower_moves(carrying->n_counted);

  text->headline = g_strdup_printf(ngettext("%u + 1 + %u = %u move", "%u + 1 + %u = %u moves", all),
                                   smaller, smaller, all);
  text->remark = g_strdup(carrying->exercise.is_done
                              ? _("Each further disc doubles the count and adds one.")
                              : _("The smaller stack moves twice, and the largest disc once."));
}

static void
write_watched(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  const HanoiMove call = hanoi_step_of(carrying->tower, carrying->step);

  text->headline = g_strdup_printf(_("Inside step %u are three steps again"), carrying->step + 1);
  for (HanoiStep step = 0; step < HANOI_N_STEPS; step++)
    text->remark = hanoi_message_join(text->remark,
                                      hanoi_scene_text_sentence(hanoi_scene_text_step(call, step)));
}

static void
write_news(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  /* A right guess leaves the board still, and a step by hand does not. */
  const gboolean is_after_guess = carrying->exercise.scene.n_moves == 0;

  if (carrying->phase == HANOI_CARRYING_WATCHING)
    write_watched(text, carrying);
  else if (carrying->phase == HANOI_CARRYING_BY_HAND)
    write_by_hand(text, carrying);
  else if (is_after_guess)
    write_count(text, carrying);
  else
    write_arrival(text, carrying->tower.disc);

  if (carrying->exercise.reply == HANOI_REPLY_REVEALED && !is_after_guess)
    text->remark = hanoi_message_join(
        hanoi_scene_text_sentence(hanoi_scene_text_step(carrying->tower, carrying->step - 1)),
        text->remark);
}

void
hanoi_carrying_text_write(HanoiTurnText *text, const HanoiCarrying *carrying)
{
  const guint n_asked = carrying->n_counted + 1;

  if (carrying->exercise.reply != HANOI_REPLY_WRONG)
    write_news(text, carrying);
  else if (carrying->phase == HANOI_CARRYING_BY_HAND && carrying->exercise.scene.n_moves > 0)
    text->remark = hanoi_message_join(text->remark, g_strdup(_("Your move is taken back.")));

  if (carrying->tower.disc == 1 && !carrying->exercise.is_done)
    note_welcome(text);
  else
    note_steps(text, carrying);
  text->n_counted = carrying->tower.disc > 1 ? carrying->n_counted : 0;

  if (carrying->phase == HANOI_CARRYING_GUESSING)
    text->question = g_strdup_printf(ngettext("How many real moves does %u disc take?",
                                              "How many real moves do %u discs take?", n_asked),
                                     n_asked);
  else if (carrying->phase == HANOI_CARRYING_COUNTED && carrying->tower.disc > 2)
    text->question = g_strdup(_("You can open a carried stack and watch its real moves."));
}
