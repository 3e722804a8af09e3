ui_sources += files(
  'hanoi-compat-access.c',
  'hanoi-compat-files.c',
  'hanoi-compat.c',
  'hanoi-focus-ring.c',
  'hanoi-key-table.c',
  'hanoi-keys.c',
  'hanoi-palette.c',
  'hanoi-preferences.c',
  'hanoi-sentence.c',
  'hanoi-style.c',
  'hanoi-wrap-box.c',
)
