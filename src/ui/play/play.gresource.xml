<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/play">
    <file>play.css</file>
    <file preprocess="xml-stripblanks">hanoi-play-page.ui</file>
    <file preprocess="xml-stripblanks">hanoi-status.ui</file>
  </gresource>
</gresources>
