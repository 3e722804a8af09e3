wording_sources += files(
  'hanoi-carrying-text.c',
  'hanoi-part-text.c',
  'hanoi-scene-text.c',
  'hanoi-tracing-text.c',
  'hanoi-turn-text.c',
  'hanoi-writing-text.c',
)
