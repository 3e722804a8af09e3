ui_tests += {'book-page': files('test-book-page.c')}
