#include "hanoi-class.h"

#include <glib/gi18n.h>

#include "hanoi-file-kind.h"
#include "hanoi-load.h"
#include "hanoi-short-names.h"

/* What Moodle and Canvas put before the name of each file. A name that fits by chance would merge
 * two students, and one without a list would be lost. So Canvas's numbers need three digits, which
 * lab_4_12345_ann.py lacks, and a folder never counts as Canvas's, since it makes none. */
#define MOODLE_PREFIX "(?<owner>(?<name>.+)_\\d+)_assignsubmission_[a-z]+"
#define CANVAS_PREFIX                                                                              \
  "(?<owner>(?<name>[^_]+)_(?:LATE_|late_)?\\d{3,})_(?:\\d{3,}(?=_)|(?=(?:text|link)\\.html$))"

/* Whose an entry of the class's folder is. */
typedef struct {
  char *owner;  /* the same for all entries of one student */
  char *name;   /* NULL for a plain file */
  gsize length; /* of the part of the entry's name that says so */
} Label;

static void
label_clear(Label *label)
{
  g_free(label->owner);
  g_free(label->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Label, label_clear)

static const GRegex *
get_prefixes(HanoiEntryType type)
{
  const GRegexCompileFlags flags = G_REGEX_RAW | G_REGEX_DUPNAMES;
  static GRegex *of_files;
  static GRegex *of_folders;

  if (g_once_init_enter(&of_files)) {
    of_folders = g_regex_new("^" MOODLE_PREFIX, flags, 0, NULL);
    g_once_init_leave(&of_files,
                      g_regex_new("^(?:" MOODLE_PREFIX "|" CANVAS_PREFIX ")", flags, 0, NULL));
  }
  return type == HANOI_ENTRY_FOLDER ? of_folders : of_files;
}

static Label
read_label(const HanoiEntry *entry)
{
  g_autofree char *name = g_path_get_basename(entry->path);
  g_autoptr(GMatchInfo) match = NULL;
  const char *dot = strrchr(name, '.');
  int end = 0;

  if (g_regex_match(get_prefixes(entry->type), name, 0, &match) &&
      g_match_info_fetch_pos(match, 0, NULL, &end))
    return (Label){g_match_info_fetch_named(match, "owner"),
                   g_match_info_fetch_named(match, "name"), end};
  if (entry->type == HANOI_ENTRY_FOLDER)
    return (Label){g_strdup(name), g_strdup(name), strlen(name)};
  return (Label){dot ? g_strndup(name, dot - name) : g_strdup(name), NULL, 0};
}

static GPtrArray *
new_students(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_student_free);
}

/* Two students called Ann Lee become "Ann Lee_17" and "Ann Lee_52". */
static void
tell_namesakes_apart(GPtrArray *students)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < students->len; i++) {
    const HanoiStudent *student = students->pdata[i];

    if (student->name && !g_hash_table_add(seen, g_strdup(student->name)))
      g_hash_table_add(shared, g_strdup(student->name));
  }
  for (guint i = 0; i < students->len; i++) {
    HanoiStudent *student = students->pdata[i];

    if (student->name && g_hash_table_contains(shared, student->name)) {
      g_auto(Label) label = read_label(student->entries->pdata[0]);

      g_free(student->name);
      student->name = g_steal_pointer(&label.owner);
    }
  }
}

/* Sorting has brought each student's entries together. */
static GPtrArray *
group_by_owner(const GPtrArray *entries)
{
  GPtrArray *students = new_students();
  HanoiStudent *student = NULL;
  g_autofree char *owner = NULL;

  for (guint i = 0; i < entries->len; i++) {
    const HanoiEntry *entry = entries->pdata[i];
    const char *slash = strrchr(entry->path, G_DIR_SEPARATOR);
    g_auto(Label) label = read_label(entry);
    HanoiEntry *copy = hanoi_entry_new(entry->file, entry->path, entry->type);

    if (!student || !g_str_equal(label.owner, owner)) {
      student = hanoi_student_new();
      student->name = g_steal_pointer(&label.name);
      g_ptr_array_add(students, student);
      g_free(owner);
      owner = g_steal_pointer(&label.owner);
    }
    copy->n_owner_bytes = (slash ? slash + 1 - entry->path : 0) + label.length;
    g_ptr_array_add(student->entries, copy);
  }
  tell_namesakes_apart(students);
  return students;
}

static gboolean
are_named_students(const GPtrArray *students)
{
  for (guint i = 0; i < students->len; i++)
    if (!((HanoiStudent *) students->pdata[i])->name)
      return FALSE;
  return students->len > 1;
}

static gboolean
is_one_folder(const GPtrArray *entries)
{
  return entries->len == 1 && ((HanoiEntry *) entries->pdata[0])->type == HANOI_ENTRY_FOLDER;
}

/* Unpacking a download often puts the class into one more folder, which is then no student. */
static GPtrArray *
find_students(GFile *folder, const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) entries = hanoi_folder_list(folder, path, cancellable, error);

  if (!entries)
    return NULL;
  if (is_one_folder(entries)) {
    const HanoiEntry *only = entries->pdata[0];
    g_autoptr(GPtrArray) inner = find_students(only->file, only->path, cancellable, NULL);

    if (inner && are_named_students(inner))
      return g_steal_pointer(&inner);
  }
  return group_by_owner(entries);
}

/* Takes @answer over. */
static void
add_single_row(GPtrArray *students, HanoiAnswer *answer)
{
  g_ptr_array_add(students, hanoi_student_new_for_answer(answer));
  g_object_unref(answer);
}

GPtrArray *
hanoi_class_find_in_folder(GFile *folder, const char *path, GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) found = find_students(folder, path, cancellable, &error);

  if (found && found->len > 0)
    return g_steal_pointer(&found);
  if (found)
    /* Translators: this follows "It could not be read:". */
    g_set_error_literal(&error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The folder holds no files"));

  GPtrArray *students = new_students();

  add_single_row(students, hanoi_answer_new_refused(path, hanoi_load_refuse(error)));
  return students;
}

static GPtrArray *
list_chosen(GPtrArray *files, GCancellable *cancellable)
{
  g_auto(GStrv) names = hanoi_short_names_new(files);
  GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_entry_free);

  for (guint i = 0; i < files->len; i++) {
    const gboolean is_folder = g_file_query_file_type(files->pdata[i], G_FILE_QUERY_INFO_NONE,
                                                      cancellable) == G_FILE_TYPE_DIRECTORY;

    if (hanoi_file_kind_from_name(names[i]) != HANOI_FILE_LITTER)
      g_ptr_array_add(entries, hanoi_entry_new(files->pdata[i], names[i],
                                               is_folder ? HANOI_ENTRY_FOLDER : HANOI_ENTRY_FILE));
  }
  hanoi_folder_sort(entries);
  return entries;
}

GPtrArray *
hanoi_class_find(GPtrArray *files, GCancellable *cancellable)
{
  GPtrArray *students =
      files->len == 1 ? find_students(files->pdata[0], "", cancellable, NULL) : NULL;

  if (students)
    return students;

  g_autoptr(GPtrArray) entries = list_chosen(files, cancellable);

  students = new_students();
  for (guint i = 0; i < entries->len; i++) {
    const HanoiEntry *entry = entries->pdata[i];

    if (entry->type == HANOI_ENTRY_FOLDER)
      g_ptr_array_extend_and_steal(
          students, hanoi_class_find_in_folder(entry->file, entry->path, cancellable));
    else
      add_single_row(students, hanoi_answer_new_for_file(entry->path, entry->file));
  }
  return students;
}
