# In full rather than as Meson's preset, since tests/po extracts the strings in the same way.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  # Without line numbers, a catalogue changes only when a string does.
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--keyword=g_dpgettext2:2c,3',
]

# Reading the list here makes Meson notice when it changes.
languages = import('fs').read('LINGUAS').split()
catalogues = i18n.gettext(meson.project_name(), args: xgettext_args, languages: languages)[0]
