# The program looks for the guide in BUILD/help/pages and BUILD/help/html, and a target can only
# write to the folder of its own meson.build: hence the two subfolders.

help_languages = ['C']

help_pages = files(
  'C/index.page',
  'C/keys.page',
)

help_figures = []

find_program('itstool')
find_program('msgfmt')

subdir('pages')
subdir('html')
