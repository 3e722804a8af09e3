wording_sources += files(
  'hanoi-marking-text.c',
  'hanoi-report.c',
)
