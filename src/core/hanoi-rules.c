#include "hanoi-rules.h"

#include <glib/gi18n.h>

#include "hanoi-text.h"

static const HanoiRules rule_sets[HANOI_N_RULES] = {
    [HANOI_RULES_CLASSIC] =
        {
            .key = "classic",
            .n_pegs = 3,
            .allowed = {{0, 1, 1}, {1, 0, 1}, {1, 1, 0}},
            /* Translators: the name of a set of rules. */
            .title = N_("Classic"),
            .summary = N_("A disc may move from any peg to any other."),
        },
    [HANOI_RULES_FOUR_PEGS] =
        {
            .key = "four-pegs",
            .n_pegs = 4,
            .allowed = {{0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 0, 1}, {1, 1, 1, 0}},
            /* Translators: the name of a set of rules. */
            .title = N_("Four Pegs"),
            .summary = N_("A disc may move between any two of four pegs."),
        },
    [HANOI_RULES_ADJACENT] =
        {
            .key = "adjacent",
            .n_pegs = 3,
            .allowed = {{0, 1, 0}, {1, 0, 1}, {0, 1, 0}},
            /* Translators: the name of a set of rules. */
            .title = N_("No Jumping"),
            .summary = N_("A disc moves only to a neighbouring peg."),
            .wrong_direction = N_("A disc cannot skip a peg: it moves only to a neighbour."),
        },
    [HANOI_RULES_CYCLIC] =
        {
            .key = "cyclic",
            .n_pegs = 3,
            .allowed = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}},
            /* Translators: the name of a set of rules. */
            .title = N_("One Way Round"),
            .summary = N_("A disc moves only from peg 1 to 2, 2 to 3, or 3 to 1."),
            .wrong_direction =
                N_("A disc cannot go that way: only from peg 1 to 2, 2 to 3, or 3 to 1."),
        },
    [HANOI_RULES_FIVE_PEGS] =
        {
            .key = "five-pegs",
            .n_pegs = 5,
            .allowed = {{0, 1, 1, 1, 1},
                        {1, 0, 1, 1, 1},
                        {1, 1, 0, 1, 1},
                        {1, 1, 1, 0, 1},
                        {1, 1, 1, 1, 0}},
            /* Translators: the name of a set of rules. */
            .title = N_("Five Pegs"),
            .summary = N_("A disc may move between any two of five pegs."),
        },
};

const HanoiRules *
hanoi_rules_get(HanoiRulesId id)
{
  g_assert(id < HANOI_N_RULES);

  return &rule_sets[id];
}

const HanoiRules *
hanoi_rules_find(const char *key)
{
  for (guint id = 0; id < HANOI_N_RULES; id++)
    if (g_strcmp0(key, rule_sets[id].key) == 0)
      return &rule_sets[id];
  return NULL;
}

const HanoiRules *
hanoi_rules_parse(const char *key, GError **error)
{
  const HanoiRules *rules = hanoi_rules_find(key);

  if (rules)
    return rules;

  g_autofree char *name = hanoi_text_printable(key, 40);
  g_autoptr(GString) keys = g_string_new(NULL);

  for (guint id = 0; id < HANOI_N_RULES; id++)
    g_string_append_printf(keys, id > 0 ? ", %s" : "%s", rule_sets[id].key);
  hanoi_position_refuse(error, _("“%s” is not a set of rules. Choose from: %s."), name, keys->str);
  return NULL;
}

gboolean
hanoi_rules_are_classic(const HanoiRules *self)
{
  return self == &rule_sets[HANOI_RULES_CLASSIC];
}

gboolean
hanoi_rules_limit_directions(const HanoiRules *self)
{
  return self->wrong_direction != NULL;
}

HanoiLegality
hanoi_rules_check(const HanoiRules *self, const HanoiPosition *position, guint from, guint to)
{
  g_return_val_if_fail(from < self->n_pegs && to < self->n_pegs, HANOI_ILLEGAL_DIRECTION);

  guint disc = hanoi_position_top(position, from);
  guint below = hanoi_position_top(position, to);

  if (disc == 0)
    return HANOI_ILLEGAL_EMPTY_PEG;
  if (from == to)
    return HANOI_ILLEGAL_SAME_PEG;
  if (!self->allowed[from][to])
    return HANOI_ILLEGAL_DIRECTION;
  if (below != 0 && below < disc)
    return HANOI_ILLEGAL_LARGER_ON_SMALLER;
  return HANOI_LEGAL;
}
