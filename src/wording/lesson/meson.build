wording_sources += files(
  'hanoi-lesson-text.c',
)
