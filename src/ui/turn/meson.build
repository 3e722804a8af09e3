ui_resources += gnome.compile_resources('turn-resources', 'turn.gresource.xml', c_name: 'hanoi_turn')[0]
