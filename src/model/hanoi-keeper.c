#include "hanoi-keeper.h"

#include <glib/gi18n.h>

#include "hanoi-kept-file.h"
#include "hanoi-store.h"

/* One window's games, and the file that has them. */
typedef struct {
  HanoiGame *game;
  HanoiKeptFile *file;
  HanoiPuzzle chosen; /* as the file had it, until the first game starts */
  gboolean is_behind;
  gboolean has_failed;
  gboolean is_discarded;
  gboolean is_closed;
  HanoiKeeperDone done;
  gpointer done_data;
} Drawer;

/* What a thread is to write. */
typedef struct {
  HanoiKeptFile *file;
  HanoiKept *kept;
} Write;

struct _HanoiKeeper {
  GObject parent_instance;

  HanoiProgress *progress;
  GQueue left;     /* Drawer: found on the disk, and still without a window */
  GQueue drawers;  /* Drawer: of open windows, and of closed ones until their last write */
  Drawer *writing; /* one at a time, so that an older state never lands on a newer */
};

G_DEFINE_FINAL_TYPE(HanoiKeeper, hanoi_keeper, G_TYPE_OBJECT)

static guint failed_signal;

static void catch_up(HanoiKeeper *self);

static void
free_drawer(gpointer data)
{
  Drawer *drawer = data;

  g_object_unref(drawer->game);
  hanoi_kept_file_free(drawer->file);
  g_free(drawer);
}

static void
free_write(gpointer write)
{
  hanoi_kept_free(((Write *) write)->kept);
  g_free(write);
}

static Drawer *
find_drawer(HanoiKeeper *self, HanoiGame *game)
{
  for (const GList *link = self->drawers.head; link; link = link->next)
    if (((Drawer *) link->data)->game == game)
      return link->data;
  g_assert_not_reached();
}

static gboolean
is_long_and_unsaved(const HanoiRecord *record)
{
  return record->moves->len >= HANOI_LONG_GAME_MOVES && !hanoi_record_is_saved(record);
}

static HanoiKept *
copy_worth_keeping(HanoiKeeper *self, const Drawer *drawer)
{
  const gboolean keeps_all = hanoi_progress_is_remembered(self->progress);
  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(drawer->game);
  HanoiKept *kept = hanoi_kept_new();

  if (drawer->is_discarded)
    return kept;
  for (guint i = 0; i < records->len; i++)
    if (keeps_all || is_long_and_unsaved(records->pdata[i]))
      g_ptr_array_add(kept->records, hanoi_record_copy(records->pdata[i]));
  if (keeps_all && !g_ptr_array_find(records, hanoi_game_get_record(drawer->game), NULL))
    kept->chosen = *hanoi_game_get_puzzle(drawer->game);
  return kept;
}

/* The disk has the drawer's latest state, unless there is an @error. */
static void
settle(HanoiKeeper *self, Drawer *drawer, const GError *error)
{
  const HanoiKeeperDone done = drawer->done;
  const gboolean is_news = error && !drawer->has_failed;

  drawer->done = NULL;
  drawer->has_failed = error != NULL;
  if (drawer->is_closed) {
    g_queue_remove(&self->drawers, drawer);
    free_drawer(drawer);
  } else if (done) {
    done(drawer->done_data, error);
  } else if (is_news) {
    g_signal_emit(self, failed_signal, 0, drawer->game, error);
  }
}

static void
write_in_thread(GTask *task, gpointer keeper, gpointer data, GCancellable *cancellable)
{
  const Write *write = data;
  GError *error = NULL;

  if (hanoi_kept_file_write(write->file, write->kept, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
on_written(GObject *keeper, GAsyncResult *result, gpointer data)
{
  HanoiKeeper *self = HANOI_KEEPER(keeper);
  Drawer *drawer = g_steal_pointer(&self->writing);
  g_autoptr(GError) error = NULL;

  g_task_propagate_boolean(G_TASK(result), &error);
  if (!drawer->is_behind)
    settle(self, drawer, error);
  catch_up(self);
}

static void
write_drawer(HanoiKeeper *self, Drawer *drawer)
{
  g_autoptr(HanoiKept) kept = copy_worth_keeping(self, drawer);

  drawer->is_behind = FALSE;
  if (kept->records->len == 0 && !hanoi_kept_file_exists(drawer->file)) {
    settle(self, drawer, NULL);
    return;
  }

  g_autoptr(GTask) task = g_task_new(self, NULL, on_written, NULL);
  const Write write = {drawer->file, g_steal_pointer(&kept)};

  self->writing = drawer;
  g_task_set_task_data(task, g_memdup2(&write, sizeof write), free_write);
  hanoi_store_run_in_thread(task, write_in_thread);
}

static Drawer *
find_behind(HanoiKeeper *self)
{
  for (const GList *link = self->drawers.head; link; link = link->next)
    if (((Drawer *) link->data)->is_behind)
      return link->data;
  return NULL;
}

static void
catch_up(HanoiKeeper *self)
{
  while (!self->writing && find_behind(self))
    write_drawer(self, find_behind(self));
}

static void
on_changed(HanoiKeeper *self, HanoiGame *game)
{
  find_drawer(self, game)->is_behind = TRUE;
  catch_up(self);
}

/* Takes @file, which holds @kept. The drawer has a game of its own until it gets a window. */
static Drawer *
new_left_drawer(HanoiKeptFile *file, const HanoiKept *kept)
{
  Drawer *drawer = g_new(Drawer, 1);

  *drawer = (Drawer){.game = hanoi_game_new(), .file = file, .chosen = kept->chosen};
  for (guint i = 0; i < kept->records->len; i++)
    hanoi_game_add_previous(drawer->game, kept->records->pdata[i]);
  return drawer;
}

/* Closed windows follow the rule too. */
static void
on_remembered_changed(HanoiKeeper *self)
{
  g_autofree char *trouble = NULL;

  if (!hanoi_progress_is_remembered(self->progress))
    hanoi_keeper_find_left(self, &trouble);
  while (!g_queue_is_empty(&self->left)) {
    Drawer *drawer = g_queue_pop_head(&self->left);

    drawer->is_closed = TRUE;
    g_queue_push_tail(&self->drawers, drawer);
  }
  for (const GList *link = self->drawers.head; link; link = link->next)
    ((Drawer *) link->data)->is_behind = TRUE;
  catch_up(self);
}

static void
hanoi_keeper_finalize(GObject *object)
{
  HanoiKeeper *self = HANOI_KEEPER(object);

  g_queue_clear_full(&self->left, free_drawer);
  g_queue_clear_full(&self->drawers, free_drawer);
  g_object_unref(self->progress);

  G_OBJECT_CLASS(hanoi_keeper_parent_class)->finalize(object);
}

static void
hanoi_keeper_class_init(HanoiKeeperClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_keeper_finalize;
  failed_signal = g_signal_new("failed", HANOI_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, HANOI_TYPE_GAME, G_TYPE_ERROR);
}

static void
hanoi_keeper_init(HanoiKeeper *self)
{
}

HanoiKeeper *
hanoi_keeper_new(GSettings *settings)
{
  HanoiKeeper *self = g_object_new(HANOI_TYPE_KEEPER, NULL);

  self->progress = hanoi_progress_new(settings);
  g_signal_connect_object(settings, "changed::" HANOI_REMEMBER_KEY,
                          G_CALLBACK(on_remembered_changed), self, G_CONNECT_SWAPPED);
  return self;
}

HanoiProgress *
hanoi_keeper_get_progress(HanoiKeeper *self)
{
  return self->progress;
}

static char *
describe_trouble(guint n_files, const char *first_path, const char *first_cause)
{
  g_autofree char *path = g_filename_display_name(first_path);
  g_autofree char *first = g_strdup_printf(
      /* Translators: the first %s is a sentence that gives the cause, and the second a file's path.
       */
      _("%s It is left as it is, at “%s”. Move or delete it to end this message."), first_cause,
      path);

  if (n_files == 1)
    return g_steal_pointer(&first);
  /* Translators: %s is some sentences about one file. */
  return g_strdup_printf(ngettext("%s\n\n%u more file in that folder cannot be read either.",
                                  "%s\n\n%u more files in that folder cannot be read either.",
                                  n_files - 1),
                         first, n_files - 1);
}

guint
hanoi_keeper_find_left(HanoiKeeper *self, char **trouble)
{
  g_autoptr(GList) files = hanoi_kept_file_claim_all();
  g_autoptr(GError) first_error = NULL;
  g_autofree char *first_path = NULL;
  guint n_unreadable = 0;

  for (const GList *file = files; file; file = file->next) {
    const char *path = hanoi_kept_file_get_path(file->data);
    g_autoptr(HanoiKept) kept = hanoi_kept_read(path, first_error ? NULL : &first_error);

    if (kept) {
      g_queue_push_tail(&self->left, new_left_drawer(file->data, kept));
      continue;
    }
    if (n_unreadable++ == 0)
      first_path = g_strdup(path);
    hanoi_kept_file_free(file->data);
  }
  *trouble = first_error ? describe_trouble(n_unreadable, first_path, first_error->message) : NULL;
  return self->left.length;
}

void
hanoi_keeper_open(HanoiKeeper *self, HanoiStarter *starter)
{
  HanoiGame *game = hanoi_starter_get_game(starter);
  Drawer *drawer = g_queue_pop_head(&self->left);

  if (drawer) {
    g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(drawer->game);

    for (guint i = 0; i < records->len; i++)
      hanoi_game_add_previous(game, records->pdata[i]);
  } else {
    drawer = g_new0(Drawer, 1);
    drawer->file = hanoi_kept_file_new();
    drawer->chosen = hanoi_progress_get_last_puzzle(self->progress);
  }
  g_set_object(&drawer->game, game);
  g_queue_push_tail(&self->drawers, drawer);

  if (drawer->chosen.rules)
    hanoi_starter_start(starter, &drawer->chosen);
  else if (hanoi_game_get_previous(game))
    hanoi_starter_bring_back(starter);
  hanoi_progress_watch(self->progress, game);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

const HanoiRecord *
hanoi_keeper_find_unasked(HanoiKeeper *self, HanoiGame *game)
{
  g_autoptr(GPtrArray) records = hanoi_game_list_unfinished(game);

  if (hanoi_progress_is_remembered(self->progress))
    return NULL;
  for (guint i = 0; i < records->len; i++)
    if (is_long_and_unsaved(records->pdata[i]))
      return records->pdata[i];
  return NULL;
}

void
hanoi_keeper_flush(HanoiKeeper *self, HanoiGame *game, HanoiKeeperDone done, gpointer data)
{
  Drawer *drawer = find_drawer(self, game);

  drawer->done = done;
  drawer->done_data = data;
  on_changed(self, game);
}

void
hanoi_keeper_discard(HanoiKeeper *self, HanoiGame *game)
{
  find_drawer(self, game)->is_discarded = TRUE;
}

void
hanoi_keeper_close(HanoiKeeper *self, HanoiGame *game)
{
  g_signal_handlers_disconnect_by_data(game, self);
  find_drawer(self, game)->is_closed = TRUE;
  on_changed(self, game);
}
