#pragma once

#include "hanoi-lesson-text.h"
#include "notation.h"

/* A replay that keeps a log of what it emits, with each outcome as the Learn page would speak it.
 */

typedef struct {
  HanoiReplay *replay;
  GString *log;
  HanoiSpeech speech;
} Fixture;

static void
note(const char *word, HanoiReplay *replay)
{
  g_string_append(g_object_get_data(G_OBJECT(replay), "log"), word);
}

static void
on_moved(HanoiReplay *replay, const HanoiMove *move, GString *log)
{
  g_string_append_printf(log, "moved(%u:%u>%u) ", move->disc, move->from + 1, move->to + 1);
}

static void
on_notify(HanoiReplay *replay, GParamSpec *pspec, GString *log)
{
  g_string_append_printf(log, "%s ", pspec->name);
}

static void
on_outcome(HanoiReplay *replay, HanoiReplayOutcome outcome, Fixture *self)
{
  g_autofree char *spoken = hanoi_lesson_outcome(replay, outcome, self->speech);

  g_string_append_printf(self->log, "[%s]", spoken ? spoken : "");
}

static void
set_up(Fixture *self, gconstpointer data)
{
  self->replay = hanoi_replay_new();
  self->log = g_string_new(NULL);
  g_object_set_data(G_OBJECT(self->replay), "log", self->log);
  g_object_connect(self->replay, "swapped-signal::loaded", note, "loaded ",
                   "swapped-signal::jumped", note, "jumped ", "signal::moved", on_moved, self->log,
                   "signal::notify", on_notify, self->log, "signal::outcome", on_outcome, self,
                   NULL);
}

static void
tear_down(Fixture *self, gconstpointer data)
{
  g_assert_finalize_object(self->replay);
  g_string_free(self->log, TRUE);
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

#define assert_emits(self, command, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_string_truncate((self)->log, 0);                                                             \
    command;                                                                                       \
    g_assert_cmpstr((self)->log->str, ==, expected);                                               \
  }                                                                                                \
  G_STMT_END

/* The solution if @pairs is NULL, or else a review of them. */
static void
load(Fixture *self, HanoiRulesId id, const char *text, const char *pairs)
{
  g_autoptr(HanoiSolver) solver = solver_from(id, text);
  g_autoptr(GArray) moves = moves_from(hanoi_solver_get_puzzle(solver)->start, pairs ? pairs : "");
  const HanoiAttempt attempt = {.moves = (HanoiMove *) moves->data, .n_moves = moves->len};

  if (pairs)
    hanoi_replay_load_review(self->replay, solver, &attempt);
  else
    hanoi_replay_load_solution(self->replay, solver);
}
