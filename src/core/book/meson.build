core_sources += files('hanoi-book.c', 'hanoi-chapters.c')
