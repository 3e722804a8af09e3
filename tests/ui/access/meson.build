ui_tests += {
  'one-switch': files('test-one-switch.c'),
  'preferences': files('test-preferences.c'),
}
