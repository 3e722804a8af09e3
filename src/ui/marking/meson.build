ui_sources += files(
)
ui_resources += gnome.compile_resources('marking-resources', 'marking.gresource.xml', c_name: 'hanoi_marking')[0]
