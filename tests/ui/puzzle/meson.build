ui_tests += {
  'puzzles': files('test-puzzles.c'),
}
