#include "hanoi-dialog.h"

#include "hanoi-announcer.h"
#include "hanoi-compat.h"
#include "hanoi-focus-ring.h"
#include "hanoi-keys.h"
#include "hanoi-scanner.h"
#include "hanoi-style.h"

enum {
  PROP_TITLE = 1,
  PROP_CONTENT_WIDTH,
  PROP_CONTENT_HEIGHT,
  PROP_DEFAULT_WIDGET,
  PROP_FOCUS_WIDGET,
  N_PROPS,
};

typedef struct {
  char *title;
  int width;
  int height;
  GtkWidget *default_widget;
  GtkWidget *focus_widget;
  GtkWidget *host;
} HanoiDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(HanoiDialog, hanoi_dialog, ADW_TYPE_BIN)

static void
close_dialog(GtkWidget *widget, const char *name, GVariant *parameter)
{
  hanoi_dialog_close(HANOI_DIALOG(widget));
}

static void
hanoi_dialog_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiDialogPrivate *priv = hanoi_dialog_get_instance_private(HANOI_DIALOG(object));

  switch (id) {
  case PROP_TITLE:
    g_free(priv->title);
    priv->title = g_value_dup_string(value);
    break;
  case PROP_CONTENT_WIDTH:
    priv->width = g_value_get_int(value);
    break;
  case PROP_CONTENT_HEIGHT:
    priv->height = g_value_get_int(value);
    break;
  case PROP_DEFAULT_WIDGET:
    priv->default_widget = g_value_get_object(value);
    break;
  case PROP_FOCUS_WIDGET:
    priv->focus_widget = g_value_get_object(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
hanoi_dialog_finalize(GObject *object)
{
  HanoiDialogPrivate *priv = hanoi_dialog_get_instance_private(HANOI_DIALOG(object));

  g_clear_weak_pointer(&priv->host);
  g_free(priv->title);

  G_OBJECT_CLASS(hanoi_dialog_parent_class)->finalize(object);
}

static void
hanoi_dialog_class_init(HanoiDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
      [PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags),
      [PROP_CONTENT_WIDTH] = g_param_spec_int("content-width", NULL, NULL, 1, G_MAXINT, 380, flags),
      [PROP_CONTENT_HEIGHT] =
          g_param_spec_int("content-height", NULL, NULL, -1, G_MAXINT, -1, flags),
      [PROP_DEFAULT_WIDGET] =
          g_param_spec_object("default-widget", NULL, NULL, GTK_TYPE_WIDGET, flags),
      [PROP_FOCUS_WIDGET] = g_param_spec_object("focus-widget", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = hanoi_dialog_set_property;
  object_class->finalize = hanoi_dialog_finalize;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property(object_class, id, props[id]);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "dialog.close", NULL, close_dialog);
}

static void
hanoi_dialog_init(HanoiDialog *self)
{
  HanoiDialogPrivate *priv = hanoi_dialog_get_instance_private(self);

  priv->width = 380;
  priv->height = -1;
}

void
hanoi_dialog_present(HanoiDialog *self, GtkWidget *parent)
{
  HanoiDialogPrivate *priv = hanoi_dialog_get_instance_private(self);
  const double scale = hanoi_style_get_text_scale(parent);

  g_set_weak_pointer(&priv->host, hanoi_compat_new_dialog_host(GTK_WIDGET(self)));
  g_object_set(priv->host, "title", priv->title, "default-widget", priv->default_widget,
               "focus-widget", priv->focus_widget, NULL);
  hanoi_dialog_present_host(priv->host, parent, (int) (priv->width * scale),
                            priv->height < 0 ? -1 : (int) (priv->height * scale));
  hanoi_announcer_say_dialog(priv->focus_widget, priv->title);
}

void
hanoi_dialog_close(HanoiDialog *self)
{
  HanoiDialogPrivate *priv = hanoi_dialog_get_instance_private(self);

  hanoi_compat_close_dialog(priv->host);
}

void
hanoi_dialog_close_all(GtkWindow *window)
{
  GtkWidget *closed = NULL;

  for (GtkWidget *host = NULL; (host = hanoi_compat_find_dialog(window)) && host != closed;
       closed = host)
    hanoi_compat_close_dialog(host);
}

static gboolean
desktop_has_close_buttons(void)
{
  g_autofree char *layout = NULL;

  g_object_get(gtk_settings_get_default(), "gtk-decoration-layout", &layout, NULL);
  return layout && strstr(layout, "close");
}

/* The toolkit leaves a header bar's close button to the pointer, and some desktops leave it out.
 * But a switch has no Escape. */
static void
let_tab_reach_close_button(GtkWidget *widget)
{
  if (GTK_IS_WINDOW_CONTROLS(widget) && !desktop_has_close_buttons() &&
      !gtk_window_controls_get_decoration_layout(GTK_WINDOW_CONTROLS(widget)))
    gtk_window_controls_set_decoration_layout(GTK_WINDOW_CONTROLS(widget), ":close");
  if (GTK_IS_BUTTON(widget) && gtk_widget_has_css_class(widget, "close")) {
    gtk_widget_set_can_focus(gtk_widget_get_parent(widget), TRUE);
    gtk_widget_set_can_focus(widget, TRUE);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    let_tab_reach_close_button(child);
}

void
hanoi_dialog_present_host(GtkWidget *host, GtkWidget *parent, int width, int height)
{
  GtkEventController *focus = gtk_event_controller_focus_new();

  /* No sooner, or a dialog could open with the focus on that button. */
  g_signal_connect_swapped(focus, "enter", G_CALLBACK(let_tab_reach_close_button), host);
  gtk_widget_add_controller(host, focus);
  hanoi_scanner_rest();
  hanoi_keys_attach(host, HANOI_KEYS_DIALOG);
  if (GTK_IS_WINDOW(host)) {
    hanoi_keys_watch_window(GTK_WINDOW(host));
    hanoi_focus_ring_attach(GTK_WINDOW(host));
    hanoi_announcer_attach(GTK_WINDOW(host));
  }
  hanoi_compat_present_dialog(host, GTK_WINDOW(gtk_widget_get_root(parent)), width, height);
}
