#include "hanoi-move-printer.h"

#include "hanoi-solution.h"

/* Nearly all of a long solution is the same few small towers, so each is rendered once. At this
 * size they stay in the processor's cache. */
#define BLOCK_DISCS 9

typedef struct {
  HanoiOutput *output;
  HanoiLineStyle style;
  GString *text;         /* where append_move() writes */
  GString *line;         /* one move */
  GString *blocks[3][3]; /* the moves of BLOCK_DISCS discs, [from][to] */
  guint block_peg;       /* where those discs are */
} Printer;

void
hanoi_move_printer_append(GString *text, HanoiLineStyle style, HanoiMove move)
{
  if (style == HANOI_LINE_PAIR)
    g_string_append_printf(text, "%d %d\n", move.from + 1, move.to + 1);
  else
    g_string_append_printf(text, "Move disc %d from %c to %c\n", move.disc, 'A' + move.from,
                           'A' + move.to);
}

static gboolean
append_move(HanoiMove move, gpointer data)
{
  const Printer *printer = data;

  hanoi_move_printer_append(printer->text, printer->style, move);
  return TRUE;
}

static gboolean
print_move(HanoiMove move, gpointer data)
{
  const Printer *printer = data;

  g_string_truncate(printer->line, 0);
  hanoi_move_printer_append(printer->line, printer->style, move);
  return hanoi_output_write(printer->output, printer->line->str, printer->line->len);
}

static gboolean
print_block(Printer *printer, guint to)
{
  const guint from = printer->block_peg;
  GString **block = &printer->blocks[from][to];

  if (!*block) {
    *block = printer->text = g_string_new(NULL);
    hanoi_move_tower(BLOCK_DISCS, from, to, 3 - from - to, append_move, printer);
  }
  printer->block_peg = to;
  return hanoi_output_write(printer->output, (*block)->str, (*block)->len);
}

/* Before a larger disc moves, the small ones make way for it. */
static gboolean
print_large_move(HanoiMove move, gpointer data)
{
  move.disc += BLOCK_DISCS;
  return print_block(data, 3 - move.from - move.to) && print_move(move, data);
}

static gboolean
print_tower(HanoiMove tower, gpointer data)
{
  Printer *printer = data;
  const guint spare = 3 - tower.from - tower.to;

  if (tower.disc < BLOCK_DISCS)
    return hanoi_move_tower(tower.disc, tower.from, tower.to, spare, print_move, printer);

  printer->block_peg = tower.from;
  return hanoi_move_tower(tower.disc - BLOCK_DISCS, tower.from, tower.to, spare, print_large_move,
                          printer) &&
         print_block(printer, tower.to);
}

void
hanoi_move_printer_print(HanoiOutput *output, HanoiLineStyle style, const HanoiSolver *solver)
{
  g_autoptr(GString) line = g_string_new(NULL);
  Printer printer = {.output = output, .style = style, .line = line};

  hanoi_solution_play(solver, print_move, print_tower, &printer);
  for (guint from = 0; from < 3; from++)
    for (guint to = 0; to < 3; to++)
      if (printer.blocks[from][to])
        g_string_free(printer.blocks[from][to], TRUE);
}
