#pragma once

#include "hanoi-answer.h"

/* Checked answers for programs and spreadsheets, from one table of fields. Each text ends its line,
 * is valid UTF-8 whatever the path holds, and cannot steer a terminal. */

/* One object, without the fields that do not apply. */
char *hanoi_report_json(HanoiAnswer *answer);

/* A cell is empty where its field does not apply, and none can pass for a formula. */
char *hanoi_report_csv_heading(void);
char *hanoi_report_csv_row(HanoiAnswer *answer);

/* The window's sheet of @answers, whose advice names no options. The file is CSV with a byte-order
 * mark, without which Excel would garble the names. Only tabs make columns of what is pasted. */
char *hanoi_report_sheet_for_file(GListModel *answers);
char *hanoi_report_sheet_for_clipboard(GListModel *answers);
