foreach name : ['save']
  test(name, executable(f'test-@name@', f'test-@name@.c', dependencies: [lists_dep, notation_dep]),
    env: test_env,
    suite: 'lists',
    timeout: 300,
  )
endforeach
