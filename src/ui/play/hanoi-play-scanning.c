#include "hanoi-play-scanning.h"

#include "hanoi-scanner.h"

#define BOARD_KEY "hanoi-board"

static HanoiBoard *
get_board(HanoiScanner *scanner)
{
  return g_object_get_data(G_OBJECT(scanner), BOARD_KEY);
}

static void
on_highlighted(HanoiScanner *scanner, GtkWidget *button)
{
  int highlighted = HANOI_NO_PEG;

  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++)
    if (hanoi_board_get_peg_button(get_board(scanner), peg) == button)
      highlighted = peg;
  hanoi_board_highlight_peg(get_board(scanner), highlighted);
}

static void
visit_pegs(HanoiScanner *scanner, GParamSpec *pspec, HanoiGame *game)
{
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    hanoi_scanner_visit(scanner, hanoi_board_get_peg_button(get_board(scanner), peg),
                        hanoi_game_get_finished(game) ? HANOI_SCAN_NEVER : HANOI_SCAN_ALWAYS);
}

static void
visit_children(HanoiScanner *scanner, GtkWidget *box, HanoiScan scan)
{
  for (GtkWidget *button = gtk_widget_get_first_child(box); button;
       button = gtk_widget_get_next_sibling(button))
    hanoi_scanner_visit(scanner, button, scan);
}

static void
on_outcome(HanoiScanner *scanner, const HanoiOutcome *outcome)
{
  HanoiBoard *board = get_board(scanner);

  if (outcome->kind == HANOI_OUTCOME_HINTED)
    hanoi_scanner_jump(scanner, hanoi_board_get_peg_button(board, outcome->move.to));
  else if (outcome->kind == HANOI_OUTCOME_STARTED || outcome->kind == HANOI_OUTCOME_RESUMED)
    hanoi_scanner_jump(scanner, hanoi_board_get_peg_button(board, 0));
  else if (outcome->kind == HANOI_OUTCOME_FINISHED)
    hanoi_scanner_jump(scanner, NULL);
}

void
hanoi_play_scanning_attach(GtkWidget *page, HanoiGame *game, const HanoiPlayControls *controls)
{
  HanoiScanner *scanner = hanoi_scanner_attach(page, GTK_WIDGET(controls->board));

  g_object_set_data(G_OBJECT(scanner), BOARD_KEY, controls->board);
  visit_pegs(scanner, NULL, game);
  visit_children(scanner, controls->finish, HANOI_SCAN_ALWAYS);
  hanoi_scanner_visit(scanner, controls->undo, HANOI_SCAN_ALWAYS);
  hanoi_scanner_visit(scanner, controls->hint, HANOI_SCAN_ALWAYS);
  hanoi_scanner_visit(scanner, controls->restart, HANOI_SCAN_SELDOM);
  visit_children(scanner, controls->sizes, HANOI_SCAN_SELDOM);

  g_signal_connect(scanner, "highlighted", G_CALLBACK(on_highlighted), NULL);
  g_signal_connect_object(game, "notify::finished", G_CALLBACK(visit_pegs), scanner,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "outcome", G_CALLBACK(on_outcome), scanner, G_CONNECT_SWAPPED);
}
