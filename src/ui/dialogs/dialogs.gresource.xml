<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/dialogs">
    <file>dialogs.css</file>
    <file preprocess="xml-stripblanks">hanoi-alert.ui</file>
    <file preprocess="xml-stripblanks">hanoi-preferences-dialog.ui</file>
  </gresource>
</gresources>
