#pragma once

#include <gio/gio.h>

#include "hanoi-speech.h"

/* The settings, whose keys are in data/hanoi.gschema.xml.in. They are opened at the first call,
 * which ends the program if the schema is not installed, and are never freed. */
GSettings *hanoi_preferences_get(void);
HanoiSpeech hanoi_preferences_get_speech(void);
