#include "hanoi-idea-text.h"

#include <glib/gi18n.h>

#include "hanoi-call-text.h"
#include "hanoi-messages.h"
#include "hanoi-recursion.h"

static const char *
letter(guint peg)
{
  return hanoi_message_peg_symbol(peg, HANOI_PEGS_LETTERED);
}

static guint
spare_peg(HanoiMove tower)
{
  return 3 - tower.from - tower.to;
}

HanoiIdea
hanoi_idea_from_calls(const GArray *calls)
{
  const HanoiCall *open = hanoi_calls_find(calls, HANOI_CALL_OPEN);
  const HanoiCall *current = hanoi_calls_find(calls, HANOI_CALL_CURRENT);

  if (!open)
    return (HanoiIdea){g_array_index(calls, HanoiCall, 0).move,
                       current ? HANOI_IDEA_ONE_DISC : HANOI_IDEA_TASK};

  /* The innermost open call is followed by its three parts. */
  return (HanoiIdea){open->move, HANOI_IDEA_TASK + (current ? current - open : 0)};
}

static char *
describe_part(HanoiMove tower, HanoiIdeaLine line)
{
  HanoiCall part = {.kind = HANOI_CALL_MOVE, .move = tower};

  if (line != HANOI_IDEA_MOVE) {
    part.kind = HANOI_CALL_TOWER;
    part.move = line == HANOI_IDEA_CLEAR ? (HanoiMove){tower.disc - 1, tower.from, spare_peg(tower)}
                                         : (HanoiMove){tower.disc - 1, spare_peg(tower), tower.to};
  }
  return hanoi_call_describe(&part, HANOI_SPEECH_FULL);
}

static char *
add_up(guint n_discs)
{
  const guint part = hanoi_tower_moves(n_discs - 1);
  const guint all = hanoi_tower_moves(n_discs);

  return g_strdup_printf(ngettext("%u + 1 + %u = %u move.", "%u + 1 + %u = %u moves.", all), part,
                         part, all);
}

char *
hanoi_idea_describe_line(HanoiIdea idea, HanoiIdeaLine line)
{
  const guint n = idea.tower.disc;

  if (line == HANOI_IDEA_TASK)
    return g_strdup_printf(
        /* Translators: three numbered lines follow. Each %s is a peg's letter, such as A. */
        ngettext("To move %u disc from %s to %s:", "To move %u discs from %s to %s:", n), n,
        letter(idea.tower.from), letter(idea.tower.to));
  if (line == HANOI_IDEA_ONE_DISC)
    /* Translators: a tower of one disc needs no smaller tasks. */
    return g_strdup(_("One disc just moves."));
  if (line == HANOI_IDEA_COUNT)
    return hanoi_message_join(n > 1 ? add_up(n) : NULL,
                              g_strdup(_("So n discs take 2ⁿ − 1 moves.")));
  if (n == 1)
    return NULL;

  g_autofree char *part = describe_part(idea.tower, line);

  /* Translators: a line's number, then the line. */
  return g_strdup_printf(C_("numbered line", "%u. %s"), line - HANOI_IDEA_TASK, part);
}

/* Python, with the present call's arguments as a comment. */
char *
hanoi_idea_write_code(HanoiIdea idea, HanoiIdeaLine line)
{
  static const char *const code[] = {
      [HANOI_IDEA_TASK] = "def tower(n, a, b, via):",
      [HANOI_IDEA_CLEAR] = "  tower(n-1, a, via, b)",
      [HANOI_IDEA_MOVE] = "  move(n, a, b)",
      [HANOI_IDEA_FOLLOW] = "  tower(n-1, via, b, a)",
      [HANOI_IDEA_ONE_DISC] = "  if n == 1: return move(1, a, b)",
  };

  if (line != HANOI_IDEA_COUNT)
    return g_strdup(code[line]);
  return g_strdup_printf("# n = %u, a = %s, b = %s, via = %s", idea.tower.disc,
                         letter(idea.tower.from), letter(idea.tower.to),
                         letter(spare_peg(idea.tower)));
}

HanoiIdeaLine
hanoi_idea_line_at(guint place, gboolean as_code)
{
  static const HanoiIdeaLine code_order[HANOI_IDEA_N_LINES] = {
      HANOI_IDEA_TASK, HANOI_IDEA_ONE_DISC, HANOI_IDEA_CLEAR,
      HANOI_IDEA_MOVE, HANOI_IDEA_FOLLOW,   HANOI_IDEA_COUNT,
  };

  return as_code ? code_order[place] : place;
}

static char *
speak_words(HanoiIdea idea, HanoiIdeaLine line)
{
  if (line != HANOI_IDEA_COUNT)
    return hanoi_idea_describe_line(idea, line);
  return hanoi_message_join(
      idea.tower.disc > 1 ? add_up(idea.tower.disc) : NULL,
      /* Translators: how "So n discs take 2ⁿ − 1 moves." is spoken. */
      g_strdup(_("For n discs, the number of moves is 2 to the power of n, minus 1.")));
}

char *
hanoi_idea_speak_line(HanoiIdea idea, HanoiIdeaLine line, gboolean as_code)
{
  char *text = as_code ? g_strchug(hanoi_idea_write_code(idea, line)) : speak_words(idea, line);

  if (line != idea.running || line == HANOI_IDEA_TASK)
    return text;
  /* Translators: said before the line of the recursion that is being carried out. */
  return hanoi_message_join(g_strdup(_("Now:")), text);
}
