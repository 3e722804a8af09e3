ui_sources += files(
  'hanoi-learn-page.c',
  'hanoi-map-view.c',
  'hanoi-recursion-panel.c',
  'hanoi-transport.c',
)
ui_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'hanoi_learn')[0]
