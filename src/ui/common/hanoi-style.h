#pragma once

#include <gtk/gtk.h>

#include "hanoi-palette.h"

/* The palette, the size of text and the style sheet's classes, as the desktop sets them. */

/* Keeps the style sheet's colours in step with dark and high contrast. Called once, at start-up. */
void hanoi_style_init(void);

const HanoiPalette *hanoi_style_get_palette(void);

/* Redraws @widget whenever the palette or the font changes. */
void hanoi_style_watch(GtkWidget *widget);

/* The size of text that the player has chosen: 1 as a rule, 2 at 200%. */
double hanoi_style_get_text_scale(GtkWidget *widget);

void hanoi_style_set_class(GtkWidget *widget, const char *name, gboolean present);
