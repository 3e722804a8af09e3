ui_resources += gnome.compile_resources('book-resources', 'book.gresource.xml', c_name: 'hanoi_book')[0]
