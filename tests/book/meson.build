test('book', executable('test-book', 'test-book.c', dependencies: [core_dep, notation_dep]),
  env: test_env,
  suite: 'book',
  timeout: 300,
)

test('book-wording',
  executable('test-book-wording', 'test-wording.c', dependencies: [wording_dep, playing_dep]),
  env: test_env,
  depends: compiled_schemas,
  suite: 'book',
)
