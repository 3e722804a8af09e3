ui_sources += files(
  'hanoi-dialog.c',
  'hanoi-keys-dialog.c',
)
ui_resources += gnome.compile_resources('dialogs-resources', 'dialogs.gresource.xml', c_name: 'hanoi_dialogs')[0]
