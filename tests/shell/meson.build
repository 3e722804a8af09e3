# Each test starts a Shell of its own, which draws without a graphics card.
foreach name : ['touch', 'desktop', 'drawing', 'magnifier']
  test(name, find_program('../harness/with-shell'),
    args: [meson.project_build_root(), python.full_path(), files(f'test_@name@.py')],
    env: test_env,
    suite: 'shell',
    priority: 10,
    timeout: 600,
  )
endforeach
