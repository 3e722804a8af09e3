<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/puzzle">
    <file>puzzle.css</file>
    <file preprocess="xml-stripblanks">hanoi-puzzle-dialog.ui</file>
  </gresource>
</gresources>
