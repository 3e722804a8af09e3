ui_sources += files(
  'hanoi-announcer.c',
  'hanoi-bus.c',
  'hanoi-channel.c',
  'hanoi-names.c',
  'hanoi-reader-probe.c',
  'hanoi-scanner.c',
  'hanoi-sound.c',
  'hanoi-speaker.c',
  'hanoi-tones.c',
)
