#pragma once

#include "hanoi-move-list.h"
#include "hanoi-tokens.h"

/* The reader's first half: one pass over the lines that collects what could be a move, form by
 * form, and every count that the text states. hanoi-move-list.c then chooses among the forms. */

/* A larger number is never taken for a peg. */
#define HANOI_LARGEST_PEG_NUMBER 9

typedef enum {
  HANOI_RAW_STEP = 1 << 0,        /* the first number is labelled as a step */
  HANOI_RAW_DISC = 1 << 1,        /* the second number is labelled as a disc */
  HANOI_RAW_LIST_MARK = 1 << 2,   /* "1." may stand before every item of a list */
  HANOI_RAW_DISC_AMOUNT = 1 << 3, /* "1 disc" may say how many, and not which */
} HanoiRawFlags;

/* A move as it was written. */
typedef struct {
  guint32 line;
  guint32 numbers[2];
  guint8 from; /* a token's value */
  guint8 to;
  guint8 peg_kind;      /* HanoiTokenKind */
  guint8 n_columns : 2; /* how many of the numbers have no label */
  guint8 flags : 6;     /* HanoiRawFlags */
} HanoiRawMove;

typedef struct {
  GArray *moves;     /* HanoiRawMove */
  guint n_lines;     /* that hold them */
  guint broken_line; /* the first that starts like this form and cannot be read, or 0 */
} HanoiFindings;

typedef struct {
  HanoiClaim claim;
  gboolean follows_move; /* on its line */
  gboolean is_chatty;    /* part of a long or conditional sentence */
} HanoiRawClaim;

typedef enum {
  HANOI_ROLE_DISC,
  HANOI_ROLE_FROM,
  HANOI_ROLE_TO,
  HANOI_ROLE_OTHER,
} HanoiRole;

#define HANOI_NO_COLUMN (-1)

/* What the latest heading said about the columns below it. */
typedef struct {
  char delimiter; /* NUL if it gave only their order */
  int n_columns;  /* 0 before any heading */
  int disc;
  int from; /* with to, HANOI_NO_COLUMN if one cell holds the whole route */
  int to;
  int rank[HANOI_ROLE_OTHER]; /* where each role comes among just those three */
} HanoiHeading;

typedef struct {
  HanoiFindings forms[HANOI_N_FORMS];
  GArray *claims; /* HanoiRawClaim */
  guint n_filled_lines;

  /* The line in hand. */
  guint line;
  guint n_joined; /* more than 1 for a record spread over several lines */
  gboolean has_move;
  HanoiTokens tokens;
  HanoiTokens cell;

  HanoiHeading heading;
  guint prompt_line;     /* the latest to ask for the number of discs and give none */
  guint worded_row_line; /* the first like "Answer: 1 3", if it comes before any bare row */
} HanoiSurvey;

void hanoi_survey_run(HanoiSurvey *self, HanoiSpan text);
void hanoi_survey_clear(HanoiSurvey *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HanoiSurvey, hanoi_survey_clear)

/* For the readers of each kind of line. */
void hanoi_survey_add_move(HanoiSurvey *self, HanoiForm form, HanoiRawMove move);
void hanoi_survey_add_broken(HanoiSurvey *self, HanoiForm form);
void hanoi_survey_add_claim(HanoiSurvey *self, HanoiClaimKind kind, const HanoiToken *number,
                            gboolean follows_move, gboolean is_chatty);

/* hanoi-phrases.c: sentences and arrows. */
void hanoi_phrases_read(HanoiSurvey *survey);

/* hanoi-routes.c: the pegs of one move, starting at @token. These return the token after what they
 * read, or NULL. */
HanoiToken *hanoi_route_read(HanoiToken *token, gboolean needs_link, HanoiRawMove *move);
HanoiToken *hanoi_route_read_peg(HanoiToken *token, HanoiToken *peg);

/* Keys and values in any order: {"to": "C", "disc": 1, "from": "A"}. */
HanoiToken *hanoi_route_read_record(HanoiToken *token, HanoiRawMove *move);

/* What a key or a column holds. With @by_name, "source" and "destination" count too. */
HanoiRole hanoi_route_role(const HanoiToken *token, gboolean by_name);

/* hanoi-rows.c: bare pairs, triples and tuples. */
void hanoi_rows_read(HanoiSurvey *survey);

/* hanoi-table.c. Each returns whether the line was one. */
gboolean hanoi_table_read_heading(HanoiSurvey *survey, HanoiSpan line, HanoiSpan rest);
gboolean hanoi_table_read_row(HanoiSurvey *survey, HanoiSpan line);

/* hanoi-claims.c: counts in the tokens that no move used, and which of them concern @list. */
void hanoi_claims_read(HanoiSurvey *survey);
gboolean hanoi_claims_select(const HanoiSurvey *survey, HanoiMoveList *list);
