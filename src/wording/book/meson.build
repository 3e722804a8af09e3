wording_sources += files('hanoi-puzzle-text.c')
