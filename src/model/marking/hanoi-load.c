#include "hanoi-load.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define CHUNK_BYTES (1 << 16)

/* Like g_input_stream_read(). */
typedef gssize (*ReadFunc)(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                           GError **error);

HanoiVerdict *
hanoi_load_refuse(const GError *error)
{
  static const struct {
    GIOErrorEnum code;
    int number;
  } common[] = {{G_IO_ERROR_NOT_FOUND, ENOENT}, {G_IO_ERROR_PERMISSION_DENIED, EACCES}};

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return hanoi_verdict_new_unreadable(HANOI_PROBLEM_FOLDER, NULL);

  /* GIO's own words repeat the whole path. */
  for (gsize i = 0; i < G_N_ELEMENTS(common); i++)
    if (g_error_matches(error, G_IO_ERROR, (int) common[i].code))
      return hanoi_verdict_new_unreadable(HANOI_PROBLEM_INPUT, g_strerror(common[i].number));
  return hanoi_verdict_new_unreadable(HANOI_PROBLEM_INPUT, error->message);
}

static HanoiVerdict *
load(ReadFunc read_some, gpointer source, const HanoiAssumptions *assumptions,
     GCancellable *cancellable)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_autoptr(GError) error = NULL;
  gsize length = 0;
  gssize n_read = 0;

  do {
    g_byte_array_set_size(bytes, length + CHUNK_BYTES);
    n_read = read_some(source, bytes->data + length, CHUNK_BYTES, cancellable, &error);
    if (n_read < 0)
      return hanoi_load_refuse(error);
    length += n_read;
  } while (n_read > 0 && length <= HANOI_MAX_LIST_BYTES);

  return hanoi_verdict_new((const char *) bytes->data, length, assumptions);
}

static gssize
read_stream(gpointer source, void *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  return g_input_stream_read(source, buffer, size, cancellable, error);
}

static gssize
read_descriptor(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                GError **error)
{
  gssize n_read = 0;

  do
    n_read = read(*(int *) source, buffer, size);
  while (n_read < 0 && errno == EINTR);

  if (n_read < 0) {
    const int number = errno;

    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
  }
  return n_read;
}

HanoiVerdict *
hanoi_load_descriptor(int descriptor, const HanoiAssumptions *assumptions)
{
  return load(read_descriptor, &descriptor, assumptions, NULL);
}

static HanoiVerdict *
load_file(GFile *file, const HanoiAssumptions *assumptions, GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &error);

  if (!stream)
    return hanoi_load_refuse(error);
  return load(read_stream, stream, assumptions, cancellable);
}

HanoiVerdict *
hanoi_load_ordinary_file(GFile *file, const HanoiAssumptions *assumptions,
                         GCancellable *cancellable)
{
  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_SPECIAL)
    /* Translators: this follows "It could not be read:", for a pipe or a device. */
    return hanoi_verdict_new_unreadable(HANOI_PROBLEM_INPUT, _("Not an ordinary file"));
  return load_file(file, assumptions, cancellable);
}

static void
load_in_thread(GTask *task, gpointer source, gpointer input, GCancellable *cancellable)
{
  HanoiVerdict *verdict = G_IS_FILE(input) ? load_file(input, NULL, cancellable)
                                           : load(read_stream, input, NULL, cancellable);

  if (g_task_set_return_on_cancel(task, FALSE))
    g_task_return_pointer(task, verdict, (GDestroyNotify) hanoi_verdict_unref);
  else
    hanoi_verdict_unref(verdict);
}

static void
load_async(gpointer input, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

  /* Opening a pipe that nobody writes to cannot be interrupted. */
  g_task_set_return_on_cancel(task, TRUE);
  g_task_set_task_data(task, g_object_ref(input), g_object_unref);
  g_task_run_in_thread(task, load_in_thread);
}

void
hanoi_load_file_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer data)
{
  g_return_if_fail(G_IS_FILE(file));

  load_async(file, cancellable, callback, data);
}

void
hanoi_load_stream_async(GInputStream *stream, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail(G_IS_INPUT_STREAM(stream));

  load_async(stream, cancellable, callback, data);
}

HanoiVerdict *
hanoi_load_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
