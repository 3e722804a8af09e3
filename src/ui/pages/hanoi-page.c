#include "hanoi-page.h"

#include <glib/gi18n.h>

G_DEFINE_INTERFACE(HanoiPage, hanoi_page, GTK_TYPE_WIDGET)

static HanoiExport *
export_nothing(HanoiPage *self)
{
  hanoi_page_tell(self, _("This page has nothing to save or copy."));
  return NULL;
}

static void
hanoi_page_default_init(HanoiPageInterface *iface)
{
  iface->export = export_nothing;
}

void
hanoi_page_tell(HanoiPage *self, const char *message)
{
  HANOI_PAGE_GET_IFACE(self)->tell(self, message);
}

void
hanoi_page_set_narrow(HanoiPage *self, gboolean narrow)
{
  if (HANOI_PAGE_GET_IFACE(self)->set_narrow)
    HANOI_PAGE_GET_IFACE(self)->set_narrow(self, narrow);
}

HanoiExport *
hanoi_page_export(HanoiPage *self)
{
  return HANOI_PAGE_GET_IFACE(self)->export(self);
}

void
hanoi_page_close(HanoiPage *self)
{
  if (HANOI_PAGE_GET_IFACE(self)->close)
    HANOI_PAGE_GET_IFACE(self)->close(self);
}
