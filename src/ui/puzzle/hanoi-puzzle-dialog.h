#pragma once

#include <adwaita.h>

#include "hanoi-dialog.h"
#include "hanoi-game.h"

/* "New Puzzle": the size, the rules, the start and the goal, with the minimum shown beforehand. It
 * opens on the game's present puzzle. Play closes it, and it then emits "chosen" (HanoiSolver). */
#define HANOI_TYPE_PUZZLE_DIALOG (hanoi_puzzle_dialog_get_type())
G_DECLARE_FINAL_TYPE(HanoiPuzzleDialog, hanoi_puzzle_dialog, HANOI, PUZZLE_DIALOG, HanoiDialog)

HanoiPuzzleDialog *hanoi_puzzle_dialog_new(HanoiGame *game);
