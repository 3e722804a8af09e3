#include "hanoi-words.h"

static const HanoiMeaning meanings[] = {
    {HANOI_TOKEN_VERB, 0,
     "move moved moving mv transfer transferred transferring shift shifted shifting take taking "
     "put place placed placing carry pick lift"},
    {HANOI_TOKEN_STEP, 0, "step turn iteration"},
    {HANOI_TOKEN_DISC, 0, "disc disk ring plate piece"},
    {HANOI_TOKEN_SIZE, 0, "small smallest smaller medium large largest larger big biggest"},
    {HANOI_TOKEN_PEG, 0, "peg rod pole post tower stack pillar pin needle column stick spindle"},
    {HANOI_TOKEN_FROM, 0, "from frm von van de desde fra från od из"},
    {HANOI_TOKEN_TO, 0, "to onto into nach naar vers hacia hasta til till на"},
    {HANOI_TOKEN_ON, 0, "on"},
    {HANOI_TOKEN_OF, 0, "of"},
    {HANOI_TOKEN_ARROW, 0, "rightarrow longrightarrow mapsto rarr gt"},
    {HANOI_TOKEN_DISCS, 0, "discs disks rings plates pieces ndiscs ndisks"},
    {HANOI_TOKEN_MOVES, 0, "moves steps movements turns transfers"},
    {HANOI_TOKEN_TOTAL, 0, "total count"},
    {HANOI_TOKEN_MINIMUM, 0, "minimum minimal min optimal optimum fewest least shortest expected"},
    {HANOI_TOKEN_HANOI, 0, "hanoi"},
    {HANOI_TOKEN_PROMPT, 0, "enter input press many"},
    {HANOI_TOKEN_FILLER, 0,
     "the an top topmost upper then next now and finally lastly last again back over up it please "
     "we number no num nr id size text"},
    {HANOI_TOKEN_ASIDE, 0,
     "example format means task note objective aim problem hint rule rules allowed invalid "
     "illegal cannot not never undo usage print printf println puts cout console writeln def "
     "return"},
    {HANOI_TOKEN_IF, 0, "if would could want try"},
    {HANOI_TOKEN_MISSING, 0, "none null nil nan undefined inf infinity"},

    {HANOI_TOKEN_NAME, HANOI_NAME_FIRST, "first left leftmost"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SECOND, "second"},
    {HANOI_TOKEN_NAME, HANOI_NAME_THIRD, "third"},
    {HANOI_TOKEN_NAME, HANOI_NAME_FOURTH, "fourth"},
    {HANOI_TOKEN_NAME, HANOI_NAME_FIFTH, "fifth"},
    {HANOI_TOKEN_NAME, HANOI_NAME_MIDDLE, "middle mid center centre rest"},
    {HANOI_TOKEN_NAME, HANOI_NAME_LAST, "right rightmost home"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SOURCE, "source src start origin beg begin initial"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SPARE,
     "auxiliary auxilary auxillary aux spare helper temp tmp temporary buffer intermediate via"},
    {HANOI_TOKEN_NAME, HANOI_NAME_TARGET, "destination dest dst target goal end final finish"},

    {HANOI_TOKEN_NUMBER, 1, "one two three four five six seven eight nine ten"},
    {HANOI_TOKEN_NUMBER, 15, "fifteen"},
};

guint32
hanoi_words_hash(HanoiSpan word)
{
  guint32 hash = 2166136261U;

  for (const char *p = word.start; p < word.end; p++)
    hash = (hash ^ ((guchar) *p | 0x20)) * 16777619U;
  return hash;
}

const HanoiMeaning *
hanoi_words_look_up(guint32 hash)
{
  static const HanoiMeaning unknown = {HANOI_TOKEN_WORD, 0, NULL};
  static GHashTable *dictionary;
  static gsize is_made;

  if (g_once_init_enter(&is_made)) {
    dictionary = g_hash_table_new(NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(meanings); i++) {
      g_auto(GStrv) words = g_strsplit(meanings[i].words, " ", -1);

      for (guint at = 0; words[at]; at++) {
        const HanoiSpan word = {words[at], words[at] + strlen(words[at])};
        HanoiMeaning *meaning = g_memdup2(&meanings[i], sizeof *meaning);

        meaning->value += meaning->kind == HANOI_TOKEN_NUMBER ? at : 0;
        g_hash_table_insert(dictionary, GUINT_TO_POINTER(hanoi_words_hash(word)), meaning);
      }
    }
    g_once_init_leave(&is_made, TRUE);
  }

  const HanoiMeaning *meaning = g_hash_table_lookup(dictionary, GUINT_TO_POINTER(hash));

  return meaning ? meaning : &unknown;
}
