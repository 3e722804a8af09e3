with_desktop = find_program('harness/with-desktop')
# The distribution's own, since another on the PATH would lack gi.
python = find_program('/usr/bin/python3', 'python3')

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_EXTRA_MODULES': meson.current_build_dir() / 'harness' / 'modules',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'HANOI_APP_ID': app_id,
  'HANOI_CLI': hanoi_cli.full_path(),
  'HANOI_PROGRAM': hanoi.full_path(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'ui' / 'lsan.supp'),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'harness',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# GDK loads and unloads Mesa, whose leaks then have no name to be suppressed by.
if get_option('b_sanitize').contains('address')
  test_env += gtk_dep.version().version_compare('>= 4.16') ? {'GDK_DISABLE': 'gl'} : {'GDK_DEBUG': 'gl-disable'}
endif

subdir('harness')
subdir('core')
subdir('lists')
subdir('model')
subdir('wording')
subdir('lesson')
subdir('turn')
subdir('book')
subdir('cause')
subdir('marking')
subdir('cli')
subdir('fuzz')
subdir('ui')
subdir('soak')
subdir('orca')
subdir('help')
subdir('po')
subdir('ship')
subdir('bench')
if get_option('shell_tests')
  subdir('shell')
endif
