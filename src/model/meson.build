model_deps = [core_dep, gio_dep]
model_lib = static_library('hanoi-model',
  'hanoi-check.c',
  'hanoi-game.c',
  'hanoi-lesson-text.c',
  'hanoi-messages.c',
  'hanoi-paths.c',
  'hanoi-replay.c',
  'hanoi-search.c',
  'hanoi-store.c',
  'hanoi-verdict-text.c',
  dependencies: model_deps,
)
model_dep = declare_dependency(link_with: model_lib, include_directories: '.', dependencies: model_deps)
