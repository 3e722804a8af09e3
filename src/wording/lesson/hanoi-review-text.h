#pragma once

#include "hanoi-replay.h"
#include "hanoi-speech.h"
#include "hanoi-verdict.h"

/* What a review shows and says. Each @replay here is a review. The caller frees each text that is
 * not const. */

/* As the list named it, or else its number. */
const char *hanoi_review_name_peg(const HanoiReview *review, guint peg);

/* The move of the present step, which is not 0, and the better one if it led astray. */
char *hanoi_review_describe_move(HanoiReplay *replay, HanoiSpeech speech);

/* The mistake that the next move makes, with the better move. NULL except at a stop. */
char *hanoi_review_describe_stop(HanoiReplay *replay, HanoiSpeech speech);

/* The same in a few words, for one who is stepping through. */
char *hanoi_review_warn_of_stop(HanoiReplay *replay, HanoiSpeech speech);

/* "Moves 3 to 9 cost 6 moves" */
char *hanoi_review_name_stop(const HanoiReview *review, guint index, HanoiSpeech speech);

/* How many detours there were, and their cost. NULL if there was none. */
char *hanoi_review_describe_costs(const HanoiReview *review, HanoiSpeech speech);

/* How the moves fared. @verdict is NULL for the player's own game. */
char *hanoi_review_describe_result(HanoiReplay *replay, const HanoiVerdict *verdict,
                                   HanoiSpeech speech);

/* That, with the warnings and the costs. */
char *hanoi_review_describe_findings(HanoiReplay *replay, const HanoiVerdict *verdict,
                                     HanoiSpeech speech);
