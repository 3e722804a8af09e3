#include "shadow.h"

void
shadow_clear(Shadow *self)
{
  for (guint peg = 0; peg < self->n_pegs; peg++)
    g_byte_array_unref(self->stacks[peg]);
  g_clear_pointer(&self->history, g_byte_array_unref);
  g_clear_pointer(&self->start, g_free);
  g_clear_pointer(&self->goal, g_free);
}

static void
push(GByteArray *array, guint value)
{
  g_byte_array_append(array, &(guint8){value}, 1);
}

void
shadow_start(Shadow *self, const char *rules, const char *start, const char *goal)
{
  g_auto(GStrv) pegs = g_strsplit(start, "/", -1);
  const Shadow fresh = {rules,
                        g_strdup(start),
                        g_strdup(goal),
                        g_strv_length(pegs),
                        .history = g_byte_array_new(),
                        .held = -1};

  shadow_clear(self);
  *self = fresh;
  for (guint peg = 0; peg < self->n_pegs; peg++) {
    g_auto(GStrv) discs = g_strsplit(pegs[peg], ",", -1);

    self->stacks[peg] = g_byte_array_new();
    for (guint i = 0; discs[i]; i++)
      push(self->stacks[peg], g_ascii_strtoull(discs[i], NULL, 10));
  }
}

Shadow
shadow_copy(const Shadow *self)
{
  Shadow copy = {0};

  shadow_start(&copy, self->rules, self->start, self->goal);
  g_byte_array_append(copy.history, self->history->data, self->history->len);
  while (copy.n_played < self->n_played)
    shadow_redo(&copy);
  return copy;
}

guint
shadow_top(const Shadow *self, guint peg)
{
  const GByteArray *stack = self->stacks[peg];

  return stack->len > 0 ? stack->data[stack->len - 1] : 0;
}

gboolean
shadow_allows(const Shadow *self, guint from, guint to)
{
  if (g_str_equal(self->rules, "adjacent") && from != to + 1 && to != from + 1)
    return FALSE;
  if (g_str_equal(self->rules, "cyclic") && to != (from + 1) % 3)
    return FALSE;
  return shadow_top(self, from) > 0 &&
         (shadow_top(self, to) == 0 || shadow_top(self, to) > shadow_top(self, from));
}

static void
carry(Shadow *self, guint from, guint to)
{
  push(self->stacks[to], shadow_top(self, from));
  g_byte_array_set_size(self->stacks[from], self->stacks[from]->len - 1);
}

void
shadow_choose(Shadow *self, guint peg)
{
  if (peg >= self->n_pegs || shadow_is_finished(self))
    return;

  if (self->held < 0) {
    self->held = shadow_top(self, peg) > 0 ? (int) peg : -1;
  } else if (self->held == (int) peg) {
    self->held = -1;
  } else if (shadow_allows(self, self->held, peg)) {
    g_byte_array_set_size(self->history, 2 * self->n_played);
    push(self->history, self->held);
    push(self->history, peg);
    shadow_redo(self);
  }
}

void
shadow_undo(Shadow *self)
{
  self->held = -1;
  if (self->n_played > 0) {
    const guint8 *move = self->history->data + 2 * (gsize) --self->n_played;

    carry(self, move[1], move[0]);
  }
}

void
shadow_redo(Shadow *self)
{
  self->held = -1;
  if (shadow_can_redo(self)) {
    const guint8 *move = self->history->data + 2 * (gsize) self->n_played++;

    carry(self, move[0], move[1]);
  }
}

void
shadow_rewind(Shadow *self, guint n_played)
{
  self->held = -1;
  g_byte_array_set_size(self->history, 2 * self->n_played);
  while (self->n_played > n_played)
    shadow_undo(self);
}

gboolean
shadow_can_redo(const Shadow *self)
{
  return 2 * self->n_played < self->history->len;
}

gboolean
shadow_is_finished(const Shadow *self)
{
  g_autofree char *position = shadow_to_string(self, 0);

  return g_str_equal(position, self->goal);
}

char *
shadow_to_string(const Shadow *self, guint left_out)
{
  GString *text = g_string_new(NULL);

  for (guint peg = 0; peg < self->n_pegs; peg++) {
    const GByteArray *stack = self->stacks[peg];

    g_string_append(text, peg > 0 ? "/" : "");
    for (guint i = 0; i < stack->len; i++)
      if (stack->data[i] != left_out)
        g_string_append_printf(text, i > 0 ? ",%u" : "%u", stack->data[i]);
  }
  return g_string_free(text, FALSE);
}

gboolean
shadow_has_same_puzzle(const Shadow *self, const Shadow *other)
{
  return g_str_equal(self->rules, other->rules) && g_str_equal(self->start, other->start) &&
         g_str_equal(self->goal, other->goal);
}

char *
shadow_describe(const Shadow *self)
{
  GString *text = g_string_new(NULL);

  if (!g_str_equal(self->rules, "classic"))
    g_string_append_printf(text, "%s: ", self->rules);
  g_string_append_printf(text, "%s to %s | ", self->start, self->goal);
  for (guint i = 0; i < self->history->len; i += 2)
    g_string_append_printf(text, "%d%d;", self->history->data[i] + 1,
                           self->history->data[i + 1] + 1);
  g_string_append_printf(text, " | %u", self->n_played);
  return g_string_free(text, FALSE);
}
