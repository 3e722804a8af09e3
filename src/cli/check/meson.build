cli_sources += files(
  'hanoi-check-text.c',
  'hanoi-cli-check.c',
)
