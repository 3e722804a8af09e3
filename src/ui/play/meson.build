ui_sources += files(
  'hanoi-counter.c',
  'hanoi-play-actions.c',
  'hanoi-play-page.c',
  'hanoi-play-scanning.c',
  'hanoi-sight.c',
  'hanoi-status.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'hanoi_play')[0]
