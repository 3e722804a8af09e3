wording_sources += files(
  'hanoi-call-text.c',
  'hanoi-idea-text.c',
  'hanoi-lesson-text.c',
  'hanoi-plan-text.c',
  'hanoi-review-text.c',
)
