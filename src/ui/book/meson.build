ui_sources += files(
  'hanoi-book-card.c',
  'hanoi-book-page.c',
  'hanoi-card-grid.c',
)
ui_resources += gnome.compile_resources('book-resources', 'book.gresource.xml', c_name: 'hanoi_book')[0]
