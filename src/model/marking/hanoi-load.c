#include "hanoi-load.h"

#include <errno.h>
#include <unistd.h>

#define CHUNK_BYTES (1 << 16)

/* Like g_input_stream_read(). */
typedef gssize (*ReadFunc)(gpointer source, void *buffer, gsize size, GCancellable *cancellable,
                           GError **error);

static HanoiVerdict *
refuse_for(const GError *error)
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
check(ReadFunc read_some, gpointer source, const HanoiAssumptions *assumptions,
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
      return refuse_for(error);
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
hanoi_check_descriptor(int descriptor, const HanoiAssumptions *assumptions)
{
  return check(read_descriptor, &descriptor, assumptions, NULL);
}

static HanoiVerdict *
check_file(GFile *file, GCancellable *cancellable)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &error);

  if (!stream)
    return refuse_for(error);
  return check(read_stream, stream, NULL, cancellable);
}

static void
check_in_thread(GTask *task, gpointer source, gpointer input, GCancellable *cancellable)
{
  HanoiVerdict *verdict = G_IS_FILE(input) ? check_file(input, cancellable)
                                           : check(read_stream, input, NULL, cancellable);

  if (g_task_set_return_on_cancel(task, FALSE))
    g_task_return_pointer(task, verdict, (GDestroyNotify) hanoi_verdict_free);
  else
    hanoi_verdict_free(verdict);
}

static void
check_async(gpointer input, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

  /* Opening a pipe that nobody writes to cannot be interrupted. */
  g_task_set_return_on_cancel(task, TRUE);
  g_task_set_task_data(task, g_object_ref(input), g_object_unref);
  g_task_run_in_thread(task, check_in_thread);
}

void
hanoi_check_file_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_return_if_fail(G_IS_FILE(file));

  check_async(file, cancellable, callback, data);
}

void
hanoi_check_stream_async(GInputStream *stream, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail(G_IS_INPUT_STREAM(stream));

  check_async(stream, cancellable, callback, data);
}

HanoiVerdict *
hanoi_check_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
