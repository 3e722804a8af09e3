#pragma once

#include "hanoi-dialog.h"

/* The player's preferences. Each row is bound to a key of the settings. */
#define HANOI_TYPE_PREFERENCES_DIALOG (hanoi_preferences_dialog_get_type())
G_DECLARE_FINAL_TYPE(HanoiPreferencesDialog, hanoi_preferences_dialog, HANOI, PREFERENCES_DIALOG,
                     HanoiDialog)
