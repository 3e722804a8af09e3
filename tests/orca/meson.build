# Finding out whose a leak is slows the game tenfold, too much for a conversation with Orca.
orca_env = test_env + {'ASAN_OPTIONS': 'detect_leaks=0:fast_unwind_on_malloc=1'}

# The longest come first.
foreach name : ['learning', 'dialogs', 'play', 'turn', 'brief', 'puzzles', 'marking', 'files', 'names', 'book']
  test(name, with_desktop,
    args: [python.full_path(), files(f'test_@name@.py')],
    env: orca_env,
    depends: window_depends,
    suite: 'orca',
    timeout: 600,
  )
endforeach
