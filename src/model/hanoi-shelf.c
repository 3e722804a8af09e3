#include "hanoi-shelf.h"

typedef struct {
  HanoiRecord *record;
  gboolean is_unfinished; /* and not retired */
} Entry;

static void
free_entry(gpointer entry)
{
  hanoi_record_free(((Entry *) entry)->record);
  g_free(entry);
}

static void
make_room(HanoiShelf *self)
{
  Entry *lowest = NULL;
  guint n_spare = 0;

  for (GList *link = self->entries.head; link; link = link->next)
    if (!((Entry *) link->data)->is_unfinished) {
      lowest = link->data;
      n_spare++;
    }
  if (n_spare >= HANOI_SHELF_SPARE_ROOM) {
    g_queue_remove(&self->entries, lowest);
    free_entry(lowest);
  }
}

void
hanoi_shelf_put(HanoiShelf *self, HanoiRecord *record, HanoiShelfEnd end)
{
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){record, hanoi_record_is_unfinished(record)};
  make_room(self);
  g_queue_push_nth(&self->entries, entry, end == HANOI_SHELF_TOP ? 0 : -1);
}

const HanoiRecord *
hanoi_shelf_peek(HanoiShelf *self)
{
  const Entry *entry = g_queue_peek_head(&self->entries);

  return entry ? entry->record : NULL;
}

HanoiRecord *
hanoi_shelf_take(HanoiShelf *self)
{
  g_autofree Entry *entry = g_queue_pop_head(&self->entries);

  return entry ? entry->record : NULL;
}

void
hanoi_shelf_retire(HanoiShelf *self, const HanoiPuzzle *puzzle)
{
  for (GList *link = self->entries.head; link; link = link->next) {
    Entry *entry = link->data;

    if (hanoi_puzzle_equal(&entry->record->puzzle, puzzle))
      entry->is_unfinished = FALSE;
  }
}

void
hanoi_shelf_mark_saved(HanoiShelf *self, const HanoiRecord *saved)
{
  for (GList *link = self->entries.head; link; link = link->next)
    hanoi_record_mark_saved(((Entry *) link->data)->record, saved);
}

void
hanoi_shelf_list_unfinished(HanoiShelf *self, GPtrArray *records)
{
  for (GList *link = self->entries.head; link; link = link->next) {
    const Entry *entry = link->data;

    if (entry->is_unfinished)
      g_ptr_array_add(records, entry->record);
  }
}

void
hanoi_shelf_clear(HanoiShelf *self)
{
  g_queue_clear_full(&self->entries, free_entry);
}
