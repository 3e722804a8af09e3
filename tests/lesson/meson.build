foreach name : ['lesson', 'plan', 'replay', 'review']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: [wording_dep, playing_dep]),
    env: test_env,
    suite: 'lesson',
    timeout: 300,
  )
endforeach
