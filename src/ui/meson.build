ui_resources = []
ui_resources += gnome.compile_resources('hanoi-resources',
  configure_file(
    input: 'hanoi.gresource.xml.in',
    output: 'hanoi.gresource.xml',
    configuration: {'APP_ID': app_id},
  ),
  c_name: 'hanoi',
  source_dir: ['.', '../../data'],
)[0]

ui_sources = files(
  'hanoi-application.c',
  'hanoi-closing.c',
  'hanoi-help.c',
  'hanoi-opening.c',
  'hanoi-saving.c',
  'hanoi-window-actions.c',
  'hanoi-window-size.c',
  'hanoi-window.c',
)
ui_folders = [
  'common', 'access', 'sound', 'dialogs', 'pages', 'board',
  'play', 'puzzle', 'book', 'turn', 'learn', 'marking',
]
foreach folder : ui_folders
  subdir(folder)
endforeach

ui_includes = include_directories('.', ui_folders)
ui_deps = [wording_dep, gtk_dep, adwaita_dep, math_dep]
ui_lib = static_library('hanoi-ui', ui_sources,
  c_pch: 'pch/toolkit.h',
  include_directories: ui_includes,
  dependencies: ui_deps,
)
ui_dep = declare_dependency(
  link_with: ui_lib,
  # Whole, since nothing names the resources: they register themselves.
  link_whole: static_library('hanoi-resources', ui_resources, dependencies: gio_dep),
  include_directories: ui_includes,
  dependencies: ui_deps,
)
