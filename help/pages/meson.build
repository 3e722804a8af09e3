assemble = find_program('assemble')

help_page_folders = {}
foreach language : help_languages
  help_page_folders += {language: custom_target('help-pages-' + language,
    output: language,
    command: [assemble, language, '@OUTPUT@' / app_id],
    depend_files: [help_pages, help_figures],
    install: true,
    install_dir: datadir / 'help',
  )}
endforeach
