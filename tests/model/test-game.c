#include "hanoi-game.h"
#include "playing.h"

/* A game, and every signal that it has emitted since the last look. */
typedef struct {
  HanoiGame *game;
  GString *log;
} Fixture;

static void
on_moved(HanoiGame *game, const HanoiMove *move, GString *log)
{
  /* The state is complete before the first signal. */
  g_assert_cmpuint(hanoi_position_top(hanoi_game_get_position(game), move->to), ==, move->disc);
  g_assert_cmpint(hanoi_game_get_selected_peg(game), ==, HANOI_NO_PEG);
  g_string_append_printf(log, "moved(%u:%u>%u) ", move->disc, move->from + 1, move->to + 1);
}

static void
on_reset(HanoiGame *game, GString *log)
{
  g_string_append(log, "reset ");
}

static void
on_notify(GObject *game, GParamSpec *pspec, GString *log)
{
  g_auto(GValue) value = G_VALUE_INIT;

  g_object_get_property(game, pspec->name, &value);

  g_autofree char *text = g_strdup_value_contents(&value);

  g_string_append_printf(log, "%s=%s ", pspec->name, text);
}

static void
on_outcome(HanoiGame *game, const HanoiOutcome *outcome, GString *log)
{
  static const char *const kinds[] = {"STARTED", "RESUMED", "SELECTED", "CANCELLED", "MOVED",
                                      "UNDONE",  "REDONE",  "HINTED",   "REFUSED",   "FINISHED"};
  static const char *const refusals[] = {"",         ":empty",   ":larger",  ":direction",
                                         ":no-disc", ":no-undo", ":no-redo", ":finished"};

  g_string_append_printf(log, "%s%s", kinds[outcome->kind], refusals[outcome->refusal]);
}

static void
set_up(Fixture *self, gconstpointer data)
{
  self->game = hanoi_game_new();
  self->log = g_string_new(NULL);
  g_object_connect(self->game, "signal::moved", on_moved, self->log, "signal::reset", on_reset,
                   self->log, "signal::notify", on_notify, self->log, "signal::outcome", on_outcome,
                   self->log, NULL);
}

static void
tear_down(Fixture *self, gconstpointer data)
{
  g_assert_finalize_object(self->game);
  g_string_free(self->log, TRUE);
}

/* Digits choose pegs; the letters are undo, yet again (redo), hint, cancel and restart. Returns the
 * signals of the last command. */
static const char *
give(Fixture *self, const char *commands)
{
  static void (*const functions[])(HanoiGame *) = {
      hanoi_game_undo, hanoi_game_redo, hanoi_game_hint, hanoi_game_cancel, hanoi_game_restart};
  static const char letters[] = "uyhcr";

  for (const char *command = commands; *command; command++) {
    if (*command == ' ')
      continue;
    g_string_truncate(self->log, 0);
    if (g_ascii_isdigit(*command))
      hanoi_game_choose_peg(self->game, *command - '1');
    else
      functions[strchr(letters, *command) - letters](self->game);
  }
  return self->log->str;
}

static void
test_fresh_game(Fixture *self, gconstpointer data)
{
  assert_position(hanoi_game_get_position(self->game), "4,3,2,1//");
  g_assert_cmpuint(hanoi_game_get_minimum(self->game), ==, 15);
  g_assert_cmpstr(give(self, "u"), ==, "REFUSED:no-undo");
  g_assert_cmpstr(give(self, "y"), ==, "REFUSED:no-redo");
  g_assert_cmpstr(give(self, "c"), ==, "REFUSED:no-disc");
  g_assert_cmpstr(give(self, "2"), ==, "REFUSED:empty");
  g_assert_cmpstr(give(self, "r"), ==, "reset STARTED");
}

static void
test_signal_order(Fixture *self, gconstpointer data)
{
  g_assert_cmpstr(give(self, "1"), ==, "selected-peg=0 SELECTED");
  g_assert_cmpstr(give(self, "1"), ==, "selected-peg=-1 CANCELLED");
  g_assert_cmpstr(give(self, "13"), ==, "moved(1:1>3) moves=1 can-undo=TRUE selected-peg=-1 MOVED");
  g_assert_cmpstr(give(self, "13"), ==, "REFUSED:larger");
  g_assert_cmpstr(give(self, "2"), ==, "moved(2:1>2) moves=2 selected-peg=-1 MOVED");
  g_assert_cmpstr(give(self, "u"), ==, "moved(2:2>1) moves=1 can-redo=TRUE UNDONE");
  g_assert_cmpstr(give(self, "u"), ==, "moved(1:3>1) moves=0 can-undo=FALSE UNDONE");
  g_assert_cmpstr(give(self, "y"), ==, "moved(1:1>3) moves=1 can-undo=TRUE REDONE");
  g_assert_cmpstr(give(self, "32"), ==,
                  "moved(1:3>2) moves=2 can-redo=FALSE selected-peg=-1 MOVED");

  g_string_truncate(self->log, 0);
  start_tower(self->game, 7);
  g_assert_cmpstr(self->log->str, ==,
                  "reset n-discs=7 moves=0 minimum=127 can-undo=FALSE has-previous=TRUE STARTED");
}

static void
test_commands_with_a_disc_in_hand(Fixture *self, gconstpointer data)
{
  g_assert_cmpstr(give(self, "1u"), ==, "selected-peg=-1 CANCELLED");
  g_assert_cmpstr(give(self, "1y"), ==, "selected-peg=-1 CANCELLED");
  g_assert_cmpstr(give(self, "1r"), ==, "reset selected-peg=-1 STARTED");
  g_assert_cmpstr(give(self, "12 13 1u"), ==,
                  "moved(2:3>1) moves=1 can-redo=TRUE selected-peg=-1 UNDONE");
  g_assert_cmpstr(give(self, "2y"), ==,
                  "moved(2:1>3) moves=2 can-redo=FALSE selected-peg=-1 REDONE");
  g_assert_cmpstr(give(self, "1h"), ==, "selected-peg=1 hint-peg=2 HINTED");
  g_assert_cmpstr(give(self, "h"), ==, "HINTED");
  g_assert_cmpstr(give(self, "c"), ==, "selected-peg=-1 hint-peg=-1 CANCELLED");
  assert_position(hanoi_game_get_position(self->game), "4,3/1/2");
}

static void
test_win_undo_win(Fixture *self, gconstpointer data)
{
  start_tower(self->game, 3);
  g_assert_cmpstr(give(self, "13 12 32 13 21 23 13"), ==,
                  "moved(1:1>3) moves=7 finished=TRUE selected-peg=-1 FINISHED");
  g_assert_cmpstr(give(self, "3"), ==, "REFUSED:finished");
  g_assert_cmpstr(give(self, "h"), ==, "REFUSED:finished");
  g_assert_cmpstr(give(self, "u"), ==, "moved(1:3>1) moves=6 can-redo=TRUE finished=FALSE UNDONE");
  g_assert_cmpstr(give(self, "y"), ==,
                  "moved(1:1>3) moves=7 can-redo=FALSE finished=TRUE FINISHED");
  g_assert_true(g_str_has_suffix(give(self, "u 12 23"), "FINISHED"));
  g_assert_cmpuint(hanoi_game_get_moves(self->game), ==, 8);
  g_assert_cmpuint(hanoi_game_get_minimum(self->game), ==, 7);
}

static void
test_hints_finish_in_the_minimum(Fixture *self, gconstpointer data)
{
  for (HanoiRulesId id = 0; id < HANOI_N_RULES; id++) {
    g_autofree char *start =
        g_strdup_printf("5,2/4/%.*s3,1", hanoi_rules_get(id)->n_pegs - 3, "//");

    start_at(self->game, id, start);
    while (!hanoi_game_get_finished(self->game)) {
      hanoi_game_hint(self->game);
      hanoi_game_choose_peg(self->game, hanoi_game_get_hint_peg(self->game));
    }
    g_assert_cmpuint(hanoi_game_get_moves(self->game), ==, hanoi_game_get_minimum(self->game));
  }
}

static void
test_other_rules(Fixture *self, gconstpointer data)
{
  start_at(self->game, HANOI_RULES_CYCLIC, "3,1/2/");
  g_assert_cmpstr(give(self, "13"), ==, "REFUSED:direction");
  g_assert_true(g_str_has_prefix(give(self, "2u"), "moved(1:2>1)"));
  give(self, "23 r");
  assert_position(hanoi_game_get_position(self->game), "3,1/2/");

  start_tower(self->game, 4);
  g_assert_cmpuint(hanoi_game_get_minimum(self->game), ==, 59);
}

static void
test_resuming_keeps_later_moves_as_redo(Fixture *self, gconstpointer data)
{
  give(self, "12 13 23");
  g_string_truncate(self->log, 0);

  g_autoptr(HanoiRecord) record = hanoi_record_copy(hanoi_game_get_record(self->game));

  record->n_played = 1;
  hanoi_game_resume(self->game, hanoi_game_get_solver(self->game), record);
  g_assert_cmpstr(self->log->str, ==, "reset moves=1 can-redo=TRUE has-previous=TRUE RESUMED");
  give(self, "yy");
  assert_position(hanoi_game_get_position(self->game), "4,3//2,1");
  give(self, "uuu");
  assert_position(hanoi_game_get_position(self->game), "4,3,2,1//");
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add("/game/fresh", test_fresh_game);
  add("/game/signal-order", test_signal_order);
  add("/game/commands-with-a-disc-in-hand", test_commands_with_a_disc_in_hand);
  add("/game/win-undo-win", test_win_undo_win);
  add("/game/hints-finish-in-the-minimum", test_hints_finish_in_the_minimum);
  add("/game/other-rules", test_other_rules);
  add("/game/resuming", test_resuming_keeps_later_moves_as_redo);
  return g_test_run();
}
