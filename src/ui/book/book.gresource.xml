<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/book">
    <file>book.css</file>
    <file preprocess="xml-stripblanks">hanoi-book-card.ui</file>
    <file preprocess="xml-stripblanks">hanoi-book-page.ui</file>
  </gresource>
</gresources>
