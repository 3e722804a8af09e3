#include "hanoi-verdict.h"

#include "hanoi-judge.h"

HanoiVerdict *
hanoi_verdict_new_unreadable(HanoiProblemKind problem, const char *text)
{
  HanoiVerdict *self = g_atomic_rc_box_new0(HanoiVerdict);

  self->kind = HANOI_VERDICT_UNREADABLE;
  self->ends_on = HANOI_NO_PEG;
  self->other_start = HANOI_NO_PEG;
  self->moves = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  self->listed = g_array_new(FALSE, FALSE, sizeof(HanoiMove));
  self->warnings = g_array_new(FALSE, FALSE, sizeof(HanoiWarning));
  self->problem.kind = problem;
  self->problem.text = text ? hanoi_text_printable(text, G_MAXUINT) : NULL;
  return self;
}

HanoiVerdict *
hanoi_verdict_new(const char *bytes, gsize length, const HanoiAssumptions *assumptions)
{
  const char *start = length > 0 ? bytes : "";
  g_autoptr(HanoiMoveList) list = NULL;

  return hanoi_judge((HanoiSpan){start, start + length}, assumptions, &list);
}

static void
clear_verdict(gpointer data)
{
  HanoiVerdict *self = data;

  g_clear_pointer(&self->solver, hanoi_solver_unref);
  g_array_unref(self->moves);
  g_array_unref(self->listed);
  g_array_unref(self->warnings);
  g_free(self->problem.text);
}

HanoiVerdict *
hanoi_verdict_ref(HanoiVerdict *self)
{
  return g_atomic_rc_box_acquire(self);
}

void
hanoi_verdict_unref(HanoiVerdict *self)
{
  if (self)
    g_atomic_rc_box_release_full(self, clear_verdict);
}

gboolean
hanoi_verdict_size_is_inferred(const HanoiVerdict *self)
{
  return self->kind != HANOI_VERDICT_UNREADABLE && self->size.origin >= HANOI_SIZE_FROM_COUNT;
}

const char *
hanoi_verdict_get_peg_name(const HanoiVerdict *self, guint peg)
{
  g_return_val_if_fail(peg < HANOI_MAX_PEGS, "");
  return self->reading.peg_names[peg];
}

const char *
hanoi_verdict_kind_to_string(HanoiVerdictKind kind)
{
  static const char *const keywords[] = {"perfect", "solved", "unfinished", "illegal",
                                         "unreadable"};

  return keywords[kind];
}
