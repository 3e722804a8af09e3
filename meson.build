project('hanoi', 'c',
  version: '1.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.example.Hanoi'

# Another ID gives it settings of its own, and lets it run beside the installed game.
is_development = get_option('profile') == 'development'
if is_development
  app_id += '.Devel'
endif

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
datadir = prefix / get_option('datadir')

# As system headers, so that the compiler and clang-tidy judge our code and not GLib's macros.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DG_LOG_DOMAIN="Hanoi"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  # Callbacks have the signature that their caller dictates.
  '-Wno-unused-parameter',
  cc.get_supported_arguments('-Wshadow', '-Wmissing-prototypes', '-Wformat=2', '-Wvla'),
  language: 'c',
)

subdir('src')
subdir('po')
subdir('data')
subdir('help')
if get_option('tests')
  subdir('tests')
endif
