#include "hanoi-sentence.h"

void
hanoi_sentence_show(GtkLabel *label, const char *text)
{
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

  for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
    if (space > text && g_ascii_isdigit(space[1]) && !g_ascii_ispunct(space[-1])) {
      PangoAttribute *joined = pango_attr_allow_breaks_new(FALSE);

      joined->start_index = space - text;
      joined->end_index = joined->start_index + 2;
      pango_attr_list_insert(attributes, joined);
    }
  }
  gtk_label_set_text(label, text);
  gtk_label_set_attributes(label, attributes);
}
