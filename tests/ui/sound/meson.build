test('mixer', executable('test-mixer', 'test-mixer.c', dependencies: ui_dep),
  env: test_env,
  suite: 'ui',
)

# Tracing whose a leak is would slow the game too much to keep a stream filled.
test('tones', with_desktop,
  args: [python.full_path(), files('test_tones.py')],
  env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0:fast_unwind_on_malloc=1'},
  depends: window_depends,
  suite: 'ui',
  timeout: 600,
)
