core_sources += files(
  'hanoi-calls.c',
  'hanoi-map.c',
)
