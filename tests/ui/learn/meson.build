ui_tests += {
  'learn': files('test-learn.c'),
}
