core_sources += files('hanoi-book.c')
