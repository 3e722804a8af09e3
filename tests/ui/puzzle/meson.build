ui_tests += {
  'arranging': files('test-arranging.c'),
  'puzzles': files('test-puzzles.c'),
}
