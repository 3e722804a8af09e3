#pragma once

#include "hanoi-marking.h"

/* Verdicts for programs and spreadsheets, from one table of fields. Each text ends its line, is
 * valid UTF-8 whatever @name holds, and cannot steer a terminal. */

/* One object, without the fields that do not apply. */
char *hanoi_report_json(const char *name, const HanoiVerdict *verdict);

/* A cell is empty where its field does not apply, and none can pass for a formula. */
char *hanoi_report_csv_heading(void);
char *hanoi_report_csv_row(const char *name, const HanoiVerdict *verdict);

/* The heading and every row of @marking, which must be done. */
char *hanoi_report_csv(HanoiMarking *marking);
