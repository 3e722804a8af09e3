ui_tests += {'your-turn': files('test-your-turn.c')}
