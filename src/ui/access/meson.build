ui_sources += files(
  'hanoi-announcer.c',
  'hanoi-names.c',
  'hanoi-reader-probe.c',
)
