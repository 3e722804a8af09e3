#pragma once

#include <glib.h>

#define HANOI_N_ARCHES 4
#define HANOI_N_DISC_COLORS 10

/* 0xRRGGBB */
typedef guint32 HanoiColor;

/* Every colour of one style, for the drawings and for the style sheet alike. */
typedef struct {
  HanoiColor paper;
  HanoiColor card;
  HanoiColor text;
  HanoiColor dim_text;
  HanoiColor accent; /* also the flag, the marks on the board and the way on the map */
  HanoiColor on_accent;
  HanoiColor error;
  HanoiColor map_line;
  HanoiColor shortest_way;
  HanoiColor plinth;
  HanoiColor outline;  /* of discs and pegs */
  HanoiColor brass[3]; /* left edge, highlight, right edge */
  HanoiColor discs[HANOI_N_DISC_COLORS];
  HanoiColor disc_text;
  HanoiColor quiet_disc; /* one that a lesson passes over; its number is in the text's colour */
  HanoiColor spotlight;  /* laid thinly over a chosen column */
  HanoiColor sun;        /* once it has risen */
  HanoiColor rays;
  HanoiColor arches[HANOI_N_ARCHES]; /* outside in */
  gboolean high_contrast;            /* no arches, no shading, firm outlines */
} HanoiPalette;

const HanoiPalette *hanoi_palette_get(gboolean is_dark, gboolean high_contrast);

/* The named colours that style.css and libadwaita use. */
char *hanoi_palette_to_css(const HanoiPalette *self);
