ui_sources += files(
  'hanoi-counter.c',
  'hanoi-play-page.c',
)
