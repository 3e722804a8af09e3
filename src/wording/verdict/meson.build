wording_sources += files(
  'hanoi-line-text.c',
  'hanoi-verdict-text.c',
)
