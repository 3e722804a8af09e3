# The program looks for the guide in BUILD/help/pages and BUILD/help/html, and a target can only
# write to the folder of its own meson.build: hence the two subfolders.

help_languages = ['C', 'de']

help_pages = files(
  'C/book.page',
  'C/check.page',
  'C/display.page',
  'C/finish.page',
  'C/first-game.page',
  'C/hands.page',
  'C/hints.page',
  'C/index.page',
  'C/install.page',
  'C/kept.page',
  'C/keys.page',
  'C/learn.page',
  'C/lists-read.page',
  'C/marking.page',
  'C/other-rules.page',
  'C/other-starts.page',
  'C/players.page',
  'C/recursion.page',
  'C/review.page',
  'C/rules.page',
  'C/screen-reader.page',
  'C/scripts.page',
  'C/strategy.page',
  'C/teachers.page',
  'C/terminal-check.page',
  'C/terminal-solve.page',
  'C/tones.page',
  'C/troubleshooting.page',
  'C/your-turn.page',
)

help_figures = [
  'book.png',
  'contrast.png',
  'finish.png',
  'hint.png',
  'learn.png',
  'new-puzzle.png',
  'review.png',
  'start.png',
  'your-turn.png',
]

find_program('itstool')
find_program('msgfmt')

subdir('pages')
subdir('html')
