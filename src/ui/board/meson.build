ui_sources += files(
  'hanoi-backdrop.c',
  'hanoi-board.c',
  'hanoi-footer.c',
  'hanoi-geometry.c',
  'hanoi-goal-card.c',
  'hanoi-hand.c',
  'hanoi-loose-disc.c',
  'hanoi-miniature.c',
  'hanoi-paint-marks.c',
  'hanoi-paint.c',
  'hanoi-peg-button.c',
  'hanoi-peg-view.c',
  'hanoi-stage.c',
)
ui_resources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'hanoi_board')[0]
