#include "hanoi-play-actions.h"

static void
resize(GAction *action, GVariant *size, HanoiStarter *starter)
{
  const guint n_discs = g_variant_get_uint32(size);

  if (n_discs >= 1 && n_discs <= HANOI_MAX_GAME_DISCS)
    hanoi_starter_resize(starter, n_discs);
}

static void
cancel(HanoiStarter *starter)
{
  if (hanoi_starter_get_searching(starter))
    hanoi_starter_cancel(starter);
  else
    hanoi_game_cancel(hanoi_starter_get_game(starter));
}

static gboolean
size_to_state(GBinding *binding, const GValue *size, GValue *state, gpointer data)
{
  g_value_set_variant(state, g_variant_new_uint32(g_value_get_uint(size)));
  return TRUE;
}

/* @map owns the action. */
static GSimpleAction *
add_action(GActionMap *map, GSimpleAction *action)
{
  g_action_map_add_action(map, G_ACTION(action));
  g_object_unref(action);
  return action;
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

  g_object_bind_property_full(game, "n-discs", size, "state", G_BINDING_SYNC_CREATE, size_to_state,
                              NULL, NULL, NULL);
  g_signal_connect(size, "activate", G_CALLBACK(resize), starter);
  g_signal_connect(add_action(map, g_simple_action_new("start-size", G_VARIANT_TYPE_UINT32)),
                   "activate", G_CALLBACK(resize), starter);
  g_signal_connect_swapped(add_action(map, g_simple_action_new("cancel", NULL)), "activate",
                           G_CALLBACK(cancel), starter);
}
