#include "hanoi-answer.h"

#include "hanoi-cause.h"
#include "hanoi-file-kind.h"
#include "hanoi-load.h"

struct _HanoiAnswer {
  GObject parent_instance;

  char *path;
  char *name;
  char *title;
  char *subtitle;

  /* One of these. */
  GFile *file;
  GBytes *bytes;
  HanoiVerdict *refusal;

  HanoiAssumptions task; /* holds a reference to its patterns, and has no solvers */
  HanoiVerdict *verdict;
  GArray *causes;
};

G_DEFINE_FINAL_TYPE(HanoiAnswer, hanoi_answer, G_TYPE_OBJECT)

static void
hanoi_answer_finalize(GObject *object)
{
  HanoiAnswer *self = HANOI_ANSWER(object);

  g_free(self->path);
  g_free(self->name);
  g_free(self->title);
  g_free(self->subtitle);
  g_clear_object(&self->file);
  g_clear_pointer(&self->bytes, g_bytes_unref);
  g_clear_pointer(&self->refusal, hanoi_verdict_unref);
  g_clear_pointer(&self->task.patterns, g_ptr_array_unref);
  g_clear_pointer(&self->verdict, hanoi_verdict_unref);
  g_clear_pointer(&self->causes, g_array_unref);

  G_OBJECT_CLASS(hanoi_answer_parent_class)->finalize(object);
}

static void
hanoi_answer_class_init(HanoiAnswerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_answer_finalize;
}

static void
hanoi_answer_init(HanoiAnswer *self)
{
}

static HanoiAnswer *
new_answer(const char *path)
{
  HanoiAnswer *self = g_object_new(HANOI_TYPE_ANSWER, NULL);

  self->path = g_strdup(path);
  self->name = hanoi_text_printable(path, G_MAXUINT);
  hanoi_answer_set_titles(self, path, "");
  return self;
}

HanoiAnswer *
hanoi_answer_new_for_file(const char *path, GFile *file)
{
  HanoiAnswer *self = new_answer(path);

  self->file = g_object_ref(file);
  return self;
}

HanoiAnswer *
hanoi_answer_new_for_bytes(const char *path, GBytes *bytes)
{
  HanoiAnswer *self = new_answer(path);

  self->bytes = g_bytes_ref(bytes);
  return self;
}

HanoiAnswer *
hanoi_answer_new_refused(const char *path, HanoiVerdict *refusal)
{
  HanoiAnswer *self = new_answer(path);

  self->refusal = refusal;
  return self;
}

HanoiAnswer *
hanoi_answer_copy(HanoiAnswer *self)
{
  if (self->file)
    return hanoi_answer_new_for_file(self->path, self->file);
  if (self->bytes)
    return hanoi_answer_new_for_bytes(self->path, self->bytes);
  return hanoi_answer_new_refused(self->path, hanoi_verdict_ref(self->refusal));
}

const char *
hanoi_answer_get_path(HanoiAnswer *self)
{
  return self->path;
}

const char *
hanoi_answer_get_name(HanoiAnswer *self)
{
  return self->name;
}

const char *
hanoi_answer_get_title(HanoiAnswer *self)
{
  return self->title;
}

const char *
hanoi_answer_get_subtitle(HanoiAnswer *self)
{
  return self->subtitle;
}

void
hanoi_answer_set_titles(HanoiAnswer *self, const char *title, const char *subtitle)
{
  g_free(self->title);
  g_free(self->subtitle);
  self->title = hanoi_text_printable(title, G_MAXUINT);
  self->subtitle = hanoi_text_printable(subtitle, G_MAXUINT);
}

/* NULL, and then a new @refusal, if there is no text. */
static GBytes *
read_text(HanoiAnswer *self, GCancellable *cancellable, HanoiVerdict **refusal)
{
  g_autoptr(GError) error = NULL;

  if (self->bytes)
    return g_bytes_ref(self->bytes);
  if (self->refusal) {
    *refusal = hanoi_verdict_ref(self->refusal);
    return NULL;
  }

  GBytes *bytes = hanoi_load_ordinary_file(self->file, cancellable, &error);

  if (!bytes)
    *refusal = hanoi_load_refuse(error);
  return bytes;
}

/* Takes @verdict over. Only its name tells an archive from a Word document, which is a zip too. */
static HanoiVerdict *
recognize_archive(HanoiAnswer *self, HanoiVerdict *verdict)
{
  const HanoiProblemKind problem = verdict->problem.kind;

  if ((problem != HANOI_PROBLEM_BINARY && problem != HANOI_PROBLEM_TOO_LARGE) ||
      hanoi_file_kind_from_name(self->path) != HANOI_FILE_ARCHIVE)
    return verdict;
  hanoi_verdict_unref(verdict);
  return hanoi_verdict_new_unreadable(HANOI_PROBLEM_ARCHIVE, NULL);
}

static guint64
count_positions(const HanoiSolver *solver)
{
  const HanoiPosition *goal = &hanoi_solver_get_puzzle(solver)->goal;
  guint64 n_positions = 1;

  for (guint disc = 0; disc < goal->n_discs; disc++)
    n_positions *= goal->n_pegs;
  return n_positions;
}

/* A class shares its searches, but saved games may each bring another goal. So the newest are kept,
 * as long as together they are no larger than the largest single search. */
static void
forget_old_searches(GPtrArray *solvers)
{
  guint64 n_positions = 0;
  guint n_old = solvers->len;

  for (; n_old > 0; n_old--) {
    n_positions += count_positions(solvers->pdata[n_old - 1]);
    if (n_positions > HANOI_MAX_SEARCH_POSITIONS)
      break;
  }
  g_ptr_array_remove_range(solvers, 0, n_old);
}

void
hanoi_answer_check(HanoiAnswer *self, const HanoiAssumptions *task, GCancellable *cancellable)
{
  HanoiVerdict *refusal = NULL;
  g_autoptr(GBytes) bytes = read_text(self, cancellable, &refusal);

  hanoi_answer_take_verdict(self, refusal ? refusal : hanoi_load_judge(bytes, task));
  g_clear_pointer(&self->verdict->solver, hanoi_solver_unref);
  if (!task)
    return;

  self->task = *task;
  self->task.solvers = NULL;
  if (task->patterns)
    g_ptr_array_ref(task->patterns);
  if (task->solvers)
    forget_old_searches(task->solvers);
}

void
hanoi_answer_take_verdict(HanoiAnswer *self, HanoiVerdict *verdict)
{
  g_return_if_fail(!self->verdict);

  self->verdict = recognize_archive(self, verdict);
  self->causes = hanoi_cause_find(self->verdict);
}

const HanoiVerdict *
hanoi_answer_get_verdict(HanoiAnswer *self)
{
  return self->verdict;
}

const GArray *
hanoi_answer_get_causes(HanoiAnswer *self)
{
  return self->causes;
}

HanoiVerdict *
hanoi_answer_fetch(HanoiAnswer *self, GPtrArray *solvers, GCancellable *cancellable,
                   HanoiTranscript **transcript)
{
  HanoiVerdict *refusal = NULL;
  g_autoptr(GBytes) bytes = read_text(self, cancellable, &refusal);
  HanoiAssumptions task = self->task;

  task.solvers = solvers;
  *transcript = bytes ? hanoi_transcript_new(bytes, &task) : NULL;
  if (!bytes)
    return refusal;
  return recognize_archive(self, hanoi_verdict_ref(hanoi_transcript_get_verdict(*transcript)));
}

static void
fetch_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  HanoiTranscript *transcript = NULL;
  HanoiVerdict *verdict = hanoi_answer_fetch(self, NULL, cancellable, &transcript);

  if (transcript)
    g_task_set_task_data(task, transcript, (GDestroyNotify) hanoi_transcript_unref);
  g_task_return_pointer(task, verdict, (GDestroyNotify) hanoi_verdict_unref);
}

void
hanoi_answer_fetch_async(HanoiAnswer *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, data);

  g_task_run_in_thread(task, fetch_in_thread);
}

HanoiVerdict *
hanoi_answer_fetch_finish(GAsyncResult *result, HanoiTranscript **transcript)
{
  HanoiVerdict *verdict = g_task_propagate_pointer(G_TASK(result), NULL);
  HanoiTranscript *fetched = g_task_get_task_data(G_TASK(result));

  *transcript = verdict && fetched ? hanoi_transcript_ref(fetched) : NULL;
  return verdict;
}
