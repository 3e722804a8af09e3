<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/marking">
    <file>marking.css</file>
  </gresource>
</gresources>
