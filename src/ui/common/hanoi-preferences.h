#pragma once

#include <gio/gio.h>

#include "hanoi-speech.h"

/* The settings, whose keys are in data/hanoi.gschema.xml.in. The application owns them. */

/* For the application. Ends the program if its schema is not installed. */
GSettings *hanoi_preferences_open(void);

/* Borrowed from the running application. */
GSettings *hanoi_preferences_get(void);
HanoiSpeech hanoi_preferences_get_speech(void);
