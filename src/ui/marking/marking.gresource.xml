<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/marking">
    <file>marking.css</file>
    <file preprocess="xml-stripblanks">hanoi-answer-row.ui</file>
    <file preprocess="xml-stripblanks">hanoi-marking-page.ui</file>
    <file preprocess="xml-stripblanks">hanoi-task-dialog.ui</file>
  </gresource>
</gresources>
