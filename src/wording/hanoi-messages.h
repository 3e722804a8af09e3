#pragma once

#include "hanoi-game.h"

/* What the Play page shows, as whole, translated sentences. The caller frees each one
 * that is not const. */

typedef enum {
  HANOI_PEGS_NUMBERED, /* as in the game */
  HANOI_PEGS_LETTERED, /* as in the lesson and the terminal */
} HanoiPegNaming;

/* What the player plays with. */
typedef enum {
  HANOI_INPUT_USUAL,
  HANOI_INPUT_SWITCH,
} HanoiInput;

/* "1" or "A" */
const char *hanoi_message_peg_symbol(guint peg, HanoiPegNaming naming);

/* START, REST or HOME. NULL where the goal is no tower, for then no peg has a part of its own. */
const char *hanoi_message_peg_role(const HanoiPuzzle *puzzle, guint peg);

/* "Peg 1, START" */
char *hanoi_message_peg_name(const HanoiPuzzle *puzzle, guint peg, HanoiPegNaming naming);
char *hanoi_message_peg_discs(const HanoiPosition *position, guint peg);

/* The bare numbers, from the top. */
char *hanoi_message_list_discs(const HanoiPosition *position, guint peg, const char *separator);

/* The discs that must end on @peg. NULL where the goal is a tower, which the pegs' names tell. */
char *hanoi_message_peg_goal(const HanoiPuzzle *puzzle, guint peg);

/* Every peg with its discs, and with those of the goal where that is no tower. */
char *hanoi_message_position(const HanoiPuzzle *puzzle, const HanoiPosition *position,
                             HanoiPegNaming naming);

/* NULL for the classic tower, which needs no name. */
char *hanoi_message_puzzle_name(const HanoiPuzzle *puzzle);

/* For the tower with which every window opens. */
char *hanoi_message_welcome(HanoiInput input);

/* Single sentences, which the spoken texts use too. */
char *hanoi_message_aim(HanoiGame *game);
const char *hanoi_message_rule(void);
const char *hanoi_message_switch_invitation(void);

/* A whole tower on a spare peg looks like a finish, and is none. */
gboolean hanoi_message_tower_is_misplaced(HanoiGame *game, guint peg);

/* At the finish, this is what follows hanoi_message_finish_title(). */
char *hanoi_message_outcome(HanoiGame *game, const HanoiOutcome *outcome);
const char *hanoi_message_finish_title(void);

/* A peg as the whole board gives it, and the disc in hand if it came from there. */
char *hanoi_message_game_peg(HanoiGame *game, guint peg);
char *hanoi_message_moves(HanoiGame *game);
char *hanoi_message_minimum(HanoiGame *game);
char *hanoi_message_counts(HanoiGame *game);
char *hanoi_message_board(HanoiGame *game);

/* Two sentences as one text. Frees both; either may be NULL. */
char *hanoi_message_join(char *first, char *second);
