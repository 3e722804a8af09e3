#include "hanoi-words.h"

#define N_SLOTS 2048

/* Values count up along a row with commas. */
static const struct {
  HanoiTokenKind kind;
  guint value;
  const char *words;
} meanings[] = {
    {KIND_VERB, 0,
     "move moved moving mv transfer transferred transferring shift shifted shifting take taking "
     "put place placed placing carry pick lift"},
    {KIND_STEP, 0, "step turn iteration"},
    {KIND_DISC, 0, "disc disk ring plate piece"},
    {KIND_SIZE, 0, "small smallest smaller medium large largest larger big biggest"},
    {KIND_PEG, 0, "peg rod pole post tower stack pillar pin needle column stick spindle"},
    {KIND_FROM, 0, "from frm von van de desde fra från od из"},
    {KIND_TO, 0, "to onto into nach naar vers hacia hasta til till на"},
    {KIND_ON, 0, "on"},
    {KIND_OF, 0, "of"},
    {KIND_ARROW, 0, "rightarrow longrightarrow mapsto rarr gt"},
    {KIND_DISCS, 0, "discs disks rings plates pieces ndiscs ndisks"},
    {KIND_MOVES, 0, "moves steps movements turns transfers"},
    {KIND_TOTAL, 0, "total count"},
    {KIND_MINIMUM, 0, "minimum minimal min optimal optimum fewest least shortest expected"},
    {KIND_HANOI, 0, "hanoi"},
    {KIND_PROMPT, 0, "enter input press many"},
    {KIND_FILLER, 0,
     "the an top topmost upper then next now and finally lastly last again back over up it please "
     "we number no num nr id size text"},
    {KIND_ASIDE, 0,
     "example format means task note objective aim problem hint rule rules allowed invalid "
     "illegal cannot not never undo usage print printf println puts cout console writeln def "
     "return"},
    {KIND_IF, 0, "if would could want try"},
    {KIND_MISSING, 0, "none null nil nan undefined inf infinity"},

    {KIND_NAME, NAME_FIRST, "left leftmost"},
    {KIND_NAME, NAME_FIRST, "first,second,third,fourth,fifth"},
    {KIND_NAME, NAME_MIDDLE, "middle mid center centre rest"},
    {KIND_NAME, NAME_LAST, "right rightmost home"},
    {KIND_NAME, NAME_SOURCE, "source src start origin beg begin initial"},
    {KIND_NAME, NAME_SPARE,
     "auxiliary auxilary auxillary aux spare helper temp tmp temporary buffer intermediate via"},
    {KIND_NAME, NAME_TARGET, "destination dest dst target goal end final finish"},

    {KIND_NUMBER, 1, "one,two,three,four,five,six,seven,eight,nine,ten"},
    {KIND_NUMBER, 15, "fifteen"},
};

guint32
hanoi_words_hash(HanoiSpan word)
{
  guint32 hash = 2166136261U;

  for (const char *p = word.start; p < word.end; p++)
    hash = (hash ^ ((guchar) *p | 0x20)) * 16777619U;
  return hash;
}

HanoiMeaning
hanoi_words_look_up(guint32 hash)
{
  static HanoiMeaning known[N_SLOTS];
  static guint32 hashes[N_SLOTS];
  static gsize is_made;
  guint slot = 0;

  if (g_once_init_enter(&is_made)) {
    for (gsize i = 0; i < G_N_ELEMENTS(meanings); i++) {
      g_auto(GStrv) words = g_strsplit_set(meanings[i].words, " ,", -1);

      for (guint at = 0; words[at]; at++) {
        const guint32 key = hanoi_words_hash((HanoiSpan){words[at], strchr(words[at], '\0')});
        for (slot = key % N_SLOTS; known[slot].kind;)
          slot = (slot + 1) % N_SLOTS;
        hashes[slot] = key;
        known[slot].kind = meanings[i].kind;
        known[slot].value = meanings[i].value + (strchr(meanings[i].words, ',') ? at : 0);
      }
    }
    g_once_init_leave(&is_made, TRUE);
  }
  for (slot = hash % N_SLOTS; known[slot].kind && hashes[slot] != hash;)
    slot = (slot + 1) % N_SLOTS;
  return known[slot].kind ? known[slot] : (HanoiMeaning){KIND_WORD, 0};
}
