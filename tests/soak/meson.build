monkey = executable('monkey', 'monkey.c', 'seat.c', 'shadow.c', dependencies: ui_fixture_dep)

test('monkey', with_desktop,
  args: monkey,
  env: test_env,
  depends: [hanoi, compiled_schemas],
  suite: 'soak',
  timeout: 600,
)
