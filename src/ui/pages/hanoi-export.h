#pragma once

#include "hanoi-record.h"

/* What a page showed at the moment when the player asked to save or copy it. */

typedef enum {
  HANOI_EXPORT_GAME,
  HANOI_EXPORT_MOVES, /* of a solution or a review */
  HANOI_EXPORT_SHEET,
} HanoiExportKind;

typedef struct {
  HanoiExportKind kind;
  HanoiRecord *record; /* NULL for a sheet */
  char *for_file;      /* both are NULL if there are too many moves to open again */
  char *for_clipboard;
} HanoiExport;

/* Of the played moves of @record, which is copied. */
HanoiExport *hanoi_export_new(HanoiExportKind kind, const HanoiRecord *record);
HanoiExport *hanoi_export_new_sheet(const char *for_file, const char *for_clipboard);
void hanoi_export_free(HanoiExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiExport, hanoi_export_free)
