#include "hanoi-marking.h"

#include "hanoi-folder.h"

/* Verdicts reach the window in batches, of as many as were found in this time. */
#define BATCH_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)

/* A thread's share of the work. One runs at a time, and it touches nothing of the marking's that
 * changes meanwhile, so nothing is locked. */
typedef struct {
  HanoiMarking *marking; /* NULL once that is gone; not for the thread */
  GCancellable *cancellable;
  GPtrArray *files;
  GPtrArray *answers; /* NULL until they are gathered from the files */
  HanoiAssumptions task;
  guint first;
  GQueue verdicts; /* of the answers from the first on */
} Batch;

struct _HanoiMarking {
  GObject parent_instance;

  GPtrArray *files;
  GPtrArray *answers;
  HanoiAssumptions task;
  GPtrArray *solvers; /* the searches made under this task */
  HanoiTally tally;
  Batch *batch; /* NULL when all is done */
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiMarking, hanoi_marking, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

void
hanoi_tally_add(HanoiTally *self, const HanoiVerdict *verdict)
{
  self->n_lists++;
  self->by_kind[verdict->kind]++;
  self->n_warned += verdict->warnings->len > 0;
}

static void
batch_free(Batch *batch)
{
  g_object_unref(batch->cancellable);
  g_ptr_array_unref(batch->files);
  g_clear_pointer(&batch->answers, g_ptr_array_unref);
  g_ptr_array_unref(batch->task.solvers);
  g_queue_clear_full(&batch->verdicts, (GDestroyNotify) hanoi_verdict_unref);
  g_free(batch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

static void
run_batch(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;
  const gint64 end = g_get_monotonic_time() + BATCH_MICROSECONDS;

  if (!batch->answers) {
    batch->answers = hanoi_folder_gather(batch->files, cancellable);
  } else {
    guint next = batch->first;

    do
      g_queue_push_tail(&batch->verdicts,
                        hanoi_answer_judge(batch->answers->pdata[next], &batch->task, cancellable));
    while (++next < batch->answers->len && g_get_monotonic_time() < end &&
           !g_cancellable_is_cancelled(cancellable));
  }
  g_task_return_boolean(task, TRUE);
}

static void start_batch(HanoiMarking *self);

static void
take_results(HanoiMarking *self, Batch *batch)
{
  if (!self->answers) {
    self->answers = g_ptr_array_ref(batch->answers);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, self->answers->len);
  }
  for (guint i = batch->first; !g_queue_is_empty(&batch->verdicts); i++) {
    HanoiVerdict *verdict = g_queue_pop_head(&batch->verdicts);

    hanoi_tally_add(&self->tally, verdict);
    hanoi_answer_take_verdict(self->answers->pdata[i], verdict);
  }
}

static void
on_batch_done(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Batch) batch = data;

  if (!batch->marking)
    return;

  g_autoptr(HanoiMarking) self = g_object_ref(batch->marking);

  if (!g_cancellable_is_cancelled(batch->cancellable))
    take_results(self, batch);
  self->batch = NULL;
  if (!self->answers || self->tally.n_lists < self->answers->len)
    start_batch(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
start_batch(HanoiMarking *self)
{
  Batch *batch = self->batch = g_new(Batch, 1);

  *batch = (Batch){.marking = self,
                   .cancellable = g_cancellable_new(),
                   .files = g_ptr_array_ref(self->files),
                   .answers = self->answers ? g_ptr_array_ref(self->answers) : NULL,
                   .task = self->task,
                   .first = self->tally.n_lists};
  batch->task.solvers = g_ptr_array_ref(self->solvers);

  g_autoptr(GTask) task = g_task_new(NULL, batch->cancellable, on_batch_done, batch);

  g_task_set_task_data(task, batch, NULL);
  g_task_run_in_thread(task, run_batch);
}

static GType
get_item_type(GListModel *model)
{
  return HANOI_TYPE_ANSWER;
}

static guint
get_n_items(GListModel *model)
{
  const GPtrArray *answers = HANOI_MARKING(model)->answers;

  return answers ? answers->len : 0;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model)
             ? g_object_ref(HANOI_MARKING(model)->answers->pdata[position])
             : NULL;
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

  if (self->batch) {
    self->batch->marking = NULL;
    g_cancellable_cancel(self->batch->cancellable);
  }
  g_ptr_array_unref(self->files);
  g_clear_pointer(&self->answers, g_ptr_array_unref);
  g_ptr_array_unref(self->solvers);

  G_OBJECT_CLASS(hanoi_marking_parent_class)->finalize(object);
}

static void
hanoi_marking_class_init(HanoiMarkingClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_marking_finalize;

  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static GPtrArray *
new_solvers(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify) hanoi_solver_unref);
}

static void
hanoi_marking_init(HanoiMarking *self)
{
  self->files = g_ptr_array_new_with_free_func(g_object_unref);
  self->solvers = new_solvers();
}

HanoiMarking *
hanoi_marking_new_for_files(GFile **files, guint n_files)
{
  HanoiMarking *self = g_object_new(HANOI_TYPE_MARKING, NULL);

  for (guint i = 0; i < n_files; i++)
    g_ptr_array_add(self->files, g_object_ref(files[i]));
  start_batch(self);
  return self;
}

HanoiMarking *
hanoi_marking_new_for_answer(HanoiAnswer *answer)
{
  HanoiMarking *self = g_object_new(HANOI_TYPE_MARKING, NULL);

  self->answers = g_ptr_array_new_with_free_func(g_object_unref);
  g_ptr_array_add(self->answers, g_object_ref(answer));
  hanoi_answer_take_verdict(answer, NULL);
  start_batch(self);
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

  self->task = *task;
  self->tally = (HanoiTally){0};
  g_ptr_array_unref(self->solvers);
  self->solvers = new_solvers();
  for (guint i = 0; i < get_n_items(G_LIST_MODEL(self)); i++)
    hanoi_answer_take_verdict(self->answers->pdata[i], NULL);

  /* The next batch begins when this one has ended, so that searches never pile up. */
  if (self->batch)
    g_cancellable_cancel(self->batch->cancellable);
  else if (self->answers->len > 0)
    start_batch(self);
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
  return self->batch == NULL;
}
