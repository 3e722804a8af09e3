wording_sources += files(
  'hanoi-verdict-text.c',
)
