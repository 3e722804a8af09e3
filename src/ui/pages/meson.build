ui_sources += files(
  'hanoi-export.c',
  'hanoi-main-menu.c',
  'hanoi-page.c',
  'hanoi-pages.c',
)
