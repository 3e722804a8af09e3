# installed.py and sandboxed.py need the project built again, so they run in stages of .ci/run.

test('metadata', python,
  args: files('test_metadata.py'),
  env: test_env + {'HANOI_VERSION': meson.project_version()},
  depends: [hanoi, hanoi_cli, desktop_entry, metainfo, mime_type],
  suite: 'ship',
  timeout: 120,
)
test('flatpak-install', python,
  args: files('test_flatpak_install.py'),
  env: test_env,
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
