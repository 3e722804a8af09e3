ui_sources += files(
  'hanoi-counter.c',
  'hanoi-play-page.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'hanoi_play')[0]
