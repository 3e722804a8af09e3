#include "hanoi-blank-list.h"

struct _HanoiBlankList {
  GObject parent_instance;

  guint length;
};

static GType
get_item_type(GListModel *list)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *list)
{
  return HANOI_BLANK_LIST(list)->length;
}

static gpointer
get_item(GListModel *list, guint position)
{
  return position < get_n_items(list) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiBlankList, hanoi_blank_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
hanoi_blank_list_class_init(HanoiBlankListClass *klass)
{
}

static void
hanoi_blank_list_init(HanoiBlankList *self)
{
}

GListModel *
hanoi_blank_list_new(guint length)
{
  HanoiBlankList *self = g_object_new(HANOI_TYPE_BLANK_LIST, NULL);

  self->length = length;
  return G_LIST_MODEL(self);
}
