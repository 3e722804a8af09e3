#include "hanoi-replay-stage.h"

#include "hanoi-tones.h"

/* A shorter flight than this is a flicker. */
#define SHORTEST_FLIGHT_MS 90

static void
mark_call(HanoiMarks *marks, HanoiReplay *replay)
{
  const HanoiCall *whole = hanoi_replay_get_whole_call(replay);
  const HanoiCall *call =
      whole ? whole : hanoi_calls_find(hanoi_replay_get_calls(replay), HANOI_CALL_OPEN);

  if (call)
    marks->quieted = G_MAXUINT64 << call->move.disc;
  if (whole)
    marks->ringed_disc = 0;
}

static void
mark_stop(HanoiMarks *marks, HanoiReplay *replay)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);
  const guint step = hanoi_replay_get_step(replay);
  const guint n_pegs = hanoi_replay_get_position(replay)->n_pegs;
  const HanoiMove *illegal = hanoi_review_get_illegal_move_after(review, step);

  if (hanoi_review_get_detour_after(review, step)) {
    marks->made = hanoi_replay_get_moves(replay)[step];
  } else if (illegal) {
    /* A list need not name both pegs of its illegal move. */
    marks->has_illegal = illegal->from < n_pegs && illegal->to < n_pegs;
    marks->illegal = *illegal;
  } else {
    return;
  }
  marks->ringed_disc = 0;
  if (!hanoi_replay_find_best_move(replay, step, &marks->better))
    marks->better.disc = 0;
}

static HanoiMarks
find_marks(HanoiReplay *replay)
{
  const guint step = hanoi_replay_get_step(replay);
  HanoiMarks marks = {.ringed_disc = step > 0 ? hanoi_replay_get_moves(replay)[step - 1].disc : 0};

  if (hanoi_replay_is_review(replay))
    mark_stop(&marks, replay);
  else
    mark_call(&marks, replay);
  return marks;
}

static void
on_step(HanoiReplay *replay, GParamSpec *pspec, HanoiStage *stage)
{
  const HanoiMarks marks = find_marks(replay);

  hanoi_stage_mark(stage, &marks);
}

static void
on_jumped(HanoiReplay *replay, HanoiStage *stage)
{
  hanoi_stage_show(stage, hanoi_replay_get_puzzle(replay), hanoi_replay_get_position(replay),
                   hanoi_replay_is_review(replay) ? HANOI_PEGS_NUMBERED : HANOI_PEGS_LETTERED);
}

static void
on_moved(HanoiReplay *replay, const HanoiMove *move, HanoiStage *stage)
{
  const HanoiPosition *position = hanoi_replay_get_position(replay);
  guint flight = HANOI_FLIGHT_MS;

  if (hanoi_replay_get_playing(replay))
    flight = (guint) MIN(2 * HANOI_FLIGHT_MS, 800 / hanoi_replay_get_speed(replay));
  hanoi_stage_move(stage, *move, flight < SHORTEST_FLIGHT_MS ? 0 : flight);
  hanoi_tones_play_move(position, *move);
  if (hanoi_position_equal(position, &hanoi_replay_get_puzzle(replay)->goal))
    hanoi_tones_play_finish();
}

static void
on_loaded(HanoiReplay *replay, HanoiStage *stage)
{
  const HanoiReview *review = hanoi_replay_get_review(replay);

  hanoi_stage_name_pegs(stage, review ? (const char *const *) review->peg_names : NULL);
  on_jumped(replay, stage);
}

void
hanoi_replay_stage_bind(HanoiStage *stage, HanoiReplay *replay)
{
  g_signal_connect_object(replay, "loaded", G_CALLBACK(on_loaded), stage, 0);
  g_signal_connect_object(replay, "moved", G_CALLBACK(on_moved), stage, 0);
  g_signal_connect_object(replay, "jumped", G_CALLBACK(on_jumped), stage, 0);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(on_step), stage, 0);
}
