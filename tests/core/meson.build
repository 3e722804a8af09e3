notation_dep = declare_dependency(include_directories: '.')

foreach name : ['position', 'puzzle', 'solver']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: core_dep),
    env: test_env,
    suite: 'core',
    timeout: 300,
  )
endforeach
