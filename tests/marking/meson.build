foreach name : ['model', 'wording']
  test(f'marking-@name@', executable(f'test-marking-@name@', f'test-@name@.c', dependencies: [wording_dep, playing_dep]),
    env: test_env,
    suite: 'marking',
    timeout: 300,
  )
endforeach
