model_sources += files(
  'hanoi-replay.c',
)
