model_sources += files(
  'hanoi-cause.c',
)
