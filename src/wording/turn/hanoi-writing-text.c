#include <glib/gi18n.h>

#include "hanoi-messages.h"
#include "hanoi-part-text.h"
#include "hanoi-scene-text.h"
#include "hanoi-turn-text.h"

static void
write_running(HanoiTurnText *text, guint n)
{
  if (n == 0) {
    /* Translators: a first run, in which the smaller discs move together. */
    text->headline = g_strdup(_("First with whole stacks"));
    text->remark = g_strdup(_("Trust each call to carry the smaller discs as one piece."));
  } else {
    text->headline =
        g_strdup_printf(ngettext("For real, with %u disc", "For real, with %u discs", n), n);
    text->remark = g_strdup(
        _("That worked. Now each call follows your steps, with its own START, REST and HOME."));
  }
}

static void
write_failure(HanoiTurnText *text, const HanoiWriting *writing)
{
  const guint n = writing->n_discs;
  g_autofree char *line = hanoi_part_text_line(writing->marked, &writing->recipe, FALSE);

  text->remark = hanoi_message_join(
      text->remark,
      n == 0
          ? g_strdup(_("So the steps fail even if each call does its job."))
          : g_strdup_printf(
                ngettext("Your steps work with whole stacks, but not for real with %u disc.",
                         "Your steps work with whole stacks, but not for real with %u discs.", n),
                n));
  /* Translators: spoken. %s is a line of the recursion, which the screen shows marked. */
  text->aside = g_strdup_printf(_("Look at this line. %s."), line);
}

void
hanoi_writing_text_write(HanoiTurnText *text, const HanoiWriting *writing)
{
  if (writing->is_running) {
    write_running(text, writing->n_discs);
    return;
  }

  switch (writing->exercise.reply) {
  case HANOI_REPLY_NONE:
    text->headline = g_strdup(hanoi_turn_text_task(HANOI_TURN_WRITE));
    text->remark = g_strdup(_(
        "Here n is the number of discs. Choose when to stop, and the pegs of each step. Then press Run."));
    break;
  case HANOI_REPLY_WRONG:
    write_failure(text, writing);
    break;
  case HANOI_REPLY_RIGHT:
    text->headline = g_strdup(_("Your recursion works"));
    text->remark = g_strdup(_("It moved towers of 1 to 6 discs, in 1, 3, 7, 15, 31 and 63 moves."));
    break;
  case HANOI_REPLY_REVEALED:
    text->headline = g_strdup(_("One line is mended"));
    text->remark =
        hanoi_scene_text_sentence(hanoi_part_text_line(writing->marked, &writing->recipe, FALSE));
    break;
  }
}
