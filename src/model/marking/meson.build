model_sources += files(
  'hanoi-answer.c',
  'hanoi-folder.c',
  'hanoi-load.c',
  'hanoi-marking.c',
)
