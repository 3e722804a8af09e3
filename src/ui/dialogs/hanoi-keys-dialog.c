#include "hanoi-keys-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-dialog.h"
#include "hanoi-keys.h"
#include "hanoi-names.h"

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

/* @keys may be NULL. */
static void
add_row(GtkListBox *list, const char *text, const char *keys)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                "selectable", FALSE, NULL);
  g_autofree char *name = keys ? g_strdup_printf("%s: %s", text, keys) : g_strdup(text);

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand",
                                            TRUE, "wrap", TRUE, NULL));
  if (keys) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", keys, "xalign", 1.0, "justify",
                                    GTK_JUSTIFY_RIGHT, "wrap", TRUE, NULL);

    gtk_widget_add_css_class(label, "keys");
    gtk_box_append(GTK_BOX(box), label);
  }
  hanoi_names_set(row, name);
  gtk_list_box_append(list, row);
}

static char *
name_keys(const HanoiKey *key)
{
  g_auto(GStrv) names = g_strsplit(key->accelerators, " ", -1);

  for (guint i = 0; names[i]; i++) {
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    gtk_accelerator_parse(names[i], &keyval, &modifiers);
    g_free(names[i]);
    names[i] = gtk_accelerator_get_label(hanoi_keys_orient(key, keyval), modifiers);
  }
  return g_strjoinv(", ", names);
}

static void
add_keys(GtkBox *body, const char *title, HanoiKeyScope scope)
{
  GtkListBox *list = add_section(body, title);
  guint n_keys = 0;
  const HanoiKey *keys = hanoi_keys_get_all(&n_keys);

  for (guint i = 0; i < n_keys; i++) {
    if (keys[i].scope == scope) {
      g_autofree char *names = name_keys(&keys[i]);

      add_row(list, _(keys[i].title), names);
    }
  }
}

static void
add_rules(GtkBox *body)
{
  GtkListBox *list = add_section(body, _("Rules"));

  add_row(list, _("Move the whole tower from START to HOME."), NULL);
  add_row(list, _("Only the top disc of a peg can move, and only one disc at a time."), NULL);
  add_row(list, _("A larger disc cannot sit on a smaller one."), NULL);
  add_row(list, _("Click a peg or press its number to lift a disc, then choose where it goes."),
          NULL);
}

void
hanoi_keys_dialog_show(GtkWindow *parent, gboolean with_rules)
{
  GtkBox *body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", body, "scroll-to-focus", TRUE, NULL);
  GtkWidget *header = adw_header_bar_new();
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *dialog = g_object_new(ADW_TYPE_WINDOW, "title",
                                   with_rules ? _("Rules and Keys") : _("Keyboard Shortcuts"),
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "default-width",
                                   460, "default-height", 640, "content", content, NULL);

  if (with_rules)
    add_rules(body);
  /* Translators: a heading over the keys of the game. */
  add_keys(body, _("Playing"), HANOI_KEYS_PLAY);
  add_keys(body, _("Learning and Reviewing"), HANOI_KEYS_LEARN);
  /* Translators: a heading over the keys that work on every page. */
  add_keys(body, _("Everywhere"), HANOI_KEYS_GENERAL);

  gtk_widget_add_css_class(header, "flat");
  gtk_widget_add_css_class(GTK_WIDGET(body), "dialog-body");
  gtk_box_append(GTK_BOX(content), header);
  gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                "vexpand", TRUE, "focusable", FALSE, NULL));
  hanoi_dialog_present(dialog, parent);
}
