po_test = files('test_catalogues.py')

test('catalogues', python,
  args: [po_test, 'Catalogues'],
  env: test_env + {'HANOI_XGETTEXT_ARGS': ' '.join(xgettext_args)},
  depends: [catalogues, hanoi_cli, desktop_entry, metainfo],
  suite: 'po',
  timeout: 120,
)

# Only with --setup=release, so that changing a sentence stays easy.
test('complete', python,
  args: [po_test, 'Complete'],
  env: test_env + {'HANOI_XGETTEXT_ARGS': ' '.join(xgettext_args)},
  suite: 'release',
  timeout: 120,
)
add_test_setup('everyday', exclude_suites: 'release', is_default: true)
add_test_setup('release')
