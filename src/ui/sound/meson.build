ui_sources += files(
  'hanoi-mixer.c',
  'hanoi-note.c',
  'hanoi-speaker.c',
  'hanoi-stream.c',
  'hanoi-tones.c',
)
