model_deps = [lists_dep, gio_dep]
model_lib = static_library('hanoi-model',
  'hanoi-boxed.c',
  'hanoi-game.c',
  'hanoi-load.c',
  'hanoi-paths.c',
  'hanoi-replay.c',
  'hanoi-solver-task.c',
  'hanoi-store.c',
  dependencies: model_deps,
)
model_dep = declare_dependency(link_with: model_lib, include_directories: '.', dependencies: model_deps)
