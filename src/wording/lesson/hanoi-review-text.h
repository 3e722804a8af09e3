#pragma once

#include "hanoi-replay.h"
#include "hanoi-speech.h"
#include "hanoi-transcript.h"

/* In characters. The rest of a line of a list is neither shown nor spoken. */
#define HANOI_LONGEST_LINE 200

/* What a review shows and says. Each @replay here is a review. The caller frees each text that is
 * not const. */

/* As the list named it, or else its number. */
const char *hanoi_review_name_peg(const HanoiReview *review, guint peg);

/* The move of the present step, which is not 0, and the better one if it led astray. */
char *hanoi_review_describe_move(HanoiReplay *replay, HanoiSpeech speech);

/* These four tell of the mistake that the next move makes, and are NULL except at a stop: as a
 * headline, as the one sentence under it, as both for the ear, and in a few words for one who is
 * stepping through. */
char *hanoi_review_name_stop(HanoiReplay *replay);
char *hanoi_review_advise(HanoiReplay *replay, HanoiSpeech speech);
char *hanoi_review_describe_stop(HanoiReplay *replay, HanoiSpeech speech);
char *hanoi_review_warn_of_stop(HanoiReplay *replay, HanoiSpeech speech);

/* "Your game had 2 detours" */
char *hanoi_review_name_game(HanoiReplay *replay);

/* What is said when a review opens. @causes are those of hanoi_cause_find(). */
char *hanoi_review_greet_game(HanoiReplay *replay, HanoiSpeech speech);
char *hanoi_review_greet_list(const char *name, const HanoiVerdict *verdict, const GArray *causes,
                              HanoiSpeech speech);

/* "Likely cause: …", or NULL for no @causes. */
char *hanoi_review_introduce_cause(const GArray *causes);

/* NULL if the board can show the list. */
char *hanoi_review_explain_no_board(const HanoiVerdict *verdict);

/* For the ear: "Line 4, move 2, has the mistake: A -> C". */
char *hanoi_review_describe_line(const HanoiTranscript *transcript, guint number);
