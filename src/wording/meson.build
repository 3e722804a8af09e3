wording_sources = files(
  'hanoi-lesson-text.c',
  'hanoi-messages.c',
)
subdir('verdict')

wording_includes = include_directories('.', 'verdict')
wording_lib = static_library('hanoi-wording', wording_sources,
  include_directories: wording_includes,
  dependencies: model_dep,
)
wording_dep = declare_dependency(
  link_with: wording_lib,
  include_directories: wording_includes,
  dependencies: model_dep,
)
