test('pages', python,
  args: files('test_pages.py'),
  env: test_env,
  depends: help_html_folders,
  suite: 'help',
  timeout: 300,
)
test('facts', python,
  args: files('test_facts.py'),
  env: test_env,
  depends: hanoi_cli,
  suite: 'help',
  timeout: 120,
)
test('tables', executable('test-tables', 'test-tables.c', dependencies: [ui_dep, playing_dep]),
  env: test_env,
  suite: 'help',
)
