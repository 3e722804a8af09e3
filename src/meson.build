config = configuration_data()
config.set_quoted('HANOI_APP_ID', app_id)
config.set10('HANOI_IS_DEVELOPMENT', is_development)
config.set_quoted('HANOI_DATA_FOLDER', is_development ? 'hanoi-devel' : 'hanoi')
config.set_quoted('HANOI_VERSION', meson.project_version())
config.set_quoted('HANOI_DATADIR', datadir)
config.set_quoted('HANOI_LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'hanoi-config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

# Each layer is a library that sees only the headers of those before it.
subdir('core')
subdir('lists')
subdir('model')
subdir('wording')
subdir('cli')
subdir('ui')

# Both programs are built here, where hanoi-paths.c expects an uninstalled program to be.
hanoi_cli = executable('hanoi-cli', 'cli/main.c', dependencies: cli_dep, install: true)
hanoi = executable('hanoi', 'ui/main.c', dependencies: ui_dep, install: true)
