foreach name : ['messages', 'spoken']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: [wording_dep, playing_dep]),
    env: test_env,
    suite: 'wording',
    timeout: 300,
  )
endforeach
