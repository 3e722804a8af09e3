#pragma once

#include <adwaita.h>

#define HANOI_TYPE_APPLICATION (hanoi_application_get_type())
G_DECLARE_FINAL_TYPE(HanoiApplication, hanoi_application, HANOI, APPLICATION, AdwApplication)

HanoiApplication *hanoi_application_new(void);
