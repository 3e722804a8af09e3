#include "monkey.h"

GRand *dice;

guint
roll(guint sides)
{
  return g_rand_int_range(dice, 0, (int) sides);
}

void
press(const char *keys)
{
  ui_send_keys(keys);
  ui_flush();
}

static gboolean
is_within(GtkWidget *inner, GtkWidget *outer)
{
  return inner == outer || gtk_widget_is_ancestor(inner, outer);
}

/* Scrolling can hide a control, and a person would not click where it is not. */
gboolean
point_at(GtkWidget *widget)
{
  graphene_rect_t box;
  graphene_point_t middle;

  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(seat->window), &box));
  graphene_rect_get_center(&box, &middle);
  for (int margin = -1; margin <= 1; margin += 2) {
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(seat->window), middle.x,
                                        middle.y + margin * box.size.height / 3, GTK_PICK_DEFAULT);

    if (!picked || !is_within(picked, widget))
      return FALSE;
  }
  ui_send_motion(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
  return TRUE;
}

void
click(GtkWidget *button)
{
  if (point_at(button)) {
    ui_send_button(GDK_BUTTON_PRIMARY, TRUE);
    ui_send_button(GDK_BUTTON_PRIMARY, FALSE);
  } else if (gtk_widget_is_sensitive(button)) {
    g_signal_emit_by_name(button, "clicked");
  }
  ui_flush();
}

void
wait_for_search(void)
{
  UI_WAIT_FOR(!hanoi_starter_get_searching(hanoi_window_get_starter(seat->window)));
  ui_settle();
}
