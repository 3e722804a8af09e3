ui_sources += files(
  'hanoi-announcer.c',
  'hanoi-bus.c',
  'hanoi-names.c',
  'hanoi-reader-probe.c',
  'hanoi-scanner.c',
)
