/* Each form by itself: the moves that it reads, and what it takes each line for. */

#include "hanoi-form.h"

#define TWO_DISCS "1AB 2AC 1BC"
#define TWO_UNNAMED "AB AC BC"

typedef struct {
  const char *name;
  HanoiFormFunc *read;
  const char *text;
  const char *moves; /* a disc, a source and a target each, as far as given; NULL for no reading */
  const char *lines; /* a letter of LINE_LETTERS for each */
} Example;

/* In the order of HanoiLineKind: skipped, blank, move, position, count, heading, continued. */
#define LINE_LETTERS "s_mpch+"

static const Example examples[] = {
    {"sentences/english", hanoi_form_sentences,
     "Go!\n\nMove disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C", TWO_DISCS,
     "s_mmm"},
    {"sentences/target-first", hanoi_form_sentences, "B <- A\nC <- A\nC <- B", TWO_UNNAMED, "mmm"},
    {"sentences/unknown-words", hanoi_form_sentences, "Zet 1 A op B\nZet 2 A op C\nZet 1 B op C",
     TWO_DISCS, "mmm"},
    {"sentences/rows-from-zero", hanoi_form_sentences, "0 1\n0 2\n1 2", TWO_UNNAMED, "mmm"},
    {"sentences/table", hanoi_form_sentences, "to,from,disc\n2,1,1\n3,1,2\n3,2,1", TWO_DISCS,
     "hmmm"},
    {"sentences/one-line", hanoi_form_sentences, "Moves: A->B, A->C, B->C", TWO_UNNAMED, "m"},
    {"sentences/indented-json", hanoi_form_sentences, "{\n\"from\": 1,\n\"to\": 3\n}", "AC",
     "m++s"},
    {"sentences/destinations", hanoi_form_sentences, "Disc 1 to B\nDisc 2 to C\nDisc 1 to C",
     "1B 2C 1C", "mmm"},
    {"sentences/second-wording", hanoi_form_sentences,
     "Take the small one from A to B\nMove disc 2 from A to C\nTake the small one from B to C",
     TWO_DISCS, "mmm"},
    {"sentences/prose", hanoi_form_sentences, "We go from A to C today.", NULL, NULL},

    {"own-names/words", hanoi_form_own_names, "red > green\nred > blue\ngreen > blue", TWO_UNNAMED,
     "mmm"},
    {"own-names/letters", hanoi_form_own_names, "A > B\nA > C\nB > C", NULL, NULL},

    {"pattern/only-what-fits", hanoi_form_pattern, "1:B/A\nA -> C\n2:C/A\n1:C/B", TWO_DISCS,
     "msmm"},

    {"saved-game/in-a-mail", hanoi_form_saved_game,
     "Hello,\n> Tower of Hanoi saved game, format 1\n> Rules: classic\n> Start: 1//\n"
     "> 1. Move disc 1 from peg 1 to peg 3\n> End of saved game: 1 move.",
     "1AC", "shhpmc"},
    {"saved-game/plain-list", hanoi_form_saved_game, "1. Move disc 1 from peg 1 to peg 3", NULL,
     NULL},

    {"labelled-stacks/any-order", hanoi_form_labelled_stacks,
     "C: B: A: 2 1\nthen\nC: B: 1 A: 2\nC: 2 B: 1 A:", "1AB 2AC", "pspp"},
    {"labelled-stacks/moves", hanoi_form_labelled_stacks, "A -> B\nA -> C\nB -> C", NULL, NULL},
    {"stack-lines/sentences", hanoi_form_stack_lines,
     "The first holds 2 1\nThe second holds\nThe third holds\n"
     "The first holds 2\nThe second holds 1\nThe third holds",
     "1AB", "pppppp"},
    {"brackets/numbers", hanoi_form_brackets, "[2, 1] [] []\n[2] [1] []\n[] [1] [2]", "1AB 2AC",
     "ppp"},
    {"brackets/padding", hanoi_form_brackets, "[2 1] [0 0] [0 0]\n[2 0] [1 0] [0 0]", "1AB", "pp"},
    {"brackets/letters", hanoi_form_brackets, "[b, a] [] []\n[b] [] [a]", "1AC", "pp"},
    {"brackets/leap", hanoi_form_brackets, "[2, 1] [] []\n[] [1] [2]", "leap", "pp"},
    {"cells/bars", hanoi_form_cells, "2 1 | - | -\n2 | 1 | -", "1AB", "pp"},
    {"cells/digits", hanoi_form_cells, "321//\n32//1\n3/2/1", "1AC 2AB", "ppp"},

    {"numbered-pictures/rods", hanoi_form_numbered_pictures, "1 | |\n2 | |\n\n| | |\n2 1 |", "1AB",
     "pp_pp"},
    {"drawn-pictures/rods", hanoi_form_drawn_pictures,
     " #   |   |\n###  |   |\n==========\n |   |   |\n###  |   #\n==========", "1AC", "pppppp"},
    {"drawn-pictures/text", hanoi_form_drawn_pictures, "Move disc 1 from A to C", NULL, NULL},
    {"grid/brackets", hanoi_form_grid, "[[1 0 0]\n [2 0 0]]\n\n[[0 0 0]\n [2 0 1]]", "1AC",
     "pp_pp"},
    {"grid/upside-down", hanoi_form_grid, "2 0 0\n1 0 0\n--\n2 1 0\n0 0 0", "1AB", "ppspp"},
    {"pegs-in-a-column/rows-of-numbers", hanoi_form_pegs_in_a_column,
     "A:\n2 1\nB:\nC:\nA:\n2\nB:\n1\nC:", "1AB", "ppppppppp"},
    {"pegs-in-a-column/drawn", hanoi_form_pegs_in_a_column,
     "Tower A\n ==\n====\nTower B\nTower C\nTower A\n====\nTower B\nTower C\n ==", "1AC",
     "pppppppppp"},
};

static char *
spell_moves(const HanoiMoveList *list)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < list->moves->len; i++) {
    const HanoiMove move = hanoi_move_list_get_move(list, i)->move;

    if (move.disc > 0)
      g_string_append_printf(text, "%u", move.disc);
    if (move.to == HANOI_UNNAMED_PEG)
      g_string_append(text, "leap ");
    else if (move.from == HANOI_UNNAMED_PEG)
      g_string_append_printf(text, "%c ", 'A' + move.to);
    else
      g_string_append_printf(text, "%c%c ", 'A' + move.from, 'A' + move.to);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static char *
spell_lines(const HanoiMoveList *list)
{
  char *text = g_new0(char, list->lines->len + 1);

  for (guint i = 0; i < list->lines->len; i++)
    text[i] = LINE_LETTERS[hanoi_move_list_get_line(list, i + 1)];
  return text;
}

static void
test_example(gconstpointer data)
{
  const Example *example = data;
  const HanoiSpan text = {example->text, strchr(example->text, '\0')};
  g_autoptr(HanoiPattern) pattern = hanoi_pattern_new("{disc}:{to}/{from}", NULL);
  g_autoptr(GPtrArray) patterns = g_ptr_array_new();
  g_autoptr(HanoiPhrases) phrases = hanoi_phrases_new(text, NULL);
  const HanoiAssumptions task = {.rules = hanoi_rules_get(HANOI_RULES_CLASSIC),
                                 .patterns = patterns};
  const HanoiSource source = {text, &task, phrases, NULL};

  g_ptr_array_add(patterns, pattern);

  g_autoptr(HanoiMoveList) list = example->read(&source);
  g_autofree char *moves = list ? spell_moves(list) : NULL;
  g_autofree char *lines = list ? spell_lines(list) : NULL;

  g_assert_cmpstr(moves, ==, example->moves);
  g_assert_cmpstr(lines, ==, example->lines);
}

/* A text may name a peg in more ways than the lexer has room to remember. */
static void
test_spellings_stay_in_their_array(void)
{
  const char *line = "left right";
  HanoiLexer lexer = {.spellings.length = HANOI_MAX_SPELLINGS - 1};

  hanoi_lexer_start(&lexer, (HanoiSpan){line, strchr(line, '\0')});
  g_assert_cmpuint(lexer.length, ==, 2);
  g_assert_cmpuint(lexer.spellings.length, ==, HANOI_MAX_SPELLINGS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = g_strconcat("/forms/", examples[i].name, NULL);

    g_test_add_data_func(path, &examples[i], test_example);
  }
  g_test_add_func("/forms/spellings-stay-in-their-array", test_spellings_stay_in_their_array);
  return g_test_run();
}
