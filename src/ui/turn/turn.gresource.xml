<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/turn">
    <file>hanoi-turn-page.ui</file>
    <file>turn.css</file>
  </gresource>
</gresources>
