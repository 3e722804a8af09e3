ui_sources += files(
  'hanoi-about.c',
  'hanoi-alert.c',
  'hanoi-dialog.c',
  'hanoi-preferences-dialog.c',
  'hanoi-shortcuts-dialog.c',
  'hanoi-toast.c',
)
ui_resources += gnome.compile_resources('dialogs-resources', 'dialogs.gresource.xml', c_name: 'hanoi_dialogs')[0]
