#include "hanoi-words.h"

#define LONGEST_WORD 15

typedef struct {
  HanoiTokenKind kind;
  guint value;
  const char *words;
} Meaning;

static const Meaning meanings[] = {
    {HANOI_TOKEN_VERB, 0,
     "move moved moving mv transfer transferred transferring shift shifted shifting take taking "
     "put place placed placing carry pick lift"},
    {HANOI_TOKEN_STEP, 0, "step turn iteration"},
    {HANOI_TOKEN_DISC, 0, "disc disk ring plate piece"},
    {HANOI_TOKEN_PEG, 0, "peg rod pole post tower stack pillar pin needle column stick spindle"},
    {HANOI_TOKEN_FROM, 0, "from frm"},
    {HANOI_TOKEN_TO, 0, "to onto into"},
    {HANOI_TOKEN_ON, 0, "on"},
    {HANOI_TOKEN_OF, 0, "of"},
    {HANOI_TOKEN_ARROW, 0, "rightarrow longrightarrow mapsto rarr gt"},
    {HANOI_TOKEN_DISCS, 0, "discs disks rings plates pieces ndiscs ndisks"},
    {HANOI_TOKEN_MOVES, 0, "moves steps movements turns transfers"},
    {HANOI_TOKEN_TOTAL, 0, "total count"},
    {HANOI_TOKEN_MINIMUM, 0, "minimum minimal min optimal optimum fewest least shortest expected"},
    {HANOI_TOKEN_HANOI, 0, "hanoi"},
    {HANOI_TOKEN_FILLER, 0,
     "the an top topmost upper then next now and finally lastly last again back over up it please "
     "we number no num nr id size small smallest smaller medium large largest larger big biggest "
     "text"},
    {HANOI_TOKEN_ASIDE, 0,
     "example format means task note objective aim problem hint rule rules allowed invalid "
     "illegal cannot not never undo usage print printf println puts cout console writeln def "
     "return"},
    {HANOI_TOKEN_IF, 0, "if would could want try"},

    {HANOI_TOKEN_NAME, HANOI_NAME_FIRST, "first left leftmost"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SECOND, "second"},
    {HANOI_TOKEN_NAME, HANOI_NAME_THIRD, "third"},
    {HANOI_TOKEN_NAME, HANOI_NAME_FOURTH, "fourth"},
    {HANOI_TOKEN_NAME, HANOI_NAME_MIDDLE, "middle mid center centre rest"},
    {HANOI_TOKEN_NAME, HANOI_NAME_LAST, "right rightmost home"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SOURCE, "source src start origin beg begin initial"},
    {HANOI_TOKEN_NAME, HANOI_NAME_SPARE,
     "auxiliary auxilary auxillary aux spare helper temp tmp temporary buffer intermediate via"},
    {HANOI_TOKEN_NAME, HANOI_NAME_TARGET, "destination dest dst target goal end final finish"},
    {HANOI_TOKEN_NAME, HANOI_NAME_MISSING, "none null nil nan undefined inf infinity"},

    {HANOI_TOKEN_NUMBER, 1, "one"},
    {HANOI_TOKEN_NUMBER, 2, "two"},
    {HANOI_TOKEN_NUMBER, 3, "three"},
    {HANOI_TOKEN_NUMBER, 4, "four"},
    {HANOI_TOKEN_NUMBER, 5, "five"},
    {HANOI_TOKEN_NUMBER, 6, "six"},
    {HANOI_TOKEN_NUMBER, 7, "seven"},
    {HANOI_TOKEN_NUMBER, 8, "eight"},
    {HANOI_TOKEN_NUMBER, 9, "nine"},
    {HANOI_TOKEN_NUMBER, 10, "ten"},
    {HANOI_TOKEN_NUMBER, 15, "fifteen"},
};

static GHashTable *
get_dictionary(void)
{
  static GHashTable *dictionary;
  static gsize is_made;

  if (g_once_init_enter(&is_made)) {
    dictionary = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < G_N_ELEMENTS(meanings); i++) {
      g_autofree char **words = g_strsplit(meanings[i].words, " ", -1);

      for (char **word = words; *word; word++)
        g_hash_table_insert(dictionary, *word, (gpointer) &meanings[i]);
    }
    g_once_init_leave(&is_made, TRUE);
  }
  return dictionary;
}

void
hanoi_words_look_up(HanoiSpan word, HanoiToken *token)
{
  const gsize length = word.end - word.start;
  const Meaning *meaning = NULL;

  if (length <= LONGEST_WORD) {
    char lower[LONGEST_WORD + 1];

    for (gsize i = 0; i < length; i++)
      lower[i] = g_ascii_tolower(word.start[i]);
    lower[length] = '\0';
    meaning = g_hash_table_lookup(get_dictionary(), lower);
  }
  token->kind = meaning ? meaning->kind : HANOI_TOKEN_WORD;
  token->value = meaning ? meaning->value : 0;
  token->length = meaning ? 0 : MIN(length, G_MAXUINT8);
}
