ui_sources += files(
  'hanoi-notes-card.c',
  'hanoi-offer-grid.c',
  'hanoi-recipe-card.c',
  'hanoi-turn-board.c',
  'hanoi-turn-page.c',
  'hanoi-turn-split.c',
)
ui_resources += gnome.compile_resources('turn-resources', 'turn.gresource.xml', c_name: 'hanoi_turn')[0]
