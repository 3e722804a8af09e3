#include "hanoi-pages.h"

enum {
  PROP_SHOWN = 1,
};

typedef struct {
  HanoiPage *page;
  GtkWidget *focus; /* weak; where it was when the next page was opened */
} Stop;

struct _HanoiPages {
  GtkBox parent_instance;

  GQueue trail; /* Stop, with the shown page last */
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE(HanoiPages, hanoi_pages, GTK_TYPE_BOX)

static void
free_stop(gpointer stop)
{
  g_clear_weak_pointer(&((Stop *) stop)->focus);
  g_free(stop);
}

static void
add_stop(HanoiPages *self, HanoiPage *page)
{
  Stop *stop = g_new0(Stop, 1);

  stop->page = page;
  g_queue_push_tail(&self->trail, stop);
}

static HanoiPage *
find_or_build(HanoiPages *self, GType type)
{
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
       child = gtk_widget_get_next_sibling(child))
    if (G_OBJECT_TYPE(child) == type)
      return HANOI_PAGE(child);

  HanoiPage *page = g_object_new(type, NULL);

  hanoi_page_set_narrow(page, self->narrow);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(page));
  return page;
}

/* A list view gives its rows to other items, so its page knows better where the focus belongs. */
static void
note_focus(Stop *stop)
{
  GtkWidget *page = GTK_WIDGET(stop->page);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  const gboolean can_return = focus && gtk_widget_is_ancestor(focus, page) &&
                              !gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_VIEW);

  g_set_weak_pointer(&stop->focus, can_return ? focus : NULL);
}

/* The focus moves before its page is hidden, or GTK would drop it. */
static void
switch_page(HanoiPage *old, HanoiPage *page, GtkWidget *focus)
{
  gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
  if (!focus || !gtk_widget_get_mapped(focus) || !gtk_widget_grab_focus(focus))
    gtk_widget_grab_focus(GTK_WIDGET(page));
  gtk_widget_set_visible(GTK_WIDGET(old), FALSE);
}

/* Keeps the first @n_kept stops of the trail, and ends it with @page. */
static void
show(HanoiPages *self, guint n_kept, HanoiPage *page, GtkWidget *focus)
{
  HanoiPage *old = hanoi_pages_get_shown(self);

  if (page != old) {
    note_focus(g_queue_peek_tail(&self->trail));
    switch_page(old, page, focus);
  }
  while (self->trail.length > n_kept) {
    Stop *stop = g_queue_pop_tail(&self->trail);

    if (stop->page != page)
      hanoi_page_close(stop->page);
    free_stop(stop);
  }
  add_stop(self, page);
  if (page != old)
    g_object_notify(G_OBJECT(self), "shown");
}

/* The trail's length if no page of @type is on it. */
static guint
find_place(HanoiPages *self, GType type)
{
  guint place = 0;

  for (const GList *stop = self->trail.head; stop; stop = stop->next, place++)
    if (G_OBJECT_TYPE(((Stop *) stop->data)->page) == type)
      break;
  return place;
}

static gboolean
hanoi_pages_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(hanoi_pages_get_shown(HANOI_PAGES(widget))));
}

static void
hanoi_pages_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOWN)
    g_value_set_object(value, hanoi_pages_get_shown(HANOI_PAGES(object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
hanoi_pages_finalize(GObject *object)
{
  g_queue_clear_full(&HANOI_PAGES(object)->trail, free_stop);

  G_OBJECT_CLASS(hanoi_pages_parent_class)->finalize(object);
}

static void
hanoi_pages_class_init(HanoiPagesClass *klass)
{
  G_OBJECT_CLASS(klass)->get_property = hanoi_pages_get_property;
  G_OBJECT_CLASS(klass)->finalize = hanoi_pages_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = hanoi_pages_grab_focus;

  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_SHOWN,
                                  g_param_spec_object("shown", NULL, NULL, HANOI_TYPE_PAGE,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
hanoi_pages_init(HanoiPages *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

HanoiPages *
hanoi_pages_of(gpointer widget)
{
  return HANOI_PAGES(gtk_widget_get_ancestor(widget, HANOI_TYPE_PAGES));
}

void
hanoi_pages_set_first(HanoiPages *self, HanoiPage *page)
{
  g_return_if_fail(g_queue_is_empty(&self->trail));

  add_stop(self, page);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(page));
  gtk_widget_grab_focus(GTK_WIDGET(page));
}

void
hanoi_pages_set_narrow(HanoiPages *self, gboolean narrow)
{
  self->narrow = narrow;
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(self)); page;
       page = gtk_widget_get_next_sibling(page))
    hanoi_page_set_narrow(HANOI_PAGE(page), narrow);
}

gpointer
hanoi_pages_open(HanoiPages *self, GType type)
{
  HanoiPage *page = find_or_build(self, type);

  show(self, find_place(self, type), page, NULL);
  return page;
}

gpointer
hanoi_pages_open_alone(HanoiPages *self, GType type)
{
  HanoiPage *page = find_or_build(self, type);

  show(self, MIN(find_place(self, type), 1), page, NULL);
  return page;
}

void
hanoi_pages_go_back(HanoiPages *self)
{
  if (self->trail.length < 2)
    return;

  const Stop *before = self->trail.tail->prev->data;

  show(self, self->trail.length - 2, before->page, before->focus);
}

HanoiPage *
hanoi_pages_get_shown(HanoiPages *self)
{
  const Stop *last = g_queue_peek_tail(&self->trail);

  return last ? last->page : NULL;
}

gpointer
hanoi_pages_find_open(HanoiPages *self, GType type)
{
  const Stop *stop = g_queue_peek_nth(&self->trail, find_place(self, type));

  return stop ? stop->page : NULL;
}
