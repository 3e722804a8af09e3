program = bindir / 'hanoi'
id_parts = app_id.split('.')
app_names = {
  'APP_ID': app_id,
  'APP_PATH': '/' + '/'.join(id_parts),
  'DEVELOPER_ID': id_parts[0] + '.' + id_parts[1],
  'MIME_TYPE': 'text/x-hanoi-game',
  # In full, since a launcher's PATH need not have the prefix.
  'PROGRAM': program.contains(' ') ? '"@0@"'.format(program) : program,
}

schema = configure_file(
  input: 'hanoi.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the uninstalled program.
compiled_schemas = custom_target('gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

# Not i18n.merge_file(), which does not run again when a catalogue changes.
merge_translations = [
  find_program('msgfmt'), '--template=@INPUT@', '-d', meson.project_source_root() / 'po', '-o', '@OUTPUT@',
]

desktop_entry = custom_target(
  input: configure_file(input: 'hanoi.desktop.in.in', output: '@BASENAME@', configuration: app_names),
  output: app_id + '.desktop',
  command: merge_translations + '--desktop',
  depends: catalogues,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = custom_target(
  input: configure_file(input: 'hanoi.metainfo.xml.in.in', output: '@BASENAME@', configuration: app_names),
  output: app_id + '.metainfo.xml',
  command: merge_translations + '--xml',
  depends: catalogues,
  install: true,
  install_dir: datadir / 'metainfo',
)

# Flatpak exports only a file that is named after the ID.
mime_type = custom_target(
  input: configure_file(input: 'hanoi.mime.xml.in.in', output: '@BASENAME@', configuration: app_names),
  output: app_id + '.xml',
  command: merge_translations + '--xml',
  depends: catalogues,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: 'hanoi.service.in',
  output: app_id + '.service',
  configuration: app_names,
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data('icons/hanoi.svg', 'icons/hanoi-symbolic.svg',
  rename: [f'scalable/apps/@app_id@.svg', f'symbolic/apps/@app_id@-symbolic.svg'],
  install_dir: datadir / 'icons' / 'hicolor',
)

install_man('hanoi.6', 'hanoi-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
