#include "hanoi-words.h"

/* Several times the number of words, so that a search ends after a slot or two. A GHashTable
 * would take a fifth of the time of reading a long list. */
#define N_SLOTS 2048

#define FNV_OFFSET 2166136261U
#define FNV_PRIME 16777619U
#define LOWER_CASE_BIT 0x20

typedef struct {
  guint32 hash;
  HanoiMeaning meaning;
} Slot;

/* Words parted by spaces mean the same. Along a row with commas the value counts up. */
static const struct {
  HanoiTokenKind kind;
  guint value;
  const char *words;
} vocabulary[] = {
    {KIND_VERB, 0,
     "move moved moving mv transfer transferred transferring shift shifted shifting take taking "
     "put place placed placing carry pick lift"},
    {KIND_STEP, 0, "step turn iteration"},
    {KIND_DISC, 0, "disc disk ring plate piece disco disque scheibe schijf диск"},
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
    {KIND_NAME, NAME_SOURCE,
     "source src start origin beg begin initial origem origen origine quelle"},
    {KIND_NAME, NAME_SPARE,
     "auxiliary auxilary auxillary aux spare helper temp tmp temporary buffer intermediate via auxiliar auxiliaire ausiliario"},
    {KIND_NAME, NAME_TARGET,
     "destination dest dst target goal end final finish destino destinazione ziel"},

    {KIND_NUMBER, 1, "one,two,three,four,five,six,seven,eight,nine,ten"},
    {KIND_NUMBER, 15, "fifteen"},
};

static Slot slots[N_SLOTS];

guint32
hanoi_words_hash(HanoiSpan word)
{
  guint32 hash = FNV_OFFSET;

  for (const char *p = word.start; p < word.end; p++)
    hash = (hash ^ ((guchar) *p | LOWER_CASE_BIT)) * FNV_PRIME;
  return hash;
}

/* The slot that holds @hash, or else the empty one where it belongs. */
static Slot *
find_slot(guint32 hash)
{
  guint index = hash % N_SLOTS;

  while (slots[index].meaning.kind != KIND_END && slots[index].hash != hash)
    index = (index + 1) % N_SLOTS;
  return &slots[index];
}

static void
fill_slots(void)
{
  for (gsize row = 0; row < G_N_ELEMENTS(vocabulary); row++) {
    g_auto(GStrv) words = g_strsplit_set(vocabulary[row].words, " ,", -1);
    const guint step = strchr(vocabulary[row].words, ',') ? 1 : 0;

    for (guint i = 0; words[i]; i++) {
      const guint32 hash = hanoi_words_hash((HanoiSpan){words[i], strchr(words[i], '\0')});

      *find_slot(hash) = (Slot){hash, {vocabulary[row].kind, vocabulary[row].value + i * step}};
    }
  }
}

HanoiMeaning
hanoi_words_look_up(guint32 hash)
{
  static gsize is_filled;

  if (g_once_init_enter(&is_filled)) {
    fill_slots();
    g_once_init_leave(&is_filled, TRUE);
  }

  const HanoiMeaning meaning = find_slot(hash)->meaning;

  return meaning.kind != KIND_END ? meaning : (HanoiMeaning){KIND_WORD, 0};
}

HanoiPegName
hanoi_words_look_up_name(guint32 hash)
{
  const HanoiMeaning meaning = hanoi_words_look_up(hash);

  return meaning.kind == KIND_NAME ? meaning.value : NAME_UNKNOWN;
}
