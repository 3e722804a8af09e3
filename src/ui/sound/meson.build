ui_sources += files(
  'hanoi-mixer.c',
  'hanoi-note.c',
  'hanoi-output.c',
  'hanoi-speaker.c',
  'hanoi-tones.c',
)
