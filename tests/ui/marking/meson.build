ui_tests += {
  'marking': files('test-marking.c'),
}
