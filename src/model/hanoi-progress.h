#pragma once

#include <gio/gio.h>

#include "hanoi-book.h"
#include "hanoi-game.h"

/* The settings key of "Remember My Progress". */
#define HANOI_REMEMBER_KEY "keep-games"

typedef enum {
  HANOI_MARK_NONE,
  HANOI_MARK_SOLVED,
  HANOI_MARK_PERFECT,
} HanoiMark;

/* The marks in the book, and the puzzle last chosen. They are in the settings exactly while
 * "Remember My Progress" is on; otherwise the marks last until the program ends. It emits "changed"
 * when a mark has got better. */
#define HANOI_TYPE_PROGRESS (hanoi_progress_get_type())
G_DECLARE_FINAL_TYPE(HanoiProgress, hanoi_progress, HANOI, PROGRESS, GObject)

HanoiProgress *hanoi_progress_new(GSettings *settings);
gboolean hanoi_progress_is_remembered(HanoiProgress *self);

/* Notes each puzzle that @game starts or solves. */
void hanoi_progress_watch(HanoiProgress *self, HanoiGame *game);

HanoiMark hanoi_progress_get_mark(HanoiProgress *self, const HanoiBookEntry *entry);

/* It has no rules if none is remembered. */
HanoiPuzzle hanoi_progress_get_last_puzzle(HanoiProgress *self);
