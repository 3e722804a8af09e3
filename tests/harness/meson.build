subdir('modules')

# What a test of the game's window depends on.
window_depends = [hanoi, compiled_schemas, known_warnings]

sample_window = executable('sample-window', 'sample-window.c', dependencies: [config_dep, gtk_dep])

test('with-desktop', python,
  args: files('test_with_desktop.py'),
  env: test_env,
  suite: 'harness',
  timeout: 180,
)
test('packages', python,
  args: files('test_packages.py'),
  env: test_env,
  suite: 'harness',
  timeout: 180,
)
test('driving', with_desktop,
  args: [python.full_path(), files('test_driving.py')],
  env: test_env + {'HANOI_SAMPLE': sample_window.full_path()},
  depends: [sample_window, known_warnings],
  suite: 'harness',
  timeout: 300,
)
