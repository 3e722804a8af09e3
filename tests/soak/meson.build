monkey = executable('monkey',
  'games.c', 'hands.c', 'monkey.c', 'pages.c', 'promise.c', 'seat.c', 'shadow.c',
  dependencies: ui_fixture_dep,
)

test('monkey', with_desktop,
  args: monkey,
  env: test_env,
  depends: window_depends,
  priority: 1, # It takes longest.
  suite: 'soak',
  timeout: 600,
)
