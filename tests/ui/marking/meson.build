ui_tests += {
  'marking': files('test-marking.c'),
}

# The document portal mounts a file system, which it cannot do in the roots of the newer stacks.
document_portal = find_program('/usr/libexec/xdg-document-portal', required: false)
dropping_tests = {'dropping': ''}
if document_portal.found() and import('fs').exists('/dev/fuse')
  dropping_tests += {'dropping-with-portal': document_portal.full_path()}
else
  message('Without xdg-desktop-portal and /dev/fuse, drops are tested only without the portal.')
endif

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
foreach name, portal : dropping_tests
  test(name, with_desktop,
    args: [python.full_path(), files('test_dropping.py')],
    env: test_env + {
      # On X11, GTK 4.8 leaks the stream of every drop that it reads.
      'ASAN_OPTIONS': 'detect_leaks=0:fast_unwind_on_malloc=1',
      'HANOI_DRAG_SOURCE': drag_source.full_path(),
      'HANOI_DOCUMENT_PORTAL': portal,
    },
    depends: window_depends + [drag_source],
    suite: 'ui',
    timeout: 300,
  )
endforeach
