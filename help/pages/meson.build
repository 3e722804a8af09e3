assemble = find_program('assemble')

help_page_folders = {}
foreach language : help_languages
  sources = language == 'C' ? [] : files('..' / language / language + '.po')
  foreach figure : help_figures
    # A picture that a language lacks stays English.
    own = '..' / language / 'figures' / figure
    sources += files(import('fs').exists(own) ? own : '..' / 'C' / 'figures' / figure)
  endforeach

  help_page_folders += {language: custom_target('help-pages-' + language,
    output: language,
    command: [assemble, language, '@OUTPUT@' / app_id],
    depend_files: [help_pages, sources],
    install: true,
    install_dir: datadir / 'help',
  )}
endforeach
