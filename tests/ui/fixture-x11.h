#pragma once

/* Returns when the X server and the window manager have dealt with all that was sent so far. */
void ui_x11_sync(void);
