/* What the monkey does with a game. */
#include "monkey.h"

static void
press_peg(guint peg)
{
  press((char[]){(char) ('1' + peg), '\0'});
  if (seat_page(seat) == HANOI_TYPE_PLAY_PAGE)
    shadow_choose(&seat->shadow, peg);
}

void
press_any_peg(void)
{
  press_peg(roll(MAX(seat->shadow.n_pegs, 4)));
}

void
press_arrow(void)
{
  for (guint peg = 0; peg < seat->shadow.n_pegs; peg++)
    if (ui_focus(seat->window) == ui_peg(seat->window, peg + 1)) {
      press(seat->shadow.held < 0 ? "Up" : "Down");
      shadow_choose(&seat->shadow, peg);
      return;
    }
}

void
click_peg(void)
{
  const guint peg = roll(seat->shadow.n_pegs);

  click(ui_peg(seat->window, peg + 1));
  shadow_choose(&seat->shadow, peg);
}

void
drag(void)
{
  Shadow *shadow = &seat->shadow;
  const guint from = roll(shadow->n_pegs);
  const guint to = (from + 1 + roll(shadow->n_pegs - 1)) % shadow->n_pegs;
  const gboolean misses = roll(5) == 0;

  if (!point_at(ui_peg(seat->window, to + 1)) || !point_at(ui_peg(seat->window, from + 1)))
    return;
  ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
  ui_flush();
  if (misses || !point_at(ui_peg(seat->window, to + 1)))
    ui_send_motion(seat->window, 2, 2);
  ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  ui_flush();

  const gboolean only_places = shadow->held >= 0 && shadow->held != (int) from;

  if (shadow->held != (int) from)
    shadow_choose(shadow, from);
  if (!only_places && shadow->held >= 0)
    shadow_choose(shadow, misses ? from : to);
}

void
undo(void)
{
  if (roll(4) == 0 && seat->shadow.n_played > 0)
    click(ui_find_id(seat->window, "undo_button"));
  else
    press(roll(2) ? "u" : "ctrl+z");
  shadow_undo(&seat->shadow);
}

void
redo(void)
{
  press("ctrl+shift+z");
  shadow_redo(&seat->shadow);
}

/* Usually taken, so that games get finished. */
void
hint(void)
{
  HanoiGame *game = hanoi_window_get_game(seat->window);

  press("h");
  if (shadow_is_finished(&seat->shadow))
    return;

  seat->shadow.held = hanoi_game_get_selected_peg(game);
  g_assert_true(shadow_allows(&seat->shadow, seat->shadow.held, hanoi_game_get_hint_peg(game)));
  if (roll(6) > 0)
    press_peg(hanoi_game_get_hint_peg(game));
}

void
start_afresh(void)
{
  const HanoiPuzzle tower =
      hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), 3 + roll(1 + roll(5)));

  if (roll(2)) {
    press("ctrl+r");
    seat_restart(seat);
  } else {
    ui_settle();
    click(ui_find_button(seat->window, (char[]){(char) ('0' + tower.start.n_discs), '\0'}));
    seat_start(seat, &tower);
  }
  ui_settle();
}

void
bring_back(void)
{
  press("ctrl+shift+t");
  seat_bring_back(seat);
  wait_for_search();
}

/* A third of the time it is closed again at once, which may be in mid-search. */
void
choose_puzzle(void)
{
  const HanoiRules *rules = hanoi_rules_get(roll(HANOI_N_RULES));
  const gboolean gives_up = roll(3) == 0;
  const guint n_discs = gives_up ? 10 : 1 + roll(1 + roll(rules->n_pegs == 5 ? 8 : 10));
  HanoiPuzzle puzzle = hanoi_puzzle_tower(rules, n_discs);

  if (roll(3) == 0)
    puzzle.goal = hanoi_position_random(rules->n_pegs, n_discs, dice);
  while (hanoi_position_equal(&puzzle.start, &puzzle.goal) || roll(2))
    puzzle.start = hanoi_position_random(rules->n_pegs, n_discs, dice);

  g_autofree char *text = hanoi_puzzle_to_string(&puzzle);

  ui_keys("ctrl+n");

  HanoiDialog *dialog = ui_wait_for_dialog(seat->window);

  gtk_editable_set_text(ui_find_id(dialog, "entry"), text);
  if (gives_up) {
    hanoi_dialog_close(dialog);
  } else {
    UI_WAIT_FOR(gtk_widget_is_sensitive(ui_find_id(dialog, "start_button")));
    seat_start(seat, &puzzle);
    ui_click(ui_find_id(dialog, "start_button"));
  }
  ui_wait_for_no_dialog(seat->window);
}
