ui_tests += {
  'dialogs': files('test-dialogs.c'),
  'no-trap': files('test-no-trap.c'),
  'one-switch': files('test-one-switch.c'),
  'preferences': files('test-preferences.c'),
  'screen-reader': files('test-screen-reader.c'),
}
