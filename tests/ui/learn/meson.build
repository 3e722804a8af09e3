ui_tests += {
  'learn': files('test-learn.c', 'looking.c'),
  'learn-layout': files('test-learn-layout.c', 'looking.c'),
  'reviewing': files('test-reviewing.c', 'looking.c'),
  'student-text': files('test-student-text.c', 'looking.c'),
}
