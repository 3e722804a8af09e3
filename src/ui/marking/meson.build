ui_sources += files(
  'hanoi-answer-row.c',
  'hanoi-drop.c',
  'hanoi-marking-page.c',
  'hanoi-task-dialog.c',
  'hanoi-totals.c',
)
ui_resources += gnome.compile_resources('marking-resources', 'marking.gresource.xml', c_name: 'hanoi_marking')[0]
