ui_sources += files(
  'hanoi-dialog.c',
  'hanoi-keys-dialog.c',
  'hanoi-puzzle-dialog.c',
)
