#include "notation.h"

static void
test_text_form(void)
{
  static const char *const texts[] = {"4,3/2/1", "3,2,1//", "//1", "5,1/4/3/2",
                                      "/10,9,8,7,6/5,4,3,2,1"};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    const HanoiPosition position = position_from(texts[i]);

    assert_position(&position, texts[i]);
  }

  const HanoiPosition pasted = position_from(" 4, 3 / 2 /\t1\r\n");

  assert_position(&pasted, "4,3/2/1");
  g_assert_cmpuint(pasted.n_discs, ==, 4);
  g_assert_cmpuint(hanoi_position_top(&pasted, 0), ==, 3);
  g_assert_cmpuint(hanoi_position_height(&pasted, 0), ==, 2);
  g_assert_cmpuint(hanoi_position_peg_of(&pasted, 1), ==, 2);
}

static void
test_largest_tower(void)
{
  const HanoiPosition tower = hanoi_position_tower(3, 64, 1);
  g_autofree char *text = hanoi_position_to_string(&tower);
  const HanoiPosition again = position_from(text);

  g_assert_true(g_str_has_prefix(text, "/64,63,"));
  g_assert_true(hanoi_position_equal(&tower, &again));
  g_assert_true(hanoi_position_is_tower(&again, 1));
  g_assert_false(hanoi_position_is_tower(&again, 2));
}

static void
test_faults_name_their_cause(void)
{
  static const char *const cases[][2] = {
      {"", "must list 3 pegs"},
      {"3,2,1", "must list 3 pegs"},
      {"3/2/1/", "must list 3 pegs"},
      {"//", "has no discs"},
      {"4,2/1/", "Disc 3 is missing"},
      {"3,2/2/1", "Disc 2 appears twice"},
      {"1,2/3/", "Disc 2 cannot sit on the smaller disc 1"},
      {"0//", "“0” is not a disc number"},
      {"65//", "“65” is not a disc number"},
      {"-1//", "“-1” is not a disc number"},
      {"2,x//", "“x” is not a disc number"},
      {"\xff\033//", "is not a disc number"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    HanoiPosition position = position_from("1//");

    g_assert_false(hanoi_position_parse(cases[i][0], 3, &position, &error));
    g_assert_error(error, HANOI_POSITION_ERROR, HANOI_POSITION_ERROR_INVALID);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    if (!strstr(error->message, cases[i][1]))
      g_error("“%s” gave: %s", cases[i][0], error->message);
    assert_position(&position, "1//");
  }
}

static void
test_legality(void)
{
  const HanoiRules *classic = hanoi_rules_find("classic");
  const HanoiRules *cyclic = hanoi_rules_find("cyclic");
  const HanoiPosition position = position_from("3,2/1/");

  g_assert_cmpint(hanoi_rules_check(classic, &position, 0, 2), ==, HANOI_LEGAL);
  g_assert_cmpint(hanoi_rules_check(classic, &position, 1, 0), ==, HANOI_LEGAL);
  g_assert_cmpint(hanoi_rules_check(classic, &position, 2, 0), ==, HANOI_ILLEGAL_EMPTY_PEG);
  g_assert_cmpint(hanoi_rules_check(classic, &position, 1, 1), ==, HANOI_ILLEGAL_SAME_PEG);
  g_assert_cmpint(hanoi_rules_check(classic, &position, 0, 1), ==, HANOI_ILLEGAL_LARGER_ON_SMALLER);
  g_assert_cmpint(hanoi_rules_check(cyclic, &position, 1, 0), ==, HANOI_ILLEGAL_DIRECTION);
  g_assert_null(hanoi_rules_find("Classic"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/text-form", test_text_form);
  g_test_add_func("/position/largest-tower", test_largest_tower);
  g_test_add_func("/position/faults-name-their-cause", test_faults_name_their_cause);
  g_test_add_func("/position/legality", test_legality);
  return g_test_run();
}
