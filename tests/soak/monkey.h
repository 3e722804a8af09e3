#pragma once

#include "seat.h"

extern GRand *dice;
extern GPtrArray *seats; /* a Seat for each window */
extern Seat *seat;       /* the one with the keyboard */

/* hands.c */
guint roll(guint sides);
void press(const char *keys);
gboolean point_at(GtkWidget *widget);
void click(GtkWidget *button);
void wait_for_search(void);

/* games.c */
void press_any_peg(void);
void press_arrow(void);
void click_peg(void);
void drag(void);
void undo(void);
void redo(void);
void hint(void);
void start_afresh(void);
void bring_back(void);
void choose_puzzle(void);

/* pages.c */
void escape(void);
void press_idle_key(void);
void press_lesson_key(void);
void open_page(void);
void mark_class(void);
void open_answer(void);
void step_student(void);
void open_book(void);
void choose_in_book(void);
void open_your_turn(void);
void press_turn_key(void);
void press_turn_button(void);
void change_preference(void);
void play_from_here(void);
void resize(void);
void restyle(void);
void glance_at_menu_or_dialog(void);
