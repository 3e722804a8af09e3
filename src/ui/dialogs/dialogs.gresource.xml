<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/dialogs">
    <file>dialogs.css</file>
    <file preprocess="xml-stripblanks">hanoi-failure-dialog.ui</file>
  </gresource>
</gresources>
