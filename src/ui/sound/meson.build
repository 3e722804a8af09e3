ui_sources += files(
  'hanoi-channel.c',
  'hanoi-sound.c',
  'hanoi-speaker.c',
  'hanoi-tones.c',
)
