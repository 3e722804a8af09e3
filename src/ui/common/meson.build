ui_sources += files(
  'hanoi-compat.c',
  'hanoi-keys.c',
  'hanoi-main-menu.c',
  'hanoi-palette.c',
  'hanoi-preferences.c',
  'hanoi-style.c',
  'hanoi-wrap-box.c',
)
