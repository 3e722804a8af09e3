# GStreamer keeps what it loads, so leaks are not looked for.
test('tones', with_desktop,
  args: [python.full_path(), files('test_tones.py')],
  env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0:fast_unwind_on_malloc=1'},
  depends: window_depends,
  suite: 'ui',
  timeout: 600,
)
