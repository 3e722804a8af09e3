#include "hanoi-reader-probe.h"

static void
count(guint *times)
{
  ++*times;
}

static void
assert_nobody_listens(void)
{
  HanoiReaderProbe *probe = hanoi_reader_probe_get_default();
  guint answers = 0;
  const gulong handler = g_signal_connect_swapped(probe, "answered", G_CALLBACK(count), &answers);

  hanoi_reader_probe_ask(probe);
  while (hanoi_reader_probe_is_asking(probe))
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(probe, handler);

  g_assert_cmpuint(answers, ==, 1);
  g_assert_cmpint(hanoi_reader_probe_get_reader(probe), ==, HANOI_READER_NONE);
}

static void
test_asking_after_shutdown(void)
{
  g_autoptr(GApplication) application = g_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  guint activations = 0;

  g_signal_connect_swapped(application, "activate", G_CALLBACK(count), &activations);
  g_assert_cmpint(g_application_run(application, 0, NULL), ==, 0);
  g_assert_cmpuint(activations, ==, 1);
  g_assert_true(g_application_get_default() == application);
  g_assert_false(g_application_get_is_registered(application));

  assert_nobody_listens();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reader-probe/asking-after-shutdown", test_asking_after_shutdown);
  return g_test_run();
}
