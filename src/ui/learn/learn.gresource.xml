<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/hanoi/learn">
    <file>learn.css</file>
    <file preprocess="xml-stripblanks">hanoi-cause-card.ui</file>
    <file preprocess="xml-stripblanks">hanoi-idea-card.ui</file>
    <file preprocess="xml-stripblanks">hanoi-learn-page.ui</file>
    <file preprocess="xml-stripblanks">hanoi-text-row.ui</file>
    <file preprocess="xml-stripblanks">hanoi-transport.ui</file>
    <file preprocess="xml-stripblanks">hanoi-verdict-card.ui</file>
    <file preprocess="xml-stripblanks">hanoi-way-card.ui</file>
  </gresource>
</gresources>
