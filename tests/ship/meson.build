# installed.py and sandboxed.py build the project again, so they are stages of .ci/run.

test('metadata', python,
  args: files('test_metadata.py'),
  env: test_env + {'HANOI_VERSION': meson.project_version()},
  depends: [hanoi, hanoi_cli, desktop_entry, metainfo],
  suite: 'ship',
  timeout: 120,
)
test('launch', with_desktop,
  args: [python.full_path(), files('test_launch.py')],
  env: test_env,
  depends: [window_depends, desktop_entry],
  suite: 'ship',
  timeout: 300,
)
test('wayland', find_program('as-ordinary-user'),
  args: ['harness/with-desktop', '--wayland', python.full_path(), 'ship/test_wayland.py'],
  env: test_env,
  depends: window_depends,
  suite: 'ship',
  timeout: 300,
)
