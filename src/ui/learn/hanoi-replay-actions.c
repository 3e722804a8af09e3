#include "hanoi-replay-actions.h"

static void
step(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_seek(replay,
                    (gint64) hanoi_replay_get_step(replay) + g_variant_get_int32(parameter));
}

static void
seek_end(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_seek(replay, g_variant_get_boolean(parameter) ? G_MAXUINT : 0);
}

static void
change_speed(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_change_speed(replay, g_variant_get_boolean(parameter));
}

static void
seek_detour(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_seek_detour(replay, g_variant_get_boolean(parameter));
}

static void
step_over(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_step_over(replay);
}

static void
step_into(GSimpleAction *action, GVariant *parameter, gpointer replay)
{
  hanoi_replay_step_into(replay);
}

GActionGroup *
hanoi_replay_actions_new(HanoiReplay *replay)
{
  static const GActionEntry entries[] = {
      {.name = "step", .activate = step, .parameter_type = "i"},
      {.name = "seek-end", .activate = seek_end, .parameter_type = "b"},
      {.name = "change-speed", .activate = change_speed, .parameter_type = "b"},
      {.name = "seek-detour", .activate = seek_detour, .parameter_type = "b"},
      {.name = "step-over", .activate = step_over},
      {.name = "step-into", .activate = step_into},
  };
  GSimpleActionGroup *group = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), replay);
  return G_ACTION_GROUP(group);
}

static void
enable(GActionGroup *group, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(group), name)), is_enabled);
}

void
hanoi_replay_actions_enable(GActionGroup *group, gboolean for_solution, gboolean for_review)
{
  enable(group, "step", for_solution || for_review);
  enable(group, "seek-end", for_solution || for_review);
  enable(group, "change-speed", for_solution || for_review);
  enable(group, "seek-detour", for_review);
  enable(group, "step-over", for_solution);
  enable(group, "step-into", for_solution);
}
