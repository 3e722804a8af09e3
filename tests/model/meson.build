foreach name : ['game', 'replay', 'files']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: [wording_dep, notation_dep],
    ),
    env: test_env,
    suite: 'model',
    timeout: 300,
  )
endforeach
