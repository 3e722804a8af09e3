ui_tests += {
  'hand': files('test-hand.c'),
  'marks': files('test-marks.c'),
  'motion': files('test-motion.c'),
}

test('geometry', executable('test-geometry', 'test-geometry.c', dependencies: ui_dep),
  env: test_env,
  suite: 'ui',
)
