#include "hanoi-counter.h"

#include "hanoi-names.h"

enum {
  PROP_HEADING = 1,
};

struct _HanoiCounter {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *number;
};

G_DEFINE_FINAL_TYPE(HanoiCounter, hanoi_counter, GTK_TYPE_BOX)

static void
hanoi_counter_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HEADING)
    gtk_label_set_text(HANOI_COUNTER(object)->heading, g_value_get_string(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
hanoi_counter_class_init(HanoiCounterClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = hanoi_counter_set_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(klass), PROP_HEADING,
      g_param_spec_string("heading", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static GtkLabel *
add_label(HanoiCounter *self, const char *css_class)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(GTK_BOX(self), label);
  return GTK_LABEL(label);
}

static void
hanoi_counter_init(HanoiCounter *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  self->heading = add_label(self, "small-heading");
  self->number = add_label(self, "count");
}

void
hanoi_counter_show(HanoiCounter *self, guint value, const char *spoken)
{
  g_return_if_fail(HANOI_IS_COUNTER(self));

  g_autofree char *text = g_strdup_printf("%u", value);

  gtk_label_set_text(self->number, text);
  hanoi_names_set(GTK_WIDGET(self), spoken);
}
