model_sources += files(
  'hanoi-load.c',
)
