app_names = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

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

gnome.post_install(glib_compile_schemas: true)
