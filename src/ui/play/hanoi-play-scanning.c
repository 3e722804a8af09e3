#include "hanoi-play-scanning.h"

#include "hanoi-scanner.h"

#define HEADER_KEY "hanoi-header"

static void
update_round(HanoiBoard *board, GParamSpec *pspec, HanoiGame *game)
{
  const gboolean holds_disc = hanoi_game_get_selected_peg(game) != HANOI_NO_PEG;

  hanoi_scanner_circle(GTK_WIDGET(board),
                       holds_disc ? NULL : g_object_get_data(G_OBJECT(board), HEADER_KEY));
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    hanoi_scanner_pass_over(hanoi_board_get_peg_button(board, peg), hanoi_game_get_finished(game));
}

static void
on_outcome(HanoiBoard *board, const HanoiOutcome *outcome, HanoiGame *game)
{
  const guint n_pegs = hanoi_game_get_puzzle(game)->rules->n_pegs;
  GtkWidget *first = hanoi_board_get_peg_button(board, 0);

  if (outcome->kind == HANOI_OUTCOME_SELECTED)
    hanoi_scanner_jump(
        hanoi_board_get_peg_button(board, (hanoi_game_get_selected_peg(game) + 1) % n_pegs));
  else if (outcome->kind == HANOI_OUTCOME_HINTED)
    hanoi_scanner_jump(hanoi_board_get_peg_button(board, outcome->move.to));
  else if (outcome->kind == HANOI_OUTCOME_STARTED || outcome->kind == HANOI_OUTCOME_RESUMED)
    hanoi_scanner_jump(first);
  else if (outcome->kind == HANOI_OUTCOME_UNDONE || outcome->kind == HANOI_OUTCOME_REDONE)
    hanoi_scanner_continue_at(first);
  else if (outcome->kind == HANOI_OUTCOME_FINISHED)
    hanoi_scanner_rest();
}

void
hanoi_play_scanning_follow(HanoiBoard *board, HanoiGame *game, GtkWidget *header)
{
  g_object_set_data(G_OBJECT(board), HEADER_KEY, header);
  g_object_connect(game, "swapped-object-signal::notify::selected-peg", update_round, board,
                   "swapped-object-signal::notify::finished", update_round, board,
                   "swapped-object-signal::outcome", on_outcome, board, NULL);
  update_round(board, NULL, game);
}
