#pragma once

#include <gio/gio.h>

#include "hanoi-quirks.h"

/* The screen reader that is running, as the accessibility bus last told. The object lives as long
 * as the program, and emits "answered" each time that the bus has been asked. */
#define HANOI_TYPE_SCREEN_READER (hanoi_screen_reader_get_type())
G_DECLARE_FINAL_TYPE(HanoiScreenReader, hanoi_screen_reader, HANOI, SCREEN_READER, GObject)

HanoiScreenReader *hanoi_screen_reader_get(void);

/* Does not block. */
void hanoi_screen_reader_ask(void);
gboolean hanoi_screen_reader_is_asking(void);

gboolean hanoi_screen_reader_is_running(void);
gboolean hanoi_screen_reader_has(HanoiQuirk quirk);

/* Whether a magnifier has been on in this session, with or without a screen reader. */
gboolean hanoi_screen_reader_finds_magnifier(void);
