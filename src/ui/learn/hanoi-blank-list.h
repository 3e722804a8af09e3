#pragma once

#include <gio/gio.h>

/* A list model that has only a length, for a view that makes each row from its position. It takes
 * no more memory for a million rows than for one. */
#define HANOI_TYPE_BLANK_LIST (hanoi_blank_list_get_type())
G_DECLARE_FINAL_TYPE(HanoiBlankList, hanoi_blank_list, HANOI, BLANK_LIST, GObject)

GListModel *hanoi_blank_list_new(guint length);
