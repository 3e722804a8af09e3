foreach name : ['game', 'messages', 'replay', 'files']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: [model_dep, notation_dep],
    ),
    env: test_env,
    suite: 'model',
    timeout: 300,
  )
endforeach
