#include "students.h"

#define MOST_DRAWN 8

struct Output {
  GString *text;
  Style style;
  int n_discs;

  /* Only for the styles that show the pegs. */
  int stacks[3][MOST_DRAWN];
  int heights[3];
  int places[MOST_DRAWN + 2];
  gboolean has_crashed;
};

static void
print_stacks(Output *out)
{
  for (int peg = 0; peg < 3; peg++) {
    g_string_append_printf(out->text, "%c: [", 'A' + peg);
    for (int i = 0; i < out->heights[peg]; i++)
      g_string_append_printf(out->text, i > 0 ? ", %d" : "%d", out->stacks[peg][i]);
    g_string_append(out->text, peg < 2 ? "] " : "]\n");
  }
}

static void
print_picture(Output *out)
{
  for (int row = out->n_discs - 1; row >= 0; row--) {
    for (int peg = 0; peg < 3; peg++) {
      const int disc = row < out->heights[peg] ? out->stacks[peg][row] : 0;

      for (int x = -out->n_discs - 1; x <= out->n_discs; x++)
        g_string_append_c(out->text, x == 0 ? '|' : ABS(x) <= disc ? '=' : ' ');
    }
    g_string_append_c(out->text, '\n');
  }
  g_string_append_c(out->text, '\n');
}

static void
print_pegs(Output *out)
{
  if (out->style == STYLE_STACKS)
    print_stacks(out);
  else
    print_picture(out);
}

static void
move_and_print_pegs(Output *out, int from, int to)
{
  if (out->heights[from] > 0)
    out->stacks[to][out->heights[to]++] = out->stacks[from][--out->heights[from]];
  else if (out->style == STYLE_STACKS)
    out->has_crashed = TRUE;
  if (!out->has_crashed)
    print_pegs(out);
}

static void
stack_by_places(Output *out)
{
  out->heights[0] = out->heights[1] = out->heights[2] = 0;
  for (int disc = out->n_discs; disc > 0; disc--)
    out->stacks[out->places[disc]][out->heights[out->places[disc]]++] = disc;
  print_pegs(out);
}

static void
move(Output *out, int disc, int from, int to)
{
  static const char *const colours[] = {"red", "green", "blue"};

  switch (out->style) {
  case STYLE_ENGLISH:
  case STYLE_FROM_ZERO:
    g_string_append_printf(out->text, "Move disk %d from %c to %c\n",
                           disc - (out->style == STYLE_FROM_ZERO), 'A' + from, 'A' + to);
    break;
  case STYLE_DUTCH:
    g_string_append_printf(out->text, "Leg schijf %d van %c op %c\n", disc, 'A' + from, 'A' + to);
    break;
  case STYLE_COLOURS:
    g_string_append_printf(out->text, "Move disk %d from %s to %s\n", disc, colours[from],
                           colours[to]);
    break;
  case STYLE_PLACES:
    out->places[disc] = to;
    stack_by_places(out);
    break;
  case STYLE_ARROWS:
    g_string_append_printf(out->text, "%d -> %d\n", from + 1, to + 1);
    break;
  case STYLE_DESTINATIONS:
    g_string_append_printf(out->text, "Move disc %d to %c\n", disc, 'A' + to);
    break;
  default:
    move_and_print_pegs(out, from, to);
  }
}

char *
run_student(Student *student, int n_discs, Style style)
{
  Output out = {.text = g_string_new(NULL), .style = style, .n_discs = n_discs};

  if (style >= STYLE_STACKS) {
    g_assert_cmpint(n_discs, <=, MOST_DRAWN);
    stack_by_places(&out);
  }
  student(&out, n_discs, 0, 2, 1);
  return g_string_free(out.text, FALSE);
}

/* A function that stops at no discs, or with a move at one disc, and otherwise runs @body. */
#define STOPS_AT_0(name, body)                                                                     \
  void name(Output *out, int n, int from, int to, int spare)                                       \
  {                                                                                                \
    Student *const self = name;                                                                    \
                                                                                                   \
    if (n > 0) {                                                                                   \
      body;                                                                                        \
    }                                                                                              \
  }
#define STOPS_AT_1(name, body)                                                                     \
  STOPS_AT_0(                                                                                      \
      name, if (n == 1) MOVE(from, to); else { body; })
#define CALL(from, to, spare) self(out, n - 1, from, to, spare)
#define MOVE(from, to) move(out, n, from, to)

/* clang-format off */
STOPS_AT_1(right,                  CALL(from, spare, to); MOVE(from, to); CALL(spare, to, from))
STOPS_AT_1(first_call_to_goal,     CALL(from, to, spare); MOVE(from, to); CALL(spare, to, from))
STOPS_AT_0(first_call_backwards,   CALL(spare, from, to); MOVE(from, to); CALL(spare, to, from))
STOPS_AT_1(first_call_from_goal,   CALL(to, spare, from); MOVE(from, to); CALL(spare, to, from))
STOPS_AT_0(first_call_missing,                            MOVE(from, to); CALL(spare, to, from))
STOPS_AT_0(second_call_from_start, CALL(from, spare, to); MOVE(from, to); CALL(from, to, spare))
STOPS_AT_1(second_call_to_start,   CALL(from, spare, to); MOVE(from, to); CALL(spare, from, to))
STOPS_AT_1(second_call_missing,    CALL(from, spare, to); MOVE(from, to))
STOPS_AT_1(both_calls_wrong,       CALL(from, to, spare); MOVE(from, to); CALL(to, spare, from))
STOPS_AT_1(prints_spare,           CALL(from, spare, to); MOVE(from, spare); CALL(spare, to, from))
STOPS_AT_0(prints_backwards,       CALL(from, spare, to); MOVE(to, from); CALL(spare, to, from))
STOPS_AT_1(prints_first,           MOVE(from, to); CALL(from, spare, to); CALL(spare, to, from))
STOPS_AT_0(prints_last,            CALL(from, spare, to); CALL(spare, to, from); MOVE(from, to))
STOPS_AT_0(disc_too_high, CALL(from, spare, to); move(out, n + 1, from, to); CALL(spare, to, from))
STOPS_AT_1(disc_too_low,  CALL(from, spare, to); move(out, n - 1, from, to); CALL(spare, to, from))
/* clang-format on */

void
stop_prints_spare(Output *out, int n, int from, int to, int spare)
{
  if (n == 1) {
    move(out, 1, from, spare);
    return;
  }
  stop_prints_spare(out, n - 1, from, spare, to);
  move(out, n, from, to);
  stop_prints_spare(out, n - 1, spare, to, from);
}

void
stop_is_silent(Output *out, int n, int from, int to, int spare)
{
  if (n == 1)
    return;
  stop_is_silent(out, n - 1, from, spare, to);
  move(out, n, from, to);
  stop_is_silent(out, n - 1, spare, to, from);
}

void
stop_prints_at_zero(Output *out, int n, int from, int to, int spare)
{
  if (n == 0) {
    move(out, n, from, to);
    return;
  }
  stop_prints_at_zero(out, n - 1, from, spare, to);
  move(out, n, from, to);
  stop_prints_at_zero(out, n - 1, spare, to, from);
}

void
stop_goes_on(Output *out, int n, int from, int to, int spare)
{
  if (n <= 0)
    return;
  if (n == 1)
    move(out, 1, from, to);
  stop_goes_on(out, n - 1, from, spare, to);
  move(out, n, from, to);
  stop_goes_on(out, n - 1, spare, to, from);
}

void
one_too_many(Output *out, int n, int from, int to, int spare)
{
  right(out, n + 1, from, to, spare);
}

void
one_too_few(Output *out, int n, int from, int to, int spare)
{
  right(out, n - 1, from, to, spare);
}

void
aims_at_spare(Output *out, int n, int from, int to, int spare)
{
  right(out, n, from, spare, to);
}
