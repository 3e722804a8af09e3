empty_window = executable('empty-window', 'empty-window.c', dependencies: [gtk_dep, adwaita_dep])
plain_button = executable('plain-button', 'plain-button.c', dependencies: [gtk_dep, adwaita_dep])
games = executable('games', 'games.c', dependencies: [ui_dep, playing_dep])
frames = executable('frames', 'frames.c', dependencies: ui_dep)

# As a player runs it: without the tests' debugging aids, which also slow the allocator.
bench_env = test_env + {'G_DEBUG': '', 'G_SLICE': '', 'MALLOC_PERTURB_': '0'}

benchmarks = {
  'launch': [python.full_path(), files('launch.py'), empty_window, hanoi],
  'key-press': [python.full_path(), files('key_press.py'), plain_button, hanoi],
  'tone': [python.full_path(), files('tone.py')],
  'rest': [python.full_path(), files('rest.py')],
  'games': [games],
  'terminal': [python.full_path(), files('terminal.py')],
}
foreach renderer : ['cairo', 'gl']
  benchmarks += {
    'flight-' + renderer:
      ['--size', '3840x2160', 'env', 'GDK_SCALE=2', 'GSK_RENDERER=' + renderer, frames],
  }
endforeach

foreach name, command : benchmarks
  benchmark(name, with_desktop,
    args: command,
    env: bench_env,
    depends: [hanoi, hanoi_cli, compiled_schemas],
    suite: 'bench',
    timeout: 600,
  )
endforeach
