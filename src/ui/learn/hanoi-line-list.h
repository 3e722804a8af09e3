#pragma once

#include <adwaita.h>

/* A list of indented lines that keeps one of them in view, and is one stop for Tab. It emits
 * "activated" with a line's index. */
#define HANOI_TYPE_LINE_LIST (hanoi_line_list_get_type())
G_DECLARE_FINAL_TYPE(HanoiLineList, hanoi_line_list, HANOI, LINE_LIST, AdwBin)

typedef struct {
  const char *style; /* a style class */
  const char *mark;  /* NULL for a line that is only there to be read */
  guint indent;      /* in characters */
  const char *text;
  const char *spoken;
} HanoiListLine;

void hanoi_line_list_set_name(HanoiLineList *self, const char *name);

/* That of the scrolled window in which the list stands alone, if it does. Called once. */
void hanoi_line_list_set_adjustment(HanoiLineList *self, GtkAdjustment *adjustment);

/* Set the lines in order from 0, and then show them. Line @anchor is kept in view, and is where the
 * focus enters. */
void hanoi_line_list_set_line(HanoiLineList *self, guint index, const HanoiListLine *line);
void hanoi_line_list_show(HanoiLineList *self, guint n_lines, guint anchor);
