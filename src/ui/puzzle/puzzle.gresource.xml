<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/puzzle">
    <file>puzzle.css</file>
    <file preprocess="xml-stripblanks">hanoi-puzzle-dialog.ui</file>
  </gresource>
  <gresource prefix="/hanoi/icons">
    <file alias="scalable/actions/hanoi-tower-symbolic.svg">../icons/hanoi-tower-symbolic.svg</file>
    <file alias="16x16/actions/hanoi-tower-symbolic.symbolic.png">../icons/hanoi-tower-symbolic.png</file>
  </gresource>
</gresources>
