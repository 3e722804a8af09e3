ui_sources += files(
  'hanoi-center-row.c',
  'hanoi-idea-card.c',
  'hanoi-learn-page.c',
  'hanoi-line-list.c',
  'hanoi-map-view.c',
  'hanoi-replay-stage.c',
  'hanoi-review-card.c',
  'hanoi-reviewing.c',
  'hanoi-scroll-bin.c',
  'hanoi-step-slider.c',
  'hanoi-transport.c',
  'hanoi-way-card.c',
)
ui_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'hanoi_learn')[0]
