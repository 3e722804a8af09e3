#include "hanoi-shortcuts-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-dialog.h"
#include "hanoi-key-table.h"
#include "hanoi-names.h"
#include "hanoi-scanner.h"

/* GTK's own shortcuts window is too wide for a phone, and says little to a screen reader. */

static GtkListBox *
add_section(GtkBox *body, const char *title)
{
  GtkWidget *heading =
      g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE, NULL);
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class(heading, "heading");
  gtk_widget_add_css_class(list, "boxed-list");
  hanoi_names_set(list, title);
  gtk_box_append(body, heading);
  gtk_box_append(body, list);
  return GTK_LIST_BOX(list);
}

/* @caps may be NULL. A screen reader hears @name for the whole row. */
static void
add_row(GtkListBox *list, const char *text, GtkWidget *caps, const char *name)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                "selectable", FALSE, NULL);

  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap",
                              TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  if (caps)
    gtk_box_append(GTK_BOX(box), caps);
  hanoi_names_set(row, name);
  gtk_list_box_append(list, row);
}

static char *
name_keys(GStrv accelerators)
{
  GString *names = g_string_new(NULL);

  for (guint i = 0; accelerators[i]; i++) {
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    gtk_accelerator_parse(accelerators[i], &keyval, &modifiers);

    g_autofree char *name = gtk_accelerator_get_label(keyval, modifiers);

    g_string_append_printf(names, i > 0 ? ", %s" : "%s", name);
  }
  return g_string_free(names, FALSE);
}

static void
add_key(GtkListBox *list, const HanoiKey *key)
{
  g_auto(GStrv) accelerators = hanoi_key_get_accelerators(key);
  const char *last = accelerators[g_strv_length(accelerators) - 1];

  /* GTK draws "<Control>1...5" as a range of caps, and keys with spaces between as a choice. */
  g_autofree char *drawn = key->flags & HANOI_KEY_NUMBERED
                               ? g_strconcat(accelerators[0], "...", last + strlen(last) - 1, NULL)
                               : g_strjoinv(" ", accelerators);
  g_autofree char *names = name_keys(accelerators);
  g_autofree char *spoken = g_strdup_printf("%s: %s", _(key->title), names);

  add_row(list, _(key->title),
          g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", drawn, "valign", GTK_ALIGN_CENTER,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
          spoken);
}

/* The key that goes back counts too, though Play has nowhere to go back to. */
static gboolean
works_everywhere(const HanoiKey *key)
{
  return ((key->scopes | HANOI_KEYS_PLAY) & HANOI_KEYS_PAGES) == HANOI_KEYS_PAGES;
}

/* @page is one page, or all of them. One that has no keys of its own gets no section. */
static void
add_keys(GtkBox *body, const char *title, HanoiKeyScope page)
{
  GtkListBox *list = NULL;

  for (const HanoiKey *key = hanoi_key_table_get(); key->title; key++) {
    if (!(key->scopes & page) || works_everywhere(key) != (page == HANOI_KEYS_PAGES))
      continue;

    const gboolean is_first = list == NULL;

    if (is_first)
      list = add_section(body, title);
    add_key(list, key);

    /* Or one switch would take over a minute to reach the close button. */
    hanoi_scanner_pass_over(gtk_widget_get_last_child(GTK_WIDGET(list)), !is_first);
  }
}

static void
add_rules(GtkBox *body)
{
  const char *const rules[] = {
      _("Move the whole tower from START to HOME."),
      _("Only the top disc of a peg can move, and only one disc at a time."),
      _("A larger disc cannot sit on a smaller one."),
      _("Drag a disc, or choose its peg and then the peg where it should go."),
  };
  GtkListBox *list = add_section(body, _("Rules"));

  for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
    add_row(list, rules[i], NULL, rules[i]);
}

void
hanoi_shortcuts_dialog_show(GtkWidget *parent, gboolean with_rules)
{
  GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", body, "scroll-to-focus", TRUE, NULL);
  GtkWidget *header = adw_header_bar_new();
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  HanoiDialog *dialog = g_object_new(
      HANOI_TYPE_DIALOG, "title", with_rules ? _("Rules and Keys") : _("Keyboard Shortcuts"),
      "content-width", 480, "content-height", 640, "child", content, NULL);

  if (with_rules)
    add_rules(body);
  /* Translators: a heading over the keys of the game. */
  add_keys(body, _("Playing"), HANOI_KEYS_PLAY);
  add_keys(body, _("Learning and Reviewing"), HANOI_KEYS_LEARN);
  add_keys(body, _("Puzzles"), HANOI_KEYS_BOOK);
  add_keys(body, _("Your Turn"), HANOI_KEYS_TURN);
  /* Translators: a heading over the keys for checking a class's answers. */
  add_keys(body, _("Marking"), HANOI_KEYS_MARKING);
  /* Translators: a heading over the keys that work on every page. */
  add_keys(body, _("Everywhere"), HANOI_KEYS_PAGES);

  gtk_widget_add_css_class(header, "flat");
  gtk_widget_add_css_class(GTK_WIDGET(body), "dialog-body");
  gtk_box_append(GTK_BOX(content), header);
  gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                "vexpand", TRUE, "focusable", FALSE, NULL));
  g_object_set(dialog, "focus-widget",
               gtk_list_box_get_row_at_index(GTK_LIST_BOX(gtk_widget_get_next_sibling(
                                                 gtk_widget_get_first_child(GTK_WIDGET(body)))),
                                             0),
               NULL);
  hanoi_dialog_present(dialog, parent);
}
