#include "hanoi-export.h"

#include "hanoi-save.h"

/* No line of a saved game is shorter. */
#define LEAST_BYTES_A_MOVE 32

/* NULL if Open would refuse it. */
static char *
write_moves(const HanoiRecord *record)
{
  if (record->n_played > HANOI_MAX_LIST_BYTES / LEAST_BYTES_A_MOVE)
    return NULL;

  g_autofree char *text =
      hanoi_save_to_string(&record->puzzle, hanoi_record_get_moves(record), record->n_played);

  return strlen(text) <= HANOI_MAX_LIST_BYTES ? g_steal_pointer(&text) : NULL;
}

HanoiExport *
hanoi_export_new(HanoiExportKind kind, const HanoiRecord *record)
{
  HanoiExport *self = g_new(HanoiExport, 1);
  char *text = write_moves(record);

  *self = (HanoiExport){kind, hanoi_record_copy(record), text, g_strdup(text)};
  return self;
}

HanoiExport *
hanoi_export_new_sheet(const char *for_file, const char *for_clipboard)
{
  HanoiExport *self = g_new(HanoiExport, 1);

  *self = (HanoiExport){HANOI_EXPORT_SHEET, NULL, g_strdup(for_file), g_strdup(for_clipboard)};
  return self;
}

void
hanoi_export_free(HanoiExport *self)
{
  g_clear_pointer(&self->record, hanoi_record_free);
  g_free(self->for_file);
  g_free(self->for_clipboard);
  g_free(self);
}
