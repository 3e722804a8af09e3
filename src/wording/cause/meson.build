wording_sources += files(
  'hanoi-cause-text.c',
)
