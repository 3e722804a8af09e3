ui_sources += files(
  'hanoi-announcer.c',
  'hanoi-bus.c',
  'hanoi-names.c',
  'hanoi-quiet.c',
  'hanoi-quirks.c',
  'hanoi-scanner.c',
  'hanoi-screen-reader.c',
  'hanoi-switches.c',
)
