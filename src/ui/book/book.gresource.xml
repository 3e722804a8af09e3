<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/book">
    <file>book.css</file>
  </gresource>
</gresources>
