wording_sources += files(
  'hanoi-line-text.c',
  'hanoi-refusal-text.c',
  'hanoi-verdict-text.c',
)
