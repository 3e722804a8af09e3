test('book', executable('test-book', 'test-book.c', dependencies: [wording_dep, notation_dep]),
  env: test_env,
  suite: 'book',
  timeout: 300,
)
