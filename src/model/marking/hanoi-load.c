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

HanoiVerdict *
hanoi_load_judge(GBytes *bytes, const HanoiAssumptions *task)
{
  const gsize length = g_bytes_get_size(bytes);

  return hanoi_verdict_new(length > 0 ? g_bytes_get_data(bytes, NULL) : "", length, task);
}

static GBytes *
load(ReadFunc read_some, gpointer source, GCancellable *cancellable, GError **error)
{
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  gsize length = 0;
  gssize n_read = 0;

  do {
    g_byte_array_set_size(bytes, length + CHUNK_BYTES);
    n_read = read_some(source, bytes->data + length, CHUNK_BYTES, cancellable, error);
    if (n_read < 0)
      return NULL;
    length += n_read;
  } while (n_read > 0 && length <= HANOI_MAX_LIST_BYTES);

  return g_byte_array_free_to_bytes(g_byte_array_set_size(g_steal_pointer(&bytes), length));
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

GBytes *
hanoi_load_descriptor(int descriptor, GError **error)
{
  return load(read_descriptor, &descriptor, NULL, error);
}

static GBytes *
load_file(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);

  return stream ? load(read_stream, stream, cancellable, error) : NULL;
}

GBytes *
hanoi_load_ordinary_file(GFile *file, GCancellable *cancellable, GError **error)
{
  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_SPECIAL)
    return load_file(file, cancellable, error);

  /* Translators: this follows "It could not be read:", for a pipe or a device. */
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("Not an ordinary file"));
  return NULL;
}

typedef struct {
  gpointer input; /* a GFile or a GInputStream */
  GBytes *bytes;
} Job;

static void
job_free(gpointer data)
{
  Job *job = data;

  g_object_unref(job->input);
  g_clear_pointer(&job->bytes, g_bytes_unref);
  g_free(job);
}

static void
load_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr(GError) error = NULL;

  job->bytes = G_IS_FILE(job->input) ? load_file(job->input, cancellable, &error)
                                     : load(read_stream, job->input, cancellable, &error);

  HanoiVerdict *verdict =
      job->bytes ? hanoi_load_judge(job->bytes, NULL) : hanoi_load_refuse(error);

  if (g_task_set_return_on_cancel(task, FALSE))
    g_task_return_pointer(task, verdict, (GDestroyNotify) hanoi_verdict_unref);
  else
    hanoi_verdict_unref(verdict);
}

static void
load_async(gpointer input, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  Job *job = g_new0(Job, 1);

  job->input = g_object_ref(input);
  g_task_set_task_data(task, job, job_free);

  /* Opening a pipe that nobody writes to cannot be interrupted. */
  g_task_set_return_on_cancel(task, TRUE);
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

GBytes *
hanoi_load_get_bytes(GAsyncResult *result)
{
  const Job *job = g_task_get_task_data(G_TASK(result));

  return job->bytes;
}
