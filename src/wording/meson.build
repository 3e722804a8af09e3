wording_sources = files(
  'hanoi-messages.c',
  'hanoi-spoken.c',
)
subdir('lesson')
subdir('marking')
subdir('verdict')

wording_includes = include_directories('.', 'lesson', 'marking', 'verdict')
wording_deps = [model_dep]
wording_dep = declare_dependency(
  link_with: static_library('hanoi-wording', wording_sources,
    include_directories: wording_includes,
    dependencies: wording_deps,
  ),
  include_directories: wording_includes,
  dependencies: wording_deps,
)
