#include "hanoi-puzzle.h"

#include <glib/gi18n.h>

#include "hanoi-text.h"

/* Two positions of 64 discs take 400 bytes. */
#define LONGEST_LINE 1000

HanoiPuzzle
hanoi_puzzle_tower(const HanoiRules *rules, guint n_discs)
{
  const HanoiPosition start = hanoi_position_tower(rules->n_pegs, n_discs, 0);

  return hanoi_puzzle_from(rules, &start);
}

HanoiPuzzle
hanoi_puzzle_from(const HanoiRules *rules, const HanoiPosition *start)
{
  return (HanoiPuzzle){rules, *start,
                       hanoi_position_tower(rules->n_pegs, start->n_discs, rules->n_pegs - 1)};
}

gboolean
hanoi_puzzle_equal(const HanoiPuzzle *a, const HanoiPuzzle *b)
{
  return a->rules == b->rules && hanoi_position_equal(&a->start, &b->start) &&
         hanoi_position_equal(&a->goal, &b->goal);
}

int
hanoi_puzzle_home(const HanoiPuzzle *self)
{
  const guint peg = hanoi_position_peg_of(&self->goal, 1);

  return hanoi_position_is_tower(&self->goal, peg) ? (int) peg : HANOI_NO_PEG;
}

gboolean
hanoi_puzzle_has_usual_goal(const HanoiPuzzle *self)
{
  return hanoi_position_is_tower(&self->goal, self->rules->n_pegs - 1);
}

HanoiPosition
hanoi_puzzle_scramble_goal(const HanoiPuzzle *self, GRand *rand)
{
  const HanoiPosition *start = &self->start;
  const guint n_discs = start->n_discs;

  for (;;) {
    const HanoiPosition goal = hanoi_position_random(start->n_pegs, n_discs, rand);
    const guint peg = hanoi_position_peg_of(&goal, n_discs);
    guint n_moved = 0;

    for (guint disc = 1; disc <= n_discs; disc++)
      n_moved += hanoi_position_peg_of(&goal, disc) != hanoi_position_peg_of(start, disc);
    if (peg != hanoi_position_peg_of(start, n_discs) && 2 * n_moved > n_discs &&
        (n_discs == 1 || !hanoi_position_is_tower(&goal, peg)))
      return goal;
  }
}

gboolean
hanoi_puzzle_check_playable(const HanoiPuzzle *self, guint max_discs, GError **error)
{
  if (self->start.n_discs > max_discs)
    return hanoi_position_refuse(error,
                                 ngettext("A puzzle can have %u disc at most.",
                                          "A puzzle can have %u discs at most.", max_discs),
                                 max_discs);
  if (!hanoi_position_equal(&self->start, &self->goal))
    return TRUE;
  return hanoi_position_refuse(error, "%s",
                               hanoi_puzzle_home(self) == HANOI_NO_PEG
                                   ? _("This puzzle is already solved: its start is its goal.")
                                   : _("This position is already solved: every disc is on HOME."));
}

gboolean
hanoi_goal_parse(const char *text, guint n_pegs, HanoiGoal *goal, GError **error)
{
  *goal = (HanoiGoal){.peg = HANOI_NO_PEG};
  if (strchr(text, '/'))
    return hanoi_position_parse(text, n_pegs, &goal->position, error);

  g_autofree char *name = g_strstrip(g_strdup(text));
  const int peg = g_ascii_isdigit(*name) ? *name - '1' : g_ascii_toupper(*name) - 'A';

  if (strlen(name) == 1 && peg >= 0 && peg < (int) n_pegs) {
    goal->peg = peg;
    return TRUE;
  }

  g_autofree char *shown = hanoi_text_printable(name, 40);

  return hanoi_position_refuse(
      error, _("The goal must be a position, or a peg from A to %c or from 1 to %u, not “%s”."),
      (int) ('A' + n_pegs - 1), n_pegs, shown);
}

gboolean
hanoi_puzzle_set_goal(HanoiPuzzle *self, const HanoiGoal *goal, GError **error)
{
  const guint n_discs = self->start.n_discs;

  if (goal->peg == HANOI_NO_PEG && goal->position.n_discs != n_discs)
    return hanoi_position_refuse(error,
                                 ngettext("The start has %u disc, but the goal has %u.",
                                          "The start has %u discs, but the goal has %u.", n_discs),
                                 n_discs, goal->position.n_discs);

  self->goal = goal->peg == HANOI_NO_PEG
                   ? goal->position
                   : hanoi_position_tower(self->rules->n_pegs, n_discs, goal->peg);
  return TRUE;
}

char *
hanoi_puzzle_to_string(const HanoiPuzzle *self)
{
  g_autofree char *start = hanoi_position_to_string(&self->start);
  g_autofree char *goal = hanoi_position_to_string(&self->goal);

  if (hanoi_rules_are_classic(self->rules))
    return g_strdup_printf("%s to %s", start, goal);
  return g_strdup_printf("%s: %s to %s", self->rules->key, start, goal);
}

/* The parts of the text form. The rules and the goal are NULL where they are left out. */
typedef struct {
  char *rules;
  char *start;
  char *goal;
} Line;

static void
clear_line(Line *line)
{
  g_free(line->rules);
  g_free(line->start);
  g_free(line->goal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, clear_line)

static Line
split_line(const char *text)
{
  const char *colon = strchr(text, ':');
  g_auto(GStrv) ends = g_regex_split_simple("(?<![a-z])to(?![a-z])(.*)", colon ? colon + 1 : text,
                                            G_REGEX_CASELESS | G_REGEX_DOTALL | G_REGEX_RAW, 0);
  Line line = {.start = g_strstrip(g_strdup(ends[0] ? ends[0] : ""))};

  /* So that "Four Pegs" is "four-pegs". */
  if (colon)
    line.rules = g_strdelimit(g_strstrip(g_ascii_strdown(text, colon - text)), " ", '-');
  if (ends[0] && ends[1])
    line.goal = g_strdup(ends[1]);
  return line;
}

static guint
count_pegs(const char *position)
{
  guint n_pegs = 1;

  for (const char *p = position; *p; p++)
    n_pegs += *p == '/';
  return n_pegs;
}

static const HanoiRules *
rules_for_pegs(guint n_pegs)
{
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++)
    if (hanoi_rules_get(id)->n_pegs == n_pegs)
      return hanoi_rules_get(id);
  return hanoi_rules_get(HANOI_RULES_CLASSIC);
}

gboolean
hanoi_puzzle_parse(const char *text, HanoiPuzzle *puzzle, GError **error)
{
  if (strnlen(text, LONGEST_LINE + 1) > LONGEST_LINE)
    return hanoi_position_refuse(error, "%s", _("This text is too long to be a puzzle."));

  g_auto(Line) line = split_line(text);
  const HanoiRules *rules =
      line.rules ? hanoi_rules_parse(line.rules, error) : rules_for_pegs(count_pegs(line.start));
  g_autoptr(GError) fault = NULL;
  HanoiPosition start;
  HanoiGoal goal;

  if (!rules)
    return FALSE;
  if (!hanoi_position_parse(line.start, rules->n_pegs, &start, &fault))
    /* Translators: %s is a sentence that says what is wrong with a puzzle’s first position. */
    return hanoi_position_refuse(error, line.goal ? _("In the start: %s") : "%s", fault->message);
  if (line.goal && !hanoi_goal_parse(line.goal, rules->n_pegs, &goal, &fault))
    /* Translators: %s is a sentence that says what is wrong with a puzzle’s last position. */
    return hanoi_position_refuse(error, strchr(line.goal, '/') ? _("In the goal: %s") : "%s",
                                 fault->message);

  HanoiPuzzle parsed = hanoi_puzzle_from(rules, &start);

  if (line.goal && !hanoi_puzzle_set_goal(&parsed, &goal, error))
    return FALSE;
  *puzzle = parsed;
  return TRUE;
}

static gboolean
matches(const char *pattern, const char *text)
{
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
hanoi_puzzle_is_meant(const char *text)
{
  HanoiPuzzle puzzle;

  if (strnlen(text, LONGEST_LINE + 1) > LONGEST_LINE || matches("\\S\\s*[\r\n]\\s*\\S", text))
    return FALSE;
  if (hanoi_puzzle_parse(text, &puzzle, NULL))
    return TRUE;

  /* Numbers and slashes, perhaps with a slip of one letter, but not moves such as "1/3, 1/2". */
  g_auto(Line) line = split_line(text);
  const guint n_pegs = count_pegs(line.start);

  return n_pegs > 1 && n_pegs <= HANOI_MAX_PEGS + 1 &&
         matches("^[\\d/]([\\d\\s,./]|[a-z](?![a-z]))*$", line.start) &&
         (line.goal || !matches("^(\\w/\\w([\\s,]+|$))+$", line.start));
}
