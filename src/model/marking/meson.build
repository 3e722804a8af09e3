model_sources += files(
  'hanoi-answer.c',
  'hanoi-class.c',
  'hanoi-file-kind.c',
  'hanoi-folder.c',
  'hanoi-load.c',
  'hanoi-marking.c',
  'hanoi-short-names.c',
  'hanoi-student.c',
  'hanoi-tally.c',
)
