<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/board">
    <file>board.css</file>
  </gresource>
</gresources>
