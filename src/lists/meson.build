lists_deps = [core_dep]
lists_lib = static_library('hanoi-lists',
  'hanoi-move-list.c',
  'hanoi-save.c',
  'hanoi-verdict.c',
  'reader/hanoi-claims.c',
  'reader/hanoi-phrases.c',
  'reader/hanoi-routes.c',
  'reader/hanoi-rows.c',
  'reader/hanoi-survey.c',
  'reader/hanoi-table.c',
  'reader/hanoi-tokens.c',
  'reader/hanoi-words.c',
  include_directories: 'reader',
  dependencies: lists_deps,
)
lists_dep = declare_dependency(link_with: lists_lib, include_directories: '.', dependencies: lists_deps)
