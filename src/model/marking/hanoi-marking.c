#include "hanoi-marking.h"

#include "hanoi-class.h"

/* Answers reach the window in batches, of as many as were checked in this time. */
#define BATCH_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)

/* The work under one task. A thread and the main loop take turns with it, so nothing is locked. */
typedef struct {
  HanoiMarking *marking; /* NULL once that is gone; not for the thread */
  GCancellable *cancellable;
  GPtrArray *files;
  GPtrArray *students;   /* NULL until they are found in the files */
  HanoiAssumptions task; /* holds its patterns and its solvers */
  guint n_checked;       /* of the students */
  GPtrArray *batch;      /* HanoiAnswer, not yet in the marking */
} Run;

struct _HanoiMarking {
  GObject parent_instance;

  GPtrArray *files;
  HanoiAnswer *single; /* in place of the files */

  HanoiAssumptions task; /* holds its patterns */
  GPtrArray *answers;
  HanoiTally tally;
  Run *run; /* NULL when all is done */
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiMarking, hanoi_marking, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

static void
set_task(HanoiAssumptions *place, const HanoiAssumptions *task)
{
  g_autoptr(GPtrArray) old_patterns = place->patterns;

  *place = *task;
  if (place->patterns)
    g_ptr_array_ref(place->patterns);
}

static Run *
run_new(HanoiMarking *marking)
{
  Run *run = g_new(Run, 1);

  *run = (Run){.marking = marking,
               .cancellable = g_cancellable_new(),
               .files = g_ptr_array_ref(marking->files),
               .batch = g_ptr_array_new_with_free_func(g_object_unref)};
  set_task(&run->task, &marking->task);
  run->task.solvers = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_solver_unref);
  if (marking->single) {
    run->students = g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_student_free);
    g_ptr_array_add(run->students, hanoi_student_new_for_answer(marking->single));
  }
  return run;
}

static void
run_free(Run *run)
{
  g_object_unref(run->cancellable);
  g_ptr_array_unref(run->files);
  g_clear_pointer(&run->students, g_ptr_array_unref);
  g_clear_pointer(&run->task.patterns, g_ptr_array_unref);
  g_ptr_array_unref(run->task.solvers);
  g_ptr_array_unref(run->batch);
  g_free(run);
}

static void
check_batch(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  if (!run->students)
    run->students = hanoi_class_find(run->files, cancellable);

  const gint64 end = g_get_monotonic_time() + BATCH_MICROSECONDS;

  while (run->n_checked < run->students->len && g_get_monotonic_time() < end &&
         !g_cancellable_is_cancelled(cancellable))
    g_ptr_array_extend_and_steal(
        run->batch,
        hanoi_student_check(run->students->pdata[run->n_checked++], &run->task, cancellable));
  g_task_return_boolean(task, TRUE);
}

static void on_batch_done(GObject *source, GAsyncResult *result, gpointer data);

static void
start_batch(Run *run)
{
  g_autoptr(GTask) task = g_task_new(NULL, run->cancellable, on_batch_done, run);

  g_task_set_task_data(task, run, NULL);
  g_task_run_in_thread(task, check_batch);
}

static void
start_run(HanoiMarking *self)
{
  self->run = run_new(self);
  start_batch(self->run);
}

static void
take_batch(HanoiMarking *self, GPtrArray *batch)
{
  const guint n_before = self->answers->len;

  for (guint i = 0; i < batch->len; i++) {
    hanoi_tally_add(&self->tally, hanoi_answer_get_verdict(batch->pdata[i]));
    g_ptr_array_add(self->answers, g_object_ref(batch->pdata[i]));
  }
  g_ptr_array_set_size(batch, 0);
  g_list_model_items_changed(G_LIST_MODEL(self), n_before, 0, self->answers->len - n_before);
}

static void
on_batch_done(GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;

  if (!run->marking) {
    run_free(run);
    return;
  }

  g_autoptr(HanoiMarking) self = g_object_ref(run->marking);

  if (g_cancellable_is_cancelled(run->cancellable)) {
    run_free(run);
    start_run(self);
    return;
  }

  take_batch(self, run->batch);
  if (run->n_checked < run->students->len)
    start_batch(run);
  else
    g_clear_pointer(&self->run, run_free);
  g_signal_emit(self, changed_signal, 0);
}

static GType
get_item_type(GListModel *model)
{
  return HANOI_TYPE_ANSWER;
}

static guint
get_n_items(GListModel *model)
{
  return HANOI_MARKING(model)->answers->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  const GPtrArray *answers = HANOI_MARKING(model)->answers;

  return position < answers->len ? g_object_ref(answers->pdata[position]) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
hanoi_marking_finalize(GObject *object)
{
  HanoiMarking *self = HANOI_MARKING(object);

  if (self->run) {
    self->run->marking = NULL;
    g_cancellable_cancel(self->run->cancellable);
  }
  g_ptr_array_unref(self->files);
  g_clear_object(&self->single);
  g_clear_pointer(&self->task.patterns, g_ptr_array_unref);
  g_ptr_array_unref(self->answers);

  G_OBJECT_CLASS(hanoi_marking_parent_class)->finalize(object);
}

static void
hanoi_marking_class_init(HanoiMarkingClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_marking_finalize;

  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
hanoi_marking_init(HanoiMarking *self)
{
  self->files = g_ptr_array_new_with_free_func(g_object_unref);
  self->answers = g_ptr_array_new_with_free_func(g_object_unref);
}

HanoiMarking *
hanoi_marking_new_for_files(GFile **files, guint n_files)
{
  HanoiMarking *self = g_object_new(HANOI_TYPE_MARKING, NULL);

  for (guint i = 0; i < n_files; i++)
    g_ptr_array_add(self->files, g_object_ref(files[i]));
  start_run(self);
  return self;
}

HanoiMarking *
hanoi_marking_new_for_answer(HanoiAnswer *answer)
{
  HanoiMarking *self = g_object_new(HANOI_TYPE_MARKING, NULL);

  self->single = hanoi_answer_copy(answer);
  start_run(self);
  return self;
}

const HanoiAssumptions *
hanoi_marking_get_task(HanoiMarking *self)
{
  return &self->task;
}

void
hanoi_marking_set_task(HanoiMarking *self, const HanoiAssumptions *task)
{
  g_return_if_fail(HANOI_IS_MARKING(self));

  const guint n_before = self->answers->len;

  set_task(&self->task, task);
  self->tally = (HanoiTally){0};
  g_ptr_array_set_size(self->answers, 0);

  /* The next run begins when this one's batch has ended, so that searches never pile up. */
  if (self->run)
    g_cancellable_cancel(self->run->cancellable);
  else
    start_run(self);
  g_list_model_items_changed(G_LIST_MODEL(self), 0, n_before, 0);
  g_signal_emit(self, changed_signal, 0);
}

const HanoiTally *
hanoi_marking_get_tally(HanoiMarking *self)
{
  return &self->tally;
}

gboolean
hanoi_marking_is_done(HanoiMarking *self)
{
  return self->run == NULL;
}
