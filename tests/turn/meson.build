foreach name : ['recipe', 'carrying', 'tracing', 'writing']
  test(name, executable(f'test-@name@', f'test-@name@.c', 'learner.c', dependencies: wording_dep),
    env: test_env,
    suite: 'turn',
  )
endforeach
