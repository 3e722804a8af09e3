# GIO loads every library in this folder, also into programs that have no sanitizer.
known_warnings = shared_module('known-warnings', 'known-warnings.c',
  dependencies: gio_dep,
  override_options: ['b_sanitize=none', 'b_coverage=false'],
)
