#include "hanoi-play-actions.h"

#include "hanoi-book.h"

static void
start_tower(GAction *action, GVariant *size, HanoiStarter *starter)
{
  const guint n_discs = g_variant_get_uint32(size);

  g_return_if_fail(n_discs >= 1 && n_discs <= HANOI_MAX_GAME_DISCS);

  const HanoiPuzzle tower = hanoi_puzzle_tower(hanoi_rules_get(HANOI_RULES_CLASSIC), n_discs);

  hanoi_starter_start(starter, &tower);
}

static void
start_one_more(HanoiStarter *starter)
{
  const guint n_discs = hanoi_game_get_n_discs(hanoi_starter_get_game(starter));

  if (n_discs < HANOI_MAX_GAME_DISCS)
    hanoi_starter_resize(starter, n_discs + 1);
}

static void
start_next_puzzle(HanoiStarter *starter)
{
  const HanoiBookEntry *entry =
      hanoi_book_find(hanoi_game_get_puzzle(hanoi_starter_get_game(starter)));
  const HanoiBookEntry *next = entry ? hanoi_book_next(entry) : NULL;

  if (next) {
    const HanoiPuzzle puzzle = hanoi_book_puzzle_of(next);

    hanoi_starter_start(starter, &puzzle);
  }
}

static void
cancel(HanoiStarter *starter)
{
  if (hanoi_starter_get_searching(starter))
    hanoi_starter_cancel(starter);
  else
    hanoi_game_cancel(hanoi_starter_get_game(starter));
}

static void
show_size(HanoiGame *game, GSimpleAction *action)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(game);
  const guint size = hanoi_puzzle_has_size_button(puzzle) ? puzzle->start.n_discs : 0;

  g_simple_action_set_state(action, g_variant_new_uint32(size));
}

/* @map owns the action. */
static GSimpleAction *
add_action(GActionMap *map, GSimpleAction *action)
{
  g_action_map_add_action(map, G_ACTION(action));
  g_object_unref(action);
  return action;
}

static void
add_starter_action(GActionMap *map, const char *name, void (*command)(HanoiStarter *),
                   HanoiStarter *starter)
{
  g_signal_connect_swapped(add_action(map, g_simple_action_new(name, NULL)), "activate",
                           G_CALLBACK(command), starter);
}

void
hanoi_play_actions_add(GActionMap *map, HanoiStarter *starter)
{
  static const struct {
    const char *name;
    void (*command)(HanoiGame *game);
    const char *enabled_by;
    GBindingFlags flags;
  } commands[] = {
      {"undo", hanoi_game_undo, "can-undo", G_BINDING_DEFAULT},
      {"redo", hanoi_game_redo, "can-redo", G_BINDING_DEFAULT},
      {"hint", hanoi_game_hint, "finished", G_BINDING_INVERT_BOOLEAN},
      {"refuse-undo", hanoi_game_undo, "can-undo", G_BINDING_INVERT_BOOLEAN},
      {"refuse-redo", hanoi_game_redo, "can-redo", G_BINDING_INVERT_BOOLEAN},
      {"refuse-help", hanoi_game_hint, "finished", G_BINDING_DEFAULT},
      {"restart", hanoi_game_restart, NULL, G_BINDING_DEFAULT},
  };
  HanoiGame *game = hanoi_starter_get_game(starter);

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    GSimpleAction *action = add_action(map, g_simple_action_new(commands[i].name, NULL));

    g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].command), game);
    if (commands[i].enabled_by)
      g_object_bind_property(game, commands[i].enabled_by, action, "enabled",
                             commands[i].flags | G_BINDING_SYNC_CREATE);
  }

  GSimpleAction *size = add_action(
      map, g_simple_action_new_stateful("size", G_VARIANT_TYPE_UINT32, g_variant_new_uint32(0)));

  show_size(game, size);
  g_signal_connect_object(game, "reset", G_CALLBACK(show_size), size, 0);
  g_signal_connect(size, "activate", G_CALLBACK(start_tower), starter);
  add_starter_action(map, "one-more", start_one_more, starter);
  add_starter_action(map, "similar", hanoi_starter_start_similar, starter);
  add_starter_action(map, "next-puzzle", start_next_puzzle, starter);
  add_starter_action(map, "cancel", cancel, starter);
}
