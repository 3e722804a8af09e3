foreach name : ['forms', 'audit', 'save', 'verdict']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      include_directories: lists_private,
      dependencies: [wording_dep, notation_dep],
    ),
    env: test_env,
    suite: 'lists',
    timeout: 300,
  )
endforeach
