#include "hanoi-progress.h"

#define MARKS_KEY "solved-puzzles"
#define LAST_PUZZLE_KEY "last-puzzle"

struct _HanoiProgress {
  GObject parent_instance;

  GSettings *settings;
  GHashTable *marks; /* a HanoiMark for an entry's key */
  char *last_puzzle; /* NULL until one is chosen */
};

G_DEFINE_FINAL_TYPE(HanoiProgress, hanoi_progress, G_TYPE_OBJECT)

static guint changed_signal;

static HanoiMark
get_mark(HanoiProgress *self, const char *key)
{
  return GPOINTER_TO_UINT(g_hash_table_lookup(self->marks, key));
}

static void
improve_mark(HanoiProgress *self, const char *key, gboolean is_perfect)
{
  const HanoiMark mark = is_perfect ? HANOI_MARK_PERFECT : HANOI_MARK_SOLVED;

  if (mark > get_mark(self, key)) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    g_hash_table_insert(self->marks, g_strdup(key), GUINT_TO_POINTER(mark));
    g_signal_emit(self, changed_signal, 0);
  }
}

static void
load_marks(HanoiProgress *self)
{
  g_autoptr(GVariantIter) stored = NULL;
  const char *key = NULL;
  gboolean is_perfect = FALSE;

  g_settings_get(self->settings, MARKS_KEY, "a{sb}", &stored);
  while (g_variant_iter_next(stored, "{&sb}", &key, &is_perfect))
    improve_mark(self, key, is_perfect);
}

/* Another login may have added marks meanwhile. */
static void
store_marks(HanoiProgress *self)
{
  GVariantBuilder marks = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{sb}"));

  load_marks(self);

  g_autoptr(GList) keys = g_hash_table_get_keys(self->marks);

  for (const GList *key = keys; key; key = key->next)
    g_variant_builder_add(&marks, "{sb}", key->data,
                          get_mark(self, key->data) == HANOI_MARK_PERFECT);
  g_settings_set_value(self->settings, MARKS_KEY, g_variant_builder_end(&marks));
}

/* A reset would write to the settings even if there is nothing to forget. */
static void
forget(HanoiProgress *self, const char *key)
{
  g_autoptr(GVariant) value = g_settings_get_user_value(self->settings, key);

  if (value)
    g_settings_reset(self->settings, key);
}

static void
forget_all(HanoiProgress *self)
{
  forget(self, MARKS_KEY);
  forget(self, LAST_PUZZLE_KEY);
}

static void
on_remembered_changed(HanoiProgress *self)
{
  if (!hanoi_progress_is_remembered(self)) {
    forget_all(self);
    return;
  }
  store_marks(self);
  if (self->last_puzzle)
    g_settings_set_string(self->settings, LAST_PUZZLE_KEY, self->last_puzzle);
}

static void
on_reset(HanoiProgress *self, HanoiGame *game)
{
  g_free(self->last_puzzle);
  self->last_puzzle = hanoi_puzzle_to_string(hanoi_game_get_puzzle(game));
  if (hanoi_progress_is_remembered(self))
    g_settings_set_string(self->settings, LAST_PUZZLE_KEY, self->last_puzzle);
}

/* Only a move earns a mark, and opening a finished game does not. */
static void
on_moved(HanoiProgress *self, const HanoiMove *move, HanoiGame *game)
{
  const HanoiBookEntry *entry =
      hanoi_game_get_finished(game) ? hanoi_book_find(hanoi_game_get_puzzle(game)) : NULL;

  if (!entry)
    return;
  improve_mark(self, entry->key, hanoi_game_get_moves(game) == hanoi_game_get_minimum(game));
  if (hanoi_progress_is_remembered(self))
    store_marks(self);
}

static void
hanoi_progress_finalize(GObject *object)
{
  HanoiProgress *self = HANOI_PROGRESS(object);

  g_object_unref(self->settings);
  g_hash_table_unref(self->marks);
  g_free(self->last_puzzle);

  G_OBJECT_CLASS(hanoi_progress_parent_class)->finalize(object);
}

static void
hanoi_progress_class_init(HanoiProgressClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_progress_finalize;
  changed_signal = g_signal_new("changed", HANOI_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
hanoi_progress_init(HanoiProgress *self)
{
  self->marks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

HanoiProgress *
hanoi_progress_new(GSettings *settings)
{
  HanoiProgress *self = g_object_new(HANOI_TYPE_PROGRESS, NULL);

  self->settings = g_object_ref(settings);
  g_signal_connect_object(settings, "changed::" HANOI_REMEMBER_KEY,
                          G_CALLBACK(on_remembered_changed), self, G_CONNECT_SWAPPED);
  if (hanoi_progress_is_remembered(self))
    load_marks(self);
  else
    forget_all(self);
  return self;
}

gboolean
hanoi_progress_is_remembered(HanoiProgress *self)
{
  return g_settings_get_boolean(self->settings, HANOI_REMEMBER_KEY);
}

void
hanoi_progress_watch(HanoiProgress *self, HanoiGame *game)
{
  g_signal_connect_object(game, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
}

HanoiMark
hanoi_progress_get_mark(HanoiProgress *self, const HanoiBookEntry *entry)
{
  return get_mark(self, entry->key);
}

HanoiPuzzle
hanoi_progress_get_last_puzzle(HanoiProgress *self)
{
  g_autofree char *text = g_settings_get_string(self->settings, LAST_PUZZLE_KEY);
  HanoiPuzzle puzzle;

  if (*text && hanoi_puzzle_parse(text, &puzzle, NULL) &&
      hanoi_puzzle_check_playable(&puzzle, HANOI_MAX_GAME_DISCS, NULL))
    return puzzle;
  return (HanoiPuzzle){0};
}
