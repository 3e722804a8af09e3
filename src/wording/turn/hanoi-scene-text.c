#include "hanoi-scene-text.h"

#include <glib/gi18n.h>

#include "hanoi-call-text.h"
#include "hanoi-messages.h"
#include "hanoi-recursion.h"

const char *
hanoi_scene_text_letter(guint peg)
{
  return hanoi_message_peg_symbol(peg, HANOI_PEGS_LETTERED);
}

char *
hanoi_scene_text_call(HanoiMove call)
{
  return hanoi_call_describe(&(HanoiCall){.kind = HANOI_CALL_TOWER, .move = call},
                             HANOI_SPEECH_FULL);
}

char *
hanoi_scene_text_step(HanoiMove call, HanoiStep step)
{
  if (step != HANOI_STEP_MOVE)
    return hanoi_scene_text_call(hanoi_step_of(call, step));
  return hanoi_call_describe(&(HanoiCall){.kind = HANOI_CALL_MOVE, .move = call},
                             HANOI_SPEECH_FULL);
}

char *
hanoi_scene_text_sentence(char *line)
{
  g_autofree char *taken = line;

  /* Translators: makes a sentence of a line such as "Move disc 3 from A to C". */
  return g_strdup_printf(C_("full stop", "%s."), taken);
}

static gboolean
is_stack(const HanoiScene *scene, guint disc)
{
  return disc > 1 && disc == scene->bundle;
}

char *
hanoi_scene_text_slip(const HanoiScene *scene)
{
  const HanoiSlip slip = scene->slip;
  const guint disc = slip.move.disc;
  const char *from = hanoi_scene_text_letter(slip.move.from);

  switch (slip.kind) {
  case HANOI_SLIP_NO_SUCH_DISC:
    return g_strdup_printf(_("There is no disc %d"), slip.number);
  case HANOI_SLIP_NOT_THERE:
    /* Translators: here and in the next messages, %s is a peg's letter. */
    return is_stack(scene, disc) ? g_strdup_printf(_("The smaller discs are not on %s"), from)
                                 : g_strdup_printf(_("Disc %u is not on %s"), disc, from);
  case HANOI_SLIP_COVERED:
    return g_strdup_printf(_("Disc %u cannot leave %s"), disc, from);
  case HANOI_SLIP_BLOCKED:
    return g_strdup_printf(_("Disc %u cannot go to %s"), disc,
                           hanoi_scene_text_letter(slip.move.to));
  case HANOI_SLIP_ASTRAY:
    return is_stack(scene, disc) ? g_strdup_printf(_("The smaller discs end on %s"), from)
                                 : g_strdup_printf(_("Disc %u ends on %s"), disc, from);
  case HANOI_SLIP_NEVER_STOPS:
    /* Translators: here and in the next messages, a call is one of the recursion. */
    return g_strdup(_("The calls never stop"));
  case HANOI_SLIP_NO_SMALLER:
    return g_strdup(_("That call is no smaller"));
  case HANOI_SLIP_NOTHING_SMALLER:
    return g_strdup(_("Nothing lies on disc 1"));
  case HANOI_SLIP_STILL_WAITING:
    return g_strdup(_("That call is still waiting"));
  case HANOI_SLIP_RETURNED:
    return g_strdup(_("That call is over"));
  default:
    return g_strdup(slip.kind == HANOI_SLIP_TOO_FEW ? _("Too few moves") : _("Too many moves"));
  }
}

static char *
explain_guess(HanoiSlip slip)
{
  const guint n = slip.number;
  const guint n_smaller = hanoi_tower_moves(slip.move.disc - 1);

  return hanoi_message_join(
      slip.kind == HANOI_SLIP_TOO_FEW
          ? g_strdup_printf(ngettext("After %u move the tower is not on C yet.",
                                     "After %u moves the tower is not on C yet.", n),
                            n)
          : g_strdup_printf(_("The tower is on C before move %u."), n),
      g_strdup_printf(
          ngettext("Each of the three steps counts, and the smaller stack takes %u move.",
                   "Each of the three steps counts, and the smaller stack takes %u moves.",
                   n_smaller),
          n_smaller));
}

/* For the slips that the rules of the game explain. */
static char *
explain_move(const HanoiScene *scene)
{
  const HanoiSlip slip = scene->slip;
  const gboolean is_many = is_stack(scene, slip.move.disc);

  if (slip.kind == HANOI_SLIP_NOT_THERE)
    /* Translators: "they" are the smaller discs, and "it" is one disc. %s is a peg's letter. */
    return g_strdup_printf(is_many ? _("They are on %s.") : _("It is on %s."),
                           hanoi_scene_text_letter(slip.number));
  if (slip.kind == HANOI_SLIP_ASTRAY)
    return g_strdup_printf(is_many ? _("They belong on %s.") : _("It belongs on %s."),
                           hanoi_scene_text_letter(slip.move.to));
  if (slip.kind == HANOI_SLIP_COVERED)
    return scene->bundle > 1 ? g_strdup(_("The smaller discs lie on top of it."))
                             : g_strdup_printf(_("Disc %u lies on top of it."),
                                               hanoi_position_top(&scene->end, slip.move.from));
  return scene->bundle > 1 ? g_strdup(_("The smaller discs are in its way."))
                           : g_strdup_printf(_("Disc %u is smaller, and is in its way."),
                                             hanoi_position_top(&scene->end, slip.move.to));
}

char *
hanoi_scene_text_reason(const HanoiScene *scene)
{
  const guint n = scene->end.n_discs;

  switch (scene->slip.kind) {
  case HANOI_SLIP_NO_SUCH_DISC:
    return g_strdup_printf(ngettext("The tower has %u disc, and the numbers begin at 1.",
                                    "The tower has %u discs, and the numbers begin at 1.", n),
                           n);
  case HANOI_SLIP_NEVER_STOPS:
    return g_strdup(_("Nothing ends them, so n sinks below 0. The run was halted."));
  case HANOI_SLIP_NO_SMALLER:
    return g_strdup(
        _("It has as many discs as the call that makes it, so the calls would never stop."));
  case HANOI_SLIP_NOTHING_SMALLER:
    return g_strdup(_("A smaller call would have no disc to move."));
  case HANOI_SLIP_STILL_WAITING:
    return g_strdup(_("It cannot go on until the call that it made itself has returned."));
  case HANOI_SLIP_RETURNED:
    return g_strdup_printf(_("It has left its discs on %s, and has nothing more to do."),
                           hanoi_scene_text_letter(scene->slip.move.to));
  case HANOI_SLIP_TOO_FEW:
  case HANOI_SLIP_TOO_MANY:
    return explain_guess(scene->slip);
  default:
    return explain_move(scene);
  }
}

char *
hanoi_scene_text_peg(const HanoiPosition *position, guint peg)
{
  const HanoiPuzzle puzzle = hanoi_puzzle_from(hanoi_rules_get(HANOI_RULES_CLASSIC), position);
  const guint count = hanoi_position_height(position, peg);
  g_autofree char *name = hanoi_message_peg_name(&puzzle, peg, HANOI_PEGS_LETTERED);
  g_autofree char *discs = hanoi_message_list_discs(position, peg, " ");

  if (count == 0)
    return g_strdup_printf(_("%s: empty"), name);
  return g_strdup_printf(ngettext("%s: disc %s", "%s: discs %s", count), name, discs);
}

char *
hanoi_scene_text_lifted(const HanoiScene *scene, guint disc)
{
  /* Translators: spoken. The stack is discs 1 to %u. */
  return g_strdup_printf(
      is_stack(scene, disc) ? _("Holding discs 1 to %u.") : _("Holding disc %u."), disc);
}
