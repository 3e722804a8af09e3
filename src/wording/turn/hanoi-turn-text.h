#pragma once

#include "hanoi-speech.h"
#include "hanoi-turn.h"

/* What the page Your Turn shows and says. The caller frees what is not const. */

typedef enum {
  HANOI_NOTE_PLAIN,
  HANOI_NOTE_TITLE,
  HANOI_NOTE_CURRENT,
  HANOI_NOTE_FINISHED,
  HANOI_NOTE_FAINT, /* is not spoken; mostly a gap for what the learner has yet to find */
} HanoiNoteKind;

/* A line on the card beside the board. */
typedef struct {
  char *text;
  HanoiNoteKind kind;
  guint depth;
} HanoiNote;

typedef struct {
  char *headline;
  char *remark;    /* under the headline */
  char *aside;     /* follows that for the ear, where the eye has the screen; or NULL */
  GArray *notes;   /* HanoiNote */
  guint n_counted; /* under the notes stands a table of the moves for up to so many discs */
  char *question;  /* above the offers, or NULL */
} HanoiTurnText;

HanoiTurnText *hanoi_turn_text_new(const HanoiTurn *turn);
void hanoi_turn_text_free(HanoiTurnText *self);

const char *hanoi_turn_text_task(HanoiTurnTask task);

/* The label of a task's button, "✓ 1. One disc" or "✓ 1", and its accessible name. */
char *hanoi_turn_text_tab(const HanoiTurn *turn, HanoiTurnTask task, gboolean has_title);
char *hanoi_turn_text_task_state(const HanoiTurn *turn, HanoiTurnTask task);
char *hanoi_turn_text_offer(const HanoiTurn *turn, HanoiOffer offer);

/* Said when a task is opened: "Task 2." */
char *hanoi_turn_text_opening(const HanoiTurn *turn);

/* The news, then any new question. In full its answers follow. */
char *hanoi_turn_text_speak(const HanoiTurn *turn, HanoiSpeech speech);

/* For reading the board: the discs at @position, the notes and the question. */
char *hanoi_turn_text_read(const HanoiTurn *turn, const HanoiPosition *position);

/* For the tasks' own files. Each writes all but the headline and the remark of a wrong answer,
 * which are there already. A note takes its @text. */
void hanoi_turn_text_add_note(HanoiTurnText *self, HanoiNoteKind kind, guint depth, char *text);
void hanoi_carrying_text_write(HanoiTurnText *text, const HanoiCarrying *carrying);
void hanoi_tracing_text_write(HanoiTurnText *text, const HanoiTracing *tracing);
void hanoi_writing_text_write(HanoiTurnText *text, const HanoiWriting *writing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiTurnText, hanoi_turn_text_free)
