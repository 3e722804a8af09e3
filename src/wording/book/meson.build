wording_sources += files('hanoi-book-text.c', 'hanoi-puzzle-text.c')
