#include "hanoi-keeper.h"

#include <glib/gstdio.h>

#include "hanoi-kept.h"
#include "hanoi-store.h"

enum {
  PROP_ALWAYS = 1,
};

struct _HanoiKeeper {
  GObject parent_instance;

  HanoiGame *game;
  GFile *file; /* NULL while nothing is stored */
  gboolean always;
  gboolean wants_file;
  gboolean is_writing;
  gboolean is_behind;
};

G_DEFINE_FINAL_TYPE(HanoiKeeper, hanoi_keeper, G_TYPE_OBJECT)

static guint written_signal;

static void catch_up(HanoiKeeper *self);

static void
on_stored(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(HanoiKeeper) self = data;
  g_autoptr(GError) error = NULL;

  hanoi_store_finish(G_FILE(file), result, &error);
  self->is_writing = FALSE;
  if (self->is_behind)
    catch_up(self);
  else
    g_signal_emit(self, written_signal, 0, error);
}

/* One write at a time, so that an older state never lands on a newer. */
static void
catch_up(HanoiKeeper *self)
{
  self->is_behind = self->is_writing;
  if (self->is_writing)
    return;

  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(self->game);

  if (!self->wants_file || records->len == 0) {
    if (self->file)
      g_file_delete(self->file, NULL, NULL);
    g_clear_object(&self->file);
    g_signal_emit(self, written_signal, 0, NULL);
    return;
  }

  if (!self->file)
    self->file = hanoi_kept_new_file();

  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(self->file));
  g_autofree char *text = hanoi_kept_to_string(records);

  g_mkdir_with_parents(folder, 0700);
  self->is_writing = TRUE;
  hanoi_store_async(self->file, text, on_stored, g_object_ref(self));
}

static void
on_changed(HanoiKeeper *self)
{
  if (self->always)
    catch_up(self);
}

static void
hanoi_keeper_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiKeeper *self = HANOI_KEEPER(object);

  self->wants_file = self->always = g_value_get_boolean(value);
  catch_up(self);
}

static void
hanoi_keeper_finalize(GObject *object)
{
  g_object_unref(HANOI_KEEPER(object)->game);
  g_clear_object(&HANOI_KEEPER(object)->file);

  G_OBJECT_CLASS(hanoi_keeper_parent_class)->finalize(object);
}

static void
hanoi_keeper_class_init(HanoiKeeperClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = hanoi_keeper_set_property;
  G_OBJECT_CLASS(klass)->finalize = hanoi_keeper_finalize;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_ALWAYS,
      g_param_spec_boolean("always", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  written_signal = g_signal_new("written", HANOI_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hanoi_keeper_init(HanoiKeeper *self)
{
}

HanoiKeeper *
hanoi_keeper_new(HanoiGame *game)
{
  HanoiKeeper *self = g_object_new(HANOI_TYPE_KEEPER, NULL);

  self->game = g_object_ref(game);
  g_signal_connect_object(game, "moved", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
hanoi_keeper_restore(HanoiKeeper *self, GFile *file, GError **error)
{
  g_return_val_if_fail(self->file == NULL, FALSE);

  g_autoptr(GPtrArray) records = hanoi_kept_read(file, error);

  if (!records)
    return FALSE;
  for (guint i = 0; i < records->len; i++)
    hanoi_game_add_previous(self->game, records->pdata[i]);
  self->file = g_object_ref(file);
  catch_up(self);
  return TRUE;
}

void
hanoi_keeper_keep(HanoiKeeper *self)
{
  self->wants_file = TRUE;
  catch_up(self);
}

const HanoiRecord *
hanoi_keeper_find_at_risk(HanoiKeeper *self)
{
  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(self->game);

  for (guint i = 0; i < records->len; i++) {
    const HanoiRecord *record = records->pdata[i];

    if (record->moves->len >= HANOI_MOVES_WORTH_ASKING && !hanoi_record_is_saved(record))
      return record;
  }
  return NULL;
}
