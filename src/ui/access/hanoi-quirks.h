#pragma once

#include <glib.h>

/* How screen readers differ. Only the files of this folder ask, and hanoi-quirks.c has the table.
 */

/* None tells its version, so each stands for all that listen for the same events. */
typedef enum {
  HANOI_NO_SCREEN_READER = 1 << 0, /* or one that we do not recognize */
  HANOI_ORCA_43 = 1 << 1,
  HANOI_ORCA_48 = 1 << 2,
  HANOI_ORCA_51 = 1 << 3,
} HanoiScreenReaderKind;

typedef enum {
  HANOI_QUIRK_IGNORES_ANNOUNCEMENTS,
  HANOI_QUIRK_MISSES_ACTIVATION,
  HANOI_QUIRK_IGNORES_MIXED_STATE,
  HANOI_QUIRK_SILENT_SPIN_BUTTON,
  HANOI_QUIRK_KEEPS_FIRST_LABEL,
  HANOI_QUIRK_OMITS_DIALOG_OF_COMBO,
  HANOI_QUIRK_VALUE_CUTS_MESSAGE_OFF,
  HANOI_QUIRK_LINE_REPLACES_MESSAGE,
} HanoiQuirk;

/* @listeners is the registry's list of bus names and events, of the type "a(ss)". */
HanoiScreenReaderKind hanoi_quirks_recognize(GVariant *listeners);
gboolean hanoi_quirks_recognize_magnifier(GVariant *listeners);

gboolean hanoi_quirks_apply(HanoiQuirk quirk, HanoiScreenReaderKind kind);
