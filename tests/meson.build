test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
}

subdir('core')
subdir('model')
subdir('cli')
subdir('ui')
