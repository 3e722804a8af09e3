#pragma once

#include "hanoi-window.h"

/* The program: its command line, its settings and its windows. */
#define HANOI_TYPE_APPLICATION (hanoi_application_get_type())
G_DECLARE_FINAL_TYPE(HanoiApplication, hanoi_application, HANOI, APPLICATION, AdwApplication)

HanoiApplication *hanoi_application_new(void);

/* With its commands, and not shown yet. */
HanoiWindow *hanoi_application_add_window(HanoiApplication *self);
