#include "fixture.h"

typedef gboolean (*Match)(GtkWidget *widget, gconstpointer wanted);

static void
collect(GtkWidget *widget, Match match, gconstpointer wanted, gboolean shown_only, GPtrArray *found)
{
  if (shown_only && !gtk_widget_get_mapped(widget))
    return;
  if (match(widget, wanted))
    g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    collect(child, match, wanted, shown_only, found);
}

static GtkWidget *
find_first(GtkWidget *root, Match match, gconstpointer wanted)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new();

  collect(root, match, wanted, TRUE, found);
  if (found->len == 0)
    collect(root, match, wanted, FALSE, found);
  return found->len > 0 ? found->pdata[0] : NULL;
}

static gboolean
has_type(GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a(G_OBJECT_TYPE(widget), *(const GType *) type);
}

static gboolean
has_id(GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static gboolean
is_label_with(GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static gboolean
is_button_with(GtkWidget *widget, gconstpointer text)
{
  /* A menu's items are of a private type. */
  if (!GTK_IS_BUTTON(widget) && !GTK_IS_CHECK_BUTTON(widget) && !GTK_IS_MENU_BUTTON(widget) &&
      gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) != GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    return FALSE;
  return g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0 ||
         (!GTK_IS_MENU_BUTTON(widget) && find_first(widget, is_label_with, text));
}

static GtkWidget *
require(GtkWidget *widget, gpointer root, const char *what)
{
  if (!widget)
    g_error("There is no “%s” in this %s", what, G_OBJECT_TYPE_NAME(root));
  return widget;
}

gpointer
ui_lookup(gpointer root, GType type)
{
  return find_first(root, has_type, &type);
}

gpointer
ui_find(gpointer root, GType type)
{
  return require(ui_lookup(root, type), root, g_type_name(type));
}

gpointer
ui_find_id(gpointer root, const char *template_id)
{
  return require(find_first(root, has_id, template_id), root, template_id);
}

gpointer
ui_find_button(gpointer root, const char *text)
{
  return require(find_first(root, is_button_with, text), root, text);
}

GPtrArray *
ui_find_all(gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new();

  collect(root, has_type, &type, TRUE, found);
  return found;
}

const char *
ui_text(gpointer root, const char *template_id)
{
  return gtk_label_get_text(ui_find_id(root, template_id));
}

gboolean
ui_shows(gpointer root, const char *text)
{
  g_autoptr(GPtrArray) labels = ui_find_all(root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal(gtk_label_get_text(labels->pdata[i]), text))
      return TRUE;
  return FALSE;
}
