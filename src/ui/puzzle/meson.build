ui_sources += files(
  'hanoi-arranger.c',
  'hanoi-draft.c',
  'hanoi-puzzle-dialog.c',
)
ui_resources += gnome.compile_resources('puzzle-resources', 'puzzle.gresource.xml', c_name: 'hanoi_puzzle')[0]
