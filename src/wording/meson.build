wording_deps = [model_dep]
wording_lib = static_library('hanoi-wording',
  'hanoi-lesson-text.c',
  'hanoi-messages.c',
  'hanoi-verdict-text.c',
  dependencies: wording_deps,
)
wording_dep = declare_dependency(link_with: wording_lib, include_directories: '.', dependencies: wording_deps)
