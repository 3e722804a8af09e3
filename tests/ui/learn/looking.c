#include "looking.h"

#include "board/picture.h"
#include "hanoi-learn-page.h"
#include "hanoi-reviewing.h"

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

static gboolean
is_marked(GtkWidget *label)
{
  GtkWidget *line = gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW);

  return line && gtk_widget_has_css_class(line, "current");
}

char *
lines(HanoiWindow *window, const char *id)
{
  g_autoptr(GPtrArray) labels = ui_find_all(ui_find_id(window, id), GTK_TYPE_LABEL);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf(text, "%s%s%s", i > 0 ? "|" : "", is_marked(labels->pdata[i]) ? "*" : "",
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

HanoiAnswer *
ask_for_review(HanoiWindow *window, const char *name, const char *list)
{
  g_autoptr(GBytes) bytes = g_bytes_new(list, strlen(list));
  HanoiAnswer *answer = hanoi_answer_new_for_bytes(name, bytes);

  hanoi_answer_check(answer, NULL, NULL);
  hanoi_review_answer(hanoi_window_get_pages(window), answer, FALSE);
  return answer;
}

void
wait_for_review(HanoiWindow *window, HanoiAnswer *answer)
{
  UI_WAIT_FOR(ui_page(window) == HANOI_TYPE_LEARN_PAGE &&
              hanoi_learn_page_get_answer(ui_find(window, HANOI_TYPE_LEARN_PAGE)) == answer);
  ui_settle();
}

void
review_list(HanoiWindow *window, const char *list)
{
  g_autoptr(HanoiAnswer) answer = ask_for_review(window, "answer.txt", list);

  wait_for_review(window, answer);
}
