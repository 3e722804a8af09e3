ui_tests += {
  'motion': files('test-motion.c'),
}
