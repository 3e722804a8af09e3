#pragma once

#include "hanoi-position.h"

/* The rule sets, and whether a move is legal. */

typedef enum {
  HANOI_RULES_CLASSIC,
  HANOI_RULES_FOUR_PEGS,
  HANOI_RULES_ADJACENT,
  HANOI_RULES_CYCLIC,
  HANOI_RULES_FIVE_PEGS,
  HANOI_N_RULES,
} HanoiRulesId;

typedef enum {
  HANOI_LEGAL,
  HANOI_ILLEGAL_EMPTY_PEG,
  HANOI_ILLEGAL_SAME_PEG,
  HANOI_ILLEGAL_DIRECTION,
  HANOI_ILLEGAL_LARGER_ON_SMALLER,
} HanoiLegality;

/* Rule sets are static, so their pointers can be kept and compared. */
typedef struct {
  const char *key; /* as in --rules and in saved games; never changes */
  guint n_pegs;
  guint8 allowed[HANOI_MAX_PEGS][HANOI_MAX_PEGS]; /* [from][to] */

  /* Untranslated: pass them through gettext. */
  const char *title;
  const char *summary;
  const char *wrong_direction; /* NULL where every pair is allowed */
} HanoiRules;

const HanoiRules *hanoi_rules_get(HanoiRulesId id);

/* NULL for an unknown key. */
const HanoiRules *hanoi_rules_find(const char *key);

/* The same, with an error in HANOI_POSITION_ERROR that lists the keys. */
const HanoiRules *hanoi_rules_parse(const char *key, GError **error);

gboolean hanoi_rules_are_classic(const HanoiRules *self);
gboolean hanoi_rules_limit_directions(const HanoiRules *self);

/* Judges moving the top disc of @from to @to. */
HanoiLegality hanoi_rules_check(const HanoiRules *self, const HanoiPosition *position, guint from,
                                guint to);
