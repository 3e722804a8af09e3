cli_sources += files(
  'hanoi-cli-check.c',
)
