foreach name : ['tokens', 'records', 'frames', 'save', 'verdict']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      include_directories: '../../src/lists/reader',
      dependencies: [wording_dep, notation_dep],
    ),
    env: test_env,
    suite: 'lists',
    timeout: 300,
  )
endforeach
