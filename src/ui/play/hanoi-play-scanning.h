#pragma once

#include "hanoi-board.h"

/* Where the highlight of one switch goes on the Play page. */

typedef struct {
  HanoiBoard *board;
  GtkWidget *undo;
  GtkWidget *hint;
  GtkWidget *restart;

  /* These two hold buttons. */
  GtkWidget *sizes;
  GtkWidget *finish;
} HanoiPlayControls;

void hanoi_play_scanning_attach(GtkWidget *page, HanoiGame *game,
                                const HanoiPlayControls *controls);
