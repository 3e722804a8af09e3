#include "looking.h"

#include "board/picture.h"

gboolean
is_shown(HanoiWindow *window, const char *id)
{
  return gtk_widget_get_mapped(ui_find_id(window, id));
}

const char *
step(HanoiWindow *window)
{
  return ui_text(window, "step_label");
}

const char *
caption(HanoiWindow *window)
{
  return ui_text(window, "move_label");
}

char *
lines(HanoiWindow *window, const char *id)
{
  g_autoptr(GPtrArray) labels = ui_find_all(ui_find_id(window, id), GTK_TYPE_LABEL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf(text, "%s%s%s", i > 0 ? "|" : "",
                           gtk_widget_has_css_class(labels->pdata[i], "running") ? "*" : "",
                           gtk_label_get_text(labels->pdata[i]));
  return g_string_free(text, FALSE);
}

GtkWidget *
row(HanoiWindow *window, const char *id, guint index)
{
  g_autoptr(GPtrArray) rows = ui_find_all(ui_find_id(window, id), GTK_TYPE_LIST_BOX_ROW);

  g_assert_cmpuint(index, <, rows->len);
  return rows->pdata[index];
}

gboolean
is_within(gpointer widget, gpointer frame)
{
  graphene_rect_t box;

  return gtk_widget_get_mapped(widget) && gtk_widget_compute_bounds(widget, frame, &box) &&
         graphene_rect_contains_rect(
             &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(frame), gtk_widget_get_height(frame)),
             &box);
}

guint
count_pixels(gpointer widget, HanoiColor color)
{
  g_autoptr(Picture) picture = picture_take(widget);

  return picture_count(picture, picture_whole(picture), color);
}
