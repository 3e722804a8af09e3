#pragma once

#include <adwaita.h>

/* Changes to a combo row that the player is not at, made without drawing a screen reader there. */

void hanoi_quiet_row_select(AdwComboRow *row, guint place);

/* From place @first on, the row lists @n_pegs pegs by their numbers. */
void hanoi_quiet_row_list_pegs(AdwComboRow *row, guint first, guint n_pegs);
