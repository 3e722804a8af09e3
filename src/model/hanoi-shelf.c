#include "hanoi-shelf.h"

typedef struct {
  HanoiRecord *record;
  gboolean is_wanted; /* neither finished nor outdone */
} Entry;

static void
free_entry(gpointer entry)
{
  hanoi_record_free(((Entry *) entry)->record);
  g_free(entry);
}

static guint
worth(const Entry *entry)
{
  return entry->is_wanted ? entry->record->moves->len : 0;
}

static void
make_room(HanoiShelf *self)
{
  Entry *least = g_queue_peek_tail(&self->entries);

  for (GList *link = self->entries.tail; link; link = link->prev)
    if (worth(link->data) < worth(least))
      least = link->data;
  g_queue_remove(&self->entries, least);
  free_entry(least);
}

void
hanoi_shelf_put(HanoiShelf *self, HanoiRecord *record, HanoiShelfEnd end)
{
  const HanoiPosition position = hanoi_record_find_position(record);
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){record, !hanoi_position_equal(&position, &record->puzzle.goal)};
  if (self->entries.length == HANOI_SHELF_ROOM)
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
hanoi_shelf_outdo(HanoiShelf *self)
{
  for (GList *link = self->entries.head; link; link = link->next)
    ((Entry *) link->data)->is_wanted = FALSE;
}

void
hanoi_shelf_list_unfinished(HanoiShelf *self, GPtrArray *records)
{
  for (GList *link = self->entries.head; link; link = link->next) {
    const Entry *entry = link->data;

    if (entry->is_wanted)
      g_ptr_array_add(records, entry->record);
  }
}

void
hanoi_shelf_clear(HanoiShelf *self)
{
  g_queue_clear_full(&self->entries, free_entry);
}
