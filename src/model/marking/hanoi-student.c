#include "hanoi-student.h"

#include "hanoi-file-kind.h"
#include "hanoi-load.h"

/* Of a student without a list, so many files are named. */
#define MOST_NAMED_FILES 4

/* One look through a student's files. */
typedef struct {
  const HanoiAssumptions *task;
  GCancellable *cancellable;
  GPtrArray *read;        /* HanoiAnswer, checked: every file that might have been a list */
  GHashTable *listed;     /* those of them that make a row whatever they hold */
  HanoiAnswer *archive;   /* the first, not checked */
  GPtrArray *first_names; /* of the first few files of any kind */
} Search;

HanoiStudent *
hanoi_student_new(void)
{
  HanoiStudent *self = g_new0(HanoiStudent, 1);

  self->entries = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_entry_free);
  return self;
}

HanoiStudent *
hanoi_student_new_for_answer(HanoiAnswer *answer)
{
  HanoiStudent *self = hanoi_student_new();

  self->only = hanoi_answer_copy(answer);
  return self;
}

void
hanoi_student_free(HanoiStudent *self)
{
  g_free(self->name);
  g_ptr_array_unref(self->entries);
  g_clear_object(&self->only);
  g_free(self);
}

static void
search_clear(Search *search)
{
  g_ptr_array_unref(search->read);
  g_hash_table_unref(search->listed);
  g_clear_object(&search->archive);
  g_ptr_array_unref(search->first_names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

/* A crash or a garbled move shows that a file was meant as a list. */
static gboolean
is_meant_as_list(HanoiAnswer *answer)
{
  switch (hanoi_answer_get_verdict(answer)->problem.kind) {
  case HANOI_PROBLEM_BINARY:
  case HANOI_PROBLEM_EMPTY:
  case HANOI_PROBLEM_NO_MATCH:
  case HANOI_PROBLEM_NO_MOVES:
  case HANOI_PROBLEM_RICH_TEXT:
  case HANOI_PROBLEM_SOURCE_CODE:
  case HANOI_PROBLEM_TOO_VARIED:
    return FALSE;
  default:
    return TRUE;
  }
}

/* Takes @answer over. One that lies loose in the class's folder always makes a row. */
static void
read_answer(Search *search, HanoiAnswer *answer, gboolean is_loose)
{
  hanoi_answer_check(answer, search->task, search->cancellable);
  g_ptr_array_add(search->read, answer);
  if (is_loose || is_meant_as_list(answer))
    g_hash_table_add(search->listed, answer);
}

static HanoiAnswer *
new_answer(const HanoiEntry *entry)
{
  if (entry->type == HANOI_ENTRY_LINK_TO_FOLDER)
    return hanoi_answer_new_refused(entry->path,
                                    hanoi_verdict_new_unreadable(HANOI_PROBLEM_FOLDER_LINK, NULL));
  return hanoi_answer_new_for_file(entry->path, entry->file);
}

/* "class/ann/src/out.txt" becomes "src/out.txt", and "class/bo_341_208_out.txt" "out.txt". */
static const char *
drop_owner(const char *path, const HanoiEntry *entry)
{
  const char *rest = path + entry->n_owner_bytes;

  return rest + strspn(rest, "/_");
}

static void
visit_file(Search *search, const HanoiEntry *entry, gboolean is_loose)
{
  const char *name = drop_owner(entry->path, entry);
  const HanoiFileKind kind = hanoi_file_kind_from_name(name);

  if (entry->type == HANOI_ENTRY_FILE && search->first_names->len <= MOST_NAMED_FILES)
    g_ptr_array_add(search->first_names, g_path_get_basename(name));
  if (kind == HANOI_FILE_ARCHIVE && !search->archive)
    search->archive = new_answer(entry);
  if (kind == HANOI_FILE_ONLINE_TEXT)
    read_answer(search, new_answer(entry), FALSE);
  if (kind == HANOI_FILE_MAYBE_LIST && (is_loose || entry->type == HANOI_ENTRY_FILE))
    read_answer(search, new_answer(entry), is_loose);
}

/* @depth is the number of folders between the class's and @entry. */
static void
visit(Search *search, const HanoiEntry *entry, guint depth)
{
  const gboolean is_searched =
      entry->type == HANOI_ENTRY_FOLDER && depth < HANOI_MAX_FOLDER_DEPTH &&
      (depth == 0 || hanoi_file_kind_from_name(entry->path) != HANOI_FILE_OTHER_WORK);

  if (!is_searched) {
    visit_file(search, entry, depth == 0);
    return;
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) entries =
      hanoi_folder_list(entry->file, entry->path, search->cancellable, &error);

  if (!entries)
    read_answer(search, hanoi_answer_new_refused(entry->path, hanoi_load_refuse(error)), FALSE);
  for (guint i = 0; entries && i < entries->len; i++)
    visit(search, entries->pdata[i], depth + 1);
}

static char *
drop_digits(const char *path)
{
  GString *rest = g_string_new(NULL);

  for (const char *p = path; *p; p++)
    if (!g_ascii_isdigit(*p))
      g_string_append_c(rest, *p);
  return g_string_free(rest, FALSE);
}

/* A run that printed nothing must not hide behind those that went well, so "out-4.txt" makes a row
 * if "out-3.txt" does. */
static GPtrArray *
pick_lists(const Search *search)
{
  g_autoptr(GHashTable) series = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < search->read->len; i++)
    if (g_hash_table_contains(search->listed, search->read->pdata[i]))
      g_hash_table_add(series, drop_digits(hanoi_answer_get_path(search->read->pdata[i])));
  for (guint i = 0; i < search->read->len; i++) {
    g_autofree char *key = drop_digits(hanoi_answer_get_path(search->read->pdata[i]));

    if (g_hash_table_contains(series, key))
      g_ptr_array_add(rows, g_object_ref(search->read->pdata[i]));
  }
  return rows;
}

static HanoiVerdict *
refuse_without_list(const GPtrArray *names)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *name = hanoi_text_printable(names->pdata[i], 60);

    g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", i < MOST_NAMED_FILES ? name : "…");
  }
  return hanoi_verdict_new_unreadable(HANOI_PROBLEM_NO_LIST, names->len > 0 ? text->str : NULL);
}

/* A compiled program is no text, but an "output.txt" with a stray byte in it is. */
static gboolean
is_meant_as_text(HanoiAnswer *answer)
{
  return hanoi_answer_get_verdict(answer)->problem.kind != HANOI_PROBLEM_BINARY ||
         g_str_has_suffix(hanoi_answer_get_path(answer), ".txt");
}

/* NULL unless exactly one text was read. That is likely the output, so the row should show it. */
static HanoiAnswer *
find_only_text(const Search *search)
{
  HanoiAnswer *found = NULL;
  guint n_texts = 0;

  for (guint i = 0; i < search->read->len; i++) {
    if (is_meant_as_text(search->read->pdata[i])) {
      found = search->read->pdata[i];
      n_texts++;
    }
  }
  return n_texts == 1 ? found : NULL;
}

/* The one row of a student without a list. */
static HanoiAnswer *
account_for_no_list(const HanoiStudent *self, const Search *search)
{
  const HanoiEntry *first = self->entries->pdata[0];
  HanoiAnswer *answer = find_only_text(search);

  if (search->archive)
    answer = g_object_ref(search->archive);
  else if (answer)
    return g_object_ref(answer);
  else
    answer = hanoi_answer_new_refused(first->path, refuse_without_list(search->first_names));
  hanoi_answer_check(answer, search->task, search->cancellable);
  return answer;
}

static void
put_under_name(const HanoiStudent *self, HanoiAnswer *answer)
{
  const char *path = hanoi_answer_get_path(answer);
  const char *rest = "";

  for (guint i = 0; i < self->entries->len; i++) {
    const HanoiEntry *entry = self->entries->pdata[i];

    if (g_str_has_prefix(path, entry->path))
      rest = drop_owner(path, entry);
  }
  if (hanoi_answer_get_verdict(answer)->problem.kind == HANOI_PROBLEM_NO_LIST)
    rest = "";
  hanoi_answer_set_titles(answer, self->name, rest);
}

static gboolean
is_one_file(const GPtrArray *entries)
{
  return entries->len == 1 && ((HanoiEntry *) entries->pdata[0])->type != HANOI_ENTRY_FOLDER;
}

GPtrArray *
hanoi_student_check(const HanoiStudent *self, const HanoiAssumptions *task,
                    GCancellable *cancellable)
{
  g_auto(Search) search = {.task = task,
                           .cancellable = cancellable,
                           .read = g_ptr_array_new_with_free_func(g_object_unref),
                           .listed = g_hash_table_new(NULL, NULL),
                           .first_names = g_ptr_array_new_with_free_func(g_free)};

  if (self->only)
    read_answer(&search, hanoi_answer_copy(self->only), TRUE);
  else if (is_one_file(self->entries))
    read_answer(&search, new_answer(self->entries->pdata[0]), TRUE);
  else
    for (guint i = 0; i < self->entries->len; i++)
      visit(&search, self->entries->pdata[i], 0);

  GPtrArray *rows = pick_lists(&search);

  if (rows->len == 0)
    g_ptr_array_add(rows, account_for_no_list(self, &search));
  for (guint i = 0; self->name && i < rows->len; i++)
    put_under_name(self, rows->pdata[i]);
  return rows;
}
