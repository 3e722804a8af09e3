#include "hanoi-claims.h"
#include "hanoi-kin.h"
#include "hanoi-names.h"
#include "hanoi-pegs.h"

static void
cut(HanoiRecords *records, const char *text)
{
  g_assert_true(hanoi_records_read(records, (HanoiSpan){text, strchr(text, '\0')}));
}

static HanoiTemplate
template_of(const HanoiRecords *records, guint record)
{
  const HanoiShape *shape = records->at[record].shape;

  return (HanoiTemplate){shape, hanoi_roles_find(records, shape), shape->n_records, FALSE};
}

static void
test_records_and_shapes(void)
{
  static const struct {
    const char *text;
    guint n_records, n_shapes, last_line;
  } cases[] = {
      {"Title\n\nA -> C\n  B  ->  A\n1 -> 2", 4, 3, 5},
      {"Answer: 1-3, 1-2, 3-2", 4, 2, 1},
      {"Go A to CGo A to BGo C to B", 3, 1, 1},
      {"{\"moves\": [[1, 3], [1, 2]]}", 3, 2, 1},
      {"[\n [\n  1,\n  3\n ],\n [\n  1,\n  2\n ]\n]", 2, 1, 6},
      {"1에서 3으로\n1에서 2로", 2, 1, 2},
      {"1 2 3 4", 1, 1, 1},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(HanoiRecords) records = {0};

    cut(&records, cases[i].text);
    g_assert_cmpuint(records.length, ==, cases[i].n_records);
    g_assert_cmpuint(records.shapes->len, ==, cases[i].n_shapes);
    g_assert_cmpuint(records.at[records.length - 1].line, ==, cases[i].last_line);
  }
}

static void
test_roles(void)
{
  static const struct {
    const char *text;
    HanoiForm form;
    int from, to;
  } cases[] = {
      {"Move disc 1 to C from A", HANOI_FORM_NAMED_DISCS, 6, 4},
      {"C <- A", HANOI_FORM_ARROWS, 2, 0},
      {"Move disc 1 to C", HANOI_FORM_DESTINATIONS, NO_TOKEN, 4},
      {"1 1 2\n2 1 3\n1 2 3", HANOI_FORM_ROWS, 1, 2},
      {"1 3 1\n1 2 2\n3 2 1\n1 3 3\n2 1 1", HANOI_FORM_ROWS, 0, 1},
      {"to,from\n3,1", HANOI_FORM_TABLE, 1, 0},
      {"A B C\nA C B\nB A C", HANOI_FORM_NONE, 0, 0},
      {"Leg A op B\nLeg A op C\nLeg B op C", HANOI_FORM_PATTERN, 1, 3},
      {"A -> B -> C", HANOI_FORM_NONE, 0, 0},
      {"Source: A, spare: B, target: C", HANOI_FORM_NONE, 0, 0},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(HanoiRecords) records = {0};

    cut(&records, cases[i].text);

    const HanoiRoles roles = template_of(&records, records.length - 1).roles;

    g_test_message("%s", cases[i].text);
    g_assert_cmpint(roles.form, ==, cases[i].form);
    g_assert_cmpint(roles.from, ==, cases[i].from);
    g_assert_cmpint(roles.to, ==, cases[i].to);
  }
}

static void
test_kin(void)
{
  static const struct {
    const char *line;
    HanoiLie lie;
    HanoiKin kin;
  } cases[] = {
      {"Move from A to C (at last)", LIES_JUST_AFTER, KIN_SURE},
      {"How many discs? Move from A to C", LIES_JUST_BEFORE, KIN_LIKELY},
      {"Idea: move from A to C", LIES_JUST_BEFORE, KIN_DOUBT},
      {"Tower moved from A to C!", LIES_JUST_AFTER, KIN_SUSPECT},
      {"Move from A to", LIES_AMONG, KIN_BROKEN},
      {"Move from A to None", LIES_AFTER, KIN_BROKEN},
      {"Move 2 discs from A to C", LIES_AMONG, KIN_NONE},
      {"Half way there", LIES_AMONG, KIN_NONE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        g_strconcat("Move from A to B\nMove from A to C\nMove from B to C\n", cases[i].line, NULL);
    g_auto(HanoiRecords) records = {0};
    HanoiRoles roles;

    cut(&records, text);

    const HanoiTemplate list = template_of(&records, 0);
    const HanoiTemplate other = template_of(&records, 3);

    g_test_message("%s", cases[i].line);
    g_assert_cmpint(hanoi_kin_find(&list, &other, cases[i].lie, &roles), ==, cases[i].kin);
  }
}

static void
test_names(void)
{
  g_autoptr(GStringChunk) store = g_string_chunk_new(64);
  g_auto(HanoiRecords) records = {0};
  g_auto(HanoiRecords) named = {0};
  const char *text = "1: la gauche, le milieu\n2: la gauche, la droite\n1: le milieu, la droite\n";

  cut(&records, text);
  g_assert_true(hanoi_names_find(&records, 3, store, &named.lexer));
  cut(&named, text);
  g_assert_cmpuint(named.shapes->len, ==, 1);
  g_assert_cmpint(named.at->shape->length, ==, 3);
}

static void
test_letters_take_their_places(void)
{
  static const struct {
    const char *moves;
    const char *names;
    gboolean is_assumed;
  } cases[] = {{"abacbc", "ABC", FALSE}, {"sasdad", "SAD", FALSE}, {"wkwjkj", "WKJ", TRUE}};
  const HanoiAssumptions task = {.rules = hanoi_rules_get(HANOI_RULES_CLASSIC)};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HanoiMoveList) list = hanoi_move_list_new();

    for (const char *p = cases[i].moves; *p; p += 2) {
      const HanoiListedMove listed = {1, {0, p[0], p[1]}, 0};

      g_array_append_val(list->moves, listed);
    }
    hanoi_pegs_place(list, KIND_LETTER, NULL, &task);
    for (guint peg = 0; peg < 3; peg++)
      g_assert_cmpint(list->reading.peg_names[peg][0], ==, cases[i].names[peg]);
    g_assert_cmpint(list->reading.order_is_assumed, ==, cases[i].is_assumed);
    g_assert_cmpuint(g_array_index(list->moves, HanoiListedMove, 2).move.from, ==, 1);
  }
}

static void
test_moves_and_claims(void)
{
  const HanoiAssumptions task = {.rules = hanoi_rules_get(HANOI_RULES_CLASSIC)};
  static const HanoiClaim claims[] = {{2, HANOI_CLAIM_DISCS, 2}, {1023, HANOI_CLAIM_MINIMUM, 7}};
  g_autoptr(HanoiMoveList) list = hanoi_move_list_new();
  g_auto(HanoiRecords) records = {0};

  cut(&records, "How many discs?\n2\n1. 0 A B\n2. 1 A C\nMoves: 2\n3. 0 B C\nFewest moves: 1,023");

  const HanoiExtent extent = hanoi_moves_read(&records, &task, list);

  hanoi_claims_read(&records, &extent, list);
  g_assert_cmpuint(list->moves->len, ==, 3);
  g_assert_true(
      hanoi_move_equal(g_array_index(list->moves, HanoiListedMove, 1).move, (HanoiMove){2, 0, 2}));
  g_assert_true(list->reading.has_steps);
  g_assert_cmpuint(list->reading.n_skipped, ==, 4);
  g_assert_cmpmem(list->claims->data, list->claims->len * sizeof *claims, claims, sizeof claims);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/records/records-and-shapes", test_records_and_shapes);
  g_test_add_func("/records/roles", test_roles);
  g_test_add_func("/records/kin", test_kin);
  g_test_add_func("/records/names", test_names);
  g_test_add_func("/records/letters-take-their-places", test_letters_take_their_places);
  g_test_add_func("/records/moves-and-claims", test_moves_and_claims);
  return g_test_run();
}
