test('cause', executable('test-cause', 'test-cause.c', 'students.c', dependencies: wording_dep),
  env: test_env,
  suite: 'cause',
  timeout: 300,
)
