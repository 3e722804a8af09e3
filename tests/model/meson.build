playing_dep = declare_dependency(include_directories: '.', dependencies: notation_dep)

foreach name : ['game', 'files', 'aside', 'keeping', 'progress', 'starter']
  test(name,
    executable(f'test-@name@', f'test-@name@.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: [wording_dep, notation_dep],
    ),
    env: test_env,
    depends: compiled_schemas,
    suite: 'model',
    timeout: 300,
  )
endforeach
