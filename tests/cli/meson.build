foreach name : ['solve', 'check', 'reading']
  test(name, python,
    args: files(f'test_@name@.py'),
    env: test_env + {'HANOI_CLI': hanoi_cli.full_path()},
    depends: hanoi_cli,
    suite: 'cli',
    timeout: 300,
  )
endforeach
