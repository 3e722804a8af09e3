# Whoever only wants to play needs neither of these. Without them the suite fails, and says why.
gtk_x11_dep = dependency('gtk4-x11', include_type: 'system', required: false, disabler: true)
xtst_dep = dependency('xtst', include_type: 'system', required: false, disabler: true)
if is_disabler(gtk_x11_dep) or is_disabler(xtst_dep)
  test('needs-xtest', python,
    args: ['-c', 'raise SystemExit("The window tests need GTK for X11 and libxtst-dev.")'],
    suite: 'ui',
  )
endif

ui_fixture_deps = [
  ui_dep,
  playing_dep,
  gtk_x11_dep,
  xtst_dep,
  dependency('x11', include_type: 'system', required: false, disabler: true),
]
ui_fixture_dep = declare_dependency(
  link_with: static_library('ui-fixture',
    'fixture.c', 'fixture-find.c', 'fixture-game.c', 'fixture-input.c', 'tour.c',
    dependencies: ui_fixture_deps,
  ),
  link_args: '-Wl,--wrap=hanoi_peg_view_show',  # for ui_drawn()
  include_directories: '.',
  dependencies: ui_fixture_deps,
)

ui_tests = {}
foreach name : ['play', 'slips', 'closing', 'keys', 'sight', 'files']
  ui_tests += {name: files(f'test-@name@.c')}
endforeach
foreach folder : ['access', 'board', 'book', 'learn', 'marking', 'puzzle', 'sound', 'turn']
  subdir(folder)
endforeach

# The sanitizers see every screen in fit-en, and are spared the other tours.
tours = ['ui', 'tours']

foreach name, sources : ui_tests
  test(name, with_desktop,
    args: executable(f'test-@name@', sources, dependencies: ui_fixture_dep),
    env: test_env,
    depends: window_depends,
    suite: name in ['no-trap', 'sight'] ? tours : 'ui',
    timeout: 600,
  )
endforeach

fit = executable('test-fit', 'test-fit.c', dependencies: ui_fixture_dep)
foreach language : ['en', 'de', 'ar']
  test(f'fit-@language@', with_desktop,
    args: ['--size', '2000x1160', fit, language],
    # glibc keeps what it reads from LOCPATH.
    env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: [window_depends, catalogues],
    suite: language == 'en' ? 'ui' : tours,
    timeout: 600,
  )
endforeach

test('launching', with_desktop,
  args: [python.full_path(), files('test_launching.py')],
  env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0:fast_unwind_on_malloc=1'},
  depends: window_depends,
  suite: 'ui',
  timeout: 600,
)
