ui_sources += files(
  'hanoi-learn-page.c',
  'hanoi-map-view.c',
  'hanoi-recursion-panel.c',
  'hanoi-transport.c',
)
