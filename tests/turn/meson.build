foreach name : ['recipe', 'tasks']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: wording_dep),
    env: test_env,
    suite: 'turn',
  )
endforeach
