core_sources = files(
  'hanoi-classic.c',
  'hanoi-position.c',
  'hanoi-puzzle-line.c',
  'hanoi-puzzle.c',
  'hanoi-record.c',
  'hanoi-recursion.c',
  'hanoi-rules.c',
  'hanoi-search.c',
  'hanoi-solution.c',
  'hanoi-solver.c',
  'hanoi-text.c',
)
subdir('book')
subdir('lesson')

core_includes = include_directories('.', 'book', 'lesson')
core_deps = [config_dep, glib_dep]
core_dep = declare_dependency(
  link_with: static_library('hanoi-core', core_sources,
    include_directories: core_includes,
    dependencies: core_deps,
  ),
  include_directories: core_includes,
  dependencies: core_deps,
)
