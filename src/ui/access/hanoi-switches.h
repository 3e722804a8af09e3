#pragma once

/* Hands the player's switches to the scanner while the preference "one-switch" is on. Space, Enter
 * or a click on the board chooses. With "scan-by-hand", Space steps.
 *
 * It holds for every window that the program opens, GTK's own file dialog too. Called once, at
 * start-up. */
void hanoi_switches_init(void);
