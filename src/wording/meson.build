wording_sources = files(
  'hanoi-messages.c',
  'hanoi-spoken.c',
)
wording_folders = ['book', 'cause', 'lesson', 'marking', 'turn', 'verdict']
foreach folder : wording_folders
  subdir(folder)
endforeach

wording_includes = include_directories('.', wording_folders)
wording_deps = [model_dep]
wording_dep = declare_dependency(
  link_with: static_library('hanoi-wording', wording_sources,
    include_directories: wording_includes,
    dependencies: wording_deps,
  ),
  include_directories: wording_includes,
  dependencies: wording_deps,
)
