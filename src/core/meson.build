core_deps = [config_dep, glib_dep]
core_lib = static_library('hanoi-core',
  'hanoi-calls.c',
  'hanoi-map.c',
  'hanoi-position.c',
  'hanoi-puzzle.c',
  'hanoi-record.c',
  'hanoi-recursion.c',
  'hanoi-rules.c',
  'hanoi-solution.c',
  'hanoi-solver.c',
  'hanoi-text.c',
  dependencies: core_deps,
)
core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: core_deps)
