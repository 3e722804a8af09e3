#pragma once

/* The old names, until the peg button calls hanoi_quiet_rename(). */

#include "hanoi-quiet.h"
#include "hanoi-screen-reader.h"

#define hanoi_reader_probe_get_default hanoi_screen_reader_get
#define hanoi_names_set_quietly(button, stand_in, name)                                            \
  (hanoi_quiet_rename(button, stand_in, name), FALSE)
