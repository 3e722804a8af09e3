#pragma once

#include <gtk/gtk.h>

#include "hanoi-export.h"

/* What the window asks of each of its pages. A page has a header bar of its own, can be made by
 * g_object_new() alone, and gives the focus to its main control when it grabs the focus. */
#define HANOI_TYPE_PAGE (hanoi_page_get_type())
G_DECLARE_INTERFACE(HanoiPage, hanoi_page, HANOI, PAGE, GtkWidget)

/* Only the first is required. */
struct _HanoiPageInterface {
  GTypeInterface parent_iface;

  /* Shows and speaks plain text. */
  void (*tell)(HanoiPage *self, const char *message);

  /* For a layout that the style class "narrow" cannot make. */
  void (*set_narrow)(HanoiPage *self, gboolean narrow);

  /* NULL once the page has told why there is nothing to save or copy. */
  HanoiExport *(*export)(HanoiPage *self);

  /* Back no longer leads to the page, so it may let go of what it shows. */
  void (*close)(HanoiPage *self);
};

void hanoi_page_tell(HanoiPage *self, const char *message);
void hanoi_page_set_narrow(HanoiPage *self, gboolean narrow);
HanoiExport *hanoi_page_export(HanoiPage *self);
void hanoi_page_close(HanoiPage *self);
