cli_lib = static_library('hanoi-cli',
  'hanoi-cli.c',
  'hanoi-cli-check.c',
  'hanoi-cli-solve.c',
  'hanoi-move-printer.c',
  'hanoi-options.c',
  'hanoi-output.c',
  'hanoi-picture.c',
  dependencies: wording_dep,
)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: wording_dep)
