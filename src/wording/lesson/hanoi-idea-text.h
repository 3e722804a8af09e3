#pragma once

#include "hanoi-calls.h"

/* The idea of the recursion, filled in with the present call. The caller frees each text. */

/* The lines in which the idea is stated. */
typedef enum {
  HANOI_IDEA_TASK,
  HANOI_IDEA_CLEAR,
  HANOI_IDEA_MOVE,
  HANOI_IDEA_FOLLOW,
  HANOI_IDEA_ONE_DISC,
  HANOI_IDEA_COUNT,
  HANOI_IDEA_N_LINES,
} HanoiIdeaLine;

/* The recursion at one step. */
typedef struct {
  HanoiMove tower;       /* the present call moves tower.disc discs */
  HanoiIdeaLine running; /* HANOI_IDEA_TASK until its first part is done */
} HanoiIdea;

/* @calls are those of a classic tower. */
HanoiIdea hanoi_idea_from_calls(const GArray *calls);

/* The reading order. Code has to look for the case of one disc first. */
HanoiIdeaLine hanoi_idea_line_at(guint place, gboolean as_code);

/* A line in words, or NULL for one that this call lacks, and the same as code. */
char *hanoi_idea_describe_line(HanoiIdea idea, HanoiIdeaLine line);
char *hanoi_idea_write_code(HanoiIdea idea, HanoiIdeaLine line);

/* A line that this call has, for the ear. The running one says so. */
char *hanoi_idea_speak_line(HanoiIdea idea, HanoiIdeaLine line, gboolean as_code);
