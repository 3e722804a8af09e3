#include "hanoi-screen-reader.h"

static void
count(guint *times)
{
  ++*times;
}

static void
assert_nobody_listens(void)
{
  HanoiScreenReader *screen_reader = hanoi_screen_reader_get();
  guint answers = 0;
  const gulong handler =
      g_signal_connect_swapped(screen_reader, "answered", G_CALLBACK(count), &answers);

  hanoi_screen_reader_ask();
  while (hanoi_screen_reader_is_asking())
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(screen_reader, handler);

  g_assert_cmpuint(answers, ==, 1);
  g_assert_false(hanoi_screen_reader_is_running());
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

static HanoiScreenReaderKind
recognize(const char *text)
{
  g_autoptr(GVariant) listeners = g_variant_parse(G_VARIANT_TYPE("a(ss)"), text, NULL, NULL, NULL);

  return hanoi_quirks_recognize(listeners);
}

static void
test_the_newest_sign_counts(void)
{
  g_assert_cmpint(recognize("[]"), ==, HANOI_NO_SCREEN_READER);
  g_assert_cmpint(recognize("[(':1.2', 'Object:StateChanged:Focused')]"), ==,
                  HANOI_NO_SCREEN_READER);
  g_assert_cmpint(recognize("[(':1.2', 'Object:PropertyChange:AccessibleDescription')]"), ==,
                  HANOI_ORCA_43);
  g_assert_cmpint(recognize("[(':1.2', 'Object:PropertyChange:AccessibleDescription'),"
                            " (':1.2', 'Object:Announcement:')]"),
                  ==, HANOI_ORCA_48);
  g_assert_cmpint(recognize("[(':1.2', 'Object:Announcement:'),"
                            " (':1.2', 'Object:StateChanged:InvalidEntry')]"),
                  ==, HANOI_ORCA_51);
}

static gboolean
is_magnified(const char *text)
{
  g_autoptr(GVariant) listeners = g_variant_parse(G_VARIANT_TYPE("a(ss)"), text, NULL, NULL, NULL);

  return hanoi_quirks_recognize_magnifier(listeners);
}

static void
test_a_magnifier_is_no_screen_reader(void)
{
#define SCREEN_READER "(':1.2', 'Object:StateChanged:Focused'), (':1.2', 'Object:Announcement:')"
#define MAGNIFIER "(':1.3', 'Object:StateChanged:Focused'), (':1.3', 'Object:TextCaretMoved:')"
  g_assert_false(is_magnified("[" SCREEN_READER "]"));
  g_assert_true(is_magnified("[" MAGNIFIER "]"));
  g_assert_true(is_magnified("[" SCREEN_READER ", " MAGNIFIER "]"));
  g_assert_cmpint(recognize("[" MAGNIFIER "]"), ==, HANOI_NO_SCREEN_READER);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/screen-reader/asking-after-shutdown", test_asking_after_shutdown);
  g_test_add_func("/screen-reader/the-newest-sign-counts", test_the_newest_sign_counts);
  g_test_add_func("/screen-reader/a-magnifier", test_a_magnifier_is_no_screen_reader);
  return g_test_run();
}
