#include "hanoi-answer.h"

#include "hanoi-load.h"

struct _HanoiAnswer {
  GObject parent_instance;

  char *name;
  HanoiVerdict *verdict;

  /* One of these. */
  GFile *file;
  char *text;
  GError *error;
};

G_DEFINE_FINAL_TYPE(HanoiAnswer, hanoi_answer, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE(HanoiVerdict, hanoi_verdict, hanoi_verdict_ref, hanoi_verdict_unref)

static GParamSpec *verdict_property;

static void
hanoi_answer_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed(value, HANOI_ANSWER(object)->verdict);
}

static void
hanoi_answer_finalize(GObject *object)
{
  HanoiAnswer *self = HANOI_ANSWER(object);

  g_free(self->name);
  g_clear_pointer(&self->verdict, hanoi_verdict_unref);
  g_clear_object(&self->file);
  g_free(self->text);
  g_clear_error(&self->error);

  G_OBJECT_CLASS(hanoi_answer_parent_class)->finalize(object);
}

static void
hanoi_answer_class_init(HanoiAnswerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = hanoi_answer_get_property;
  object_class->finalize = hanoi_answer_finalize;

  verdict_property = g_param_spec_boxed("verdict", NULL, NULL, HANOI_TYPE_VERDICT,
                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, 1, verdict_property);
}

static void
hanoi_answer_init(HanoiAnswer *self)
{
}

static HanoiAnswer *
new_answer(const char *name)
{
  HanoiAnswer *self = g_object_new(HANOI_TYPE_ANSWER, NULL);

  self->name = hanoi_text_printable(name, G_MAXUINT);
  return self;
}

HanoiAnswer *
hanoi_answer_new_for_file(const char *name, GFile *file)
{
  HanoiAnswer *self = new_answer(name);

  self->file = g_object_ref(file);
  return self;
}

HanoiAnswer *
hanoi_answer_new_for_text(const char *name, const char *text)
{
  HanoiAnswer *self = new_answer(name);

  self->text = g_strdup(text);
  return self;
}

HanoiAnswer *
hanoi_answer_new_for_error(const char *name, const GError *error)
{
  HanoiAnswer *self = new_answer(name);

  self->error = g_error_copy(error);
  return self;
}

const char *
hanoi_answer_get_name(HanoiAnswer *self)
{
  return self->name;
}

HanoiVerdict *
hanoi_answer_judge(HanoiAnswer *self, const HanoiAssumptions *task, GCancellable *cancellable)
{
  if (self->file)
    return hanoi_load_ordinary_file(self->file, task, cancellable);
  if (self->text)
    return hanoi_verdict_new(self->text, strlen(self->text), task);
  return hanoi_load_refuse(self->error);
}

const HanoiVerdict *
hanoi_answer_get_verdict(HanoiAnswer *self)
{
  return self->verdict;
}

void
hanoi_answer_take_verdict(HanoiAnswer *self, HanoiVerdict *verdict)
{
  g_autoptr(HanoiVerdict) old = self->verdict;

  self->verdict = verdict;
  if (verdict != old)
    g_object_notify_by_pspec(G_OBJECT(self), verdict_property);
}
