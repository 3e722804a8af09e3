#include "hanoi-scroll-bin.h"

enum {
  PROP_CONTENT = 1
};

struct _HanoiScrollBin {
  AdwBin parent_instance;

  GtkWidget *scroller;
  GtkViewport *viewport;
  GtkWidget *content;
};

G_DEFINE_FINAL_TYPE(HanoiScrollBin, hanoi_scroll_bin, ADW_TYPE_BIN)

static void
hanoi_scroll_bin_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiScrollBin *self = HANOI_SCROLL_BIN(object);

  g_set_object(&self->content, g_value_get_object(value));
  gtk_viewport_set_child(self->viewport, self->content);
}

static void
hanoi_scroll_bin_dispose(GObject *object)
{
  g_clear_object(&HANOI_SCROLL_BIN(object)->scroller);
  g_clear_object(&HANOI_SCROLL_BIN(object)->content);

  G_OBJECT_CLASS(hanoi_scroll_bin_parent_class)->dispose(object);
}

static void
hanoi_scroll_bin_class_init(HanoiScrollBinClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = hanoi_scroll_bin_set_property;
  G_OBJECT_CLASS(klass)->dispose = hanoi_scroll_bin_dispose;

  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_CONTENT,
                                  g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
hanoi_scroll_bin_init(HanoiScrollBin *self)
{
  self->viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  self->scroller = g_object_ref_sink(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "focusable", FALSE, "child",
                                                  self->viewport, NULL));
  adw_bin_set_child(ADW_BIN(self), self->scroller);
}

void
hanoi_scroll_bin_set_scrolls(HanoiScrollBin *self, gboolean scrolls)
{
  g_return_if_fail(HANOI_IS_SCROLL_BIN(self));

  if (scrolls == (adw_bin_get_child(ADW_BIN(self)) == self->scroller))
    return;

  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  const gboolean has_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));

  if (has_focus)
    gtk_root_set_focus(root, NULL);
  gtk_viewport_set_child(self->viewport, NULL);
  adw_bin_set_child(ADW_BIN(self), scrolls ? self->scroller : self->content);
  if (scrolls)
    gtk_viewport_set_child(self->viewport, self->content);
  if (has_focus)
    gtk_widget_grab_focus(focus);
}

GtkAdjustment *
hanoi_scroll_bin_get_adjustment(HanoiScrollBin *self)
{
  return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}
