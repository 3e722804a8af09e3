model_sources += files(
  'hanoi-carrying.c',
  'hanoi-parts.c',
  'hanoi-scene.c',
  'hanoi-tracing.c',
  'hanoi-turn.c',
  'hanoi-writing.c',
)
