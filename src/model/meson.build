model_sources = files(
  'hanoi-boxed.c',
  'hanoi-game.c',
  'hanoi-keeper.c',
  'hanoi-kept-file.c',
  'hanoi-kept.c',
  'hanoi-paths.c',
  'hanoi-progress.c',
  'hanoi-shelf.c',
  'hanoi-solver-task.c',
  'hanoi-starter.c',
  'hanoi-store.c',
)
model_folders = ['cause', 'marking', 'replay', 'turn']
foreach folder : model_folders
  subdir(folder)
endforeach

model_includes = include_directories('.', model_folders)
model_deps = [lists_dep, gio_dep]
model_dep = declare_dependency(
  link_with: static_library('hanoi-model', model_sources,
    include_directories: model_includes,
    dependencies: model_deps,
  ),
  include_directories: model_includes,
  dependencies: model_deps,
)
