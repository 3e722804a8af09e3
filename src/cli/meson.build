cli_sources = files(
  'hanoi-cli-solve.c',
  'hanoi-cli.c',
  'hanoi-encoding.c',
  'hanoi-move-printer.c',
  'hanoi-options.c',
  'hanoi-output.c',
  'hanoi-picture.c',
)
subdir('check')

cli_includes = include_directories('.', 'check')
cli_deps = [wording_dep]
cli_dep = declare_dependency(
  link_with: static_library('hanoi-cli', cli_sources,
    include_directories: cli_includes,
    dependencies: cli_deps,
  ),
  include_directories: cli_includes,
  dependencies: cli_deps,
)
