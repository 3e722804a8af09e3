#pragma once

#include "hanoi-scene.h"

/* Words for the calls, pieces and slips of Your Turn. The caller frees what is not const. */

const char *hanoi_scene_text_letter(guint peg);

/* "Move 2 discs from A to B", and that step of @call, which may be "Move disc 3 from A to C". */
char *hanoi_scene_text_call(HanoiMove call);
char *hanoi_scene_text_step(HanoiMove call, HanoiStep step);

/* Adds a full stop to one of those, and frees it. */
char *hanoi_scene_text_sentence(char *line);

/* What goes wrong in @scene as a headline, and what is in the way as a sentence. */
char *hanoi_scene_text_slip(const HanoiScene *scene);
char *hanoi_scene_text_reason(const HanoiScene *scene);

/* A peg's accessible name: "Peg A, START: discs 1 2 3". */
char *hanoi_scene_text_peg(const HanoiPosition *position, guint peg);

/* The piece whose lowest disc is @disc has been lifted. */
char *hanoi_scene_text_lifted(const HanoiScene *scene, guint disc);
