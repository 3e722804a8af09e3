render = find_program('render')
find_program('yelp-build')

help_html_folders = []
foreach language, pages : help_page_folders
  help_html_folders += custom_target('help-html-' + language,
    output: language,
    command: [render, pages.full_path() / app_id, '@OUTPUT@'],
    depends: pages,
    install: true,
    install_dir: datadir / 'hanoi' / 'html',
  )
endforeach
