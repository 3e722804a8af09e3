wording_sources += files(
  'hanoi-lesson-text.c',
  'hanoi-plan-text.c',
)
