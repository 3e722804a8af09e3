foreach name : ['solve', 'encoding', 'scripts', 'check', 'class', 'teaching', 'reading', 'templates', 'damage']
  test(name, python,
    args: files(f'test_@name@.py'),
    env: test_env,
    depends: hanoi_cli,
    suite: 'cli',
    timeout: 300,
  )
endforeach
