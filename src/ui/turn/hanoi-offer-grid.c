#include "hanoi-offer-grid.h"

#include "hanoi-names.h"
#include "hanoi-sentence.h"
#include "hanoi-style.h"
#include "hanoi-turn-text.h"

static GtkWidget *
new_button(const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);

  hanoi_sentence_show(GTK_LABEL(label), text);
  hanoi_names_from_labels(button);
  return button;
}

/* Takes the button out of @old if it is there. */
static GtkWidget *
find_or_add(GtkGrid *grid, GPtrArray *old, const char *text)
{
  for (guint i = 0; i < old->len; i++)
    if (g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_button_get_child(old->pdata[i]))), text))
      return g_ptr_array_steal_index(old, i);

  GtkWidget *button = new_button(text);

  gtk_grid_attach(grid, button, 0, 0, 1, 1);
  return button;
}

static gboolean
leads_on(const HanoiTurn *turn, HanoiOffer offer)
{
  return offer.kind == HANOI_OFFER_GO_ON || offer.kind == HANOI_OFFER_NEXT_TASK ||
         (offer.kind == HANOI_OFFER_RUN && !hanoi_turn_get_exercise(turn)->is_done);
}

void
hanoi_offer_grid_show(GtkGrid *grid, const HanoiTurn *turn, GtkWidget *fallback)
{
  GtkWidget *parent = GTK_WIDGET(grid);
  const HanoiOffers offers = hanoi_turn_list_offers(turn);
  g_autoptr(GPtrArray) old = g_ptr_array_new();

  for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
       child = gtk_widget_get_next_sibling(child))
    g_ptr_array_add(old, child);

  /* From the last, so that the children end up in the order of the offers. */
  for (guint i = offers.n_items; i-- > 0;) {
    const HanoiOffer offer = offers.items[i];
    g_autofree char *text = hanoi_turn_text_offer(turn, offer);
    GtkWidget *button = find_or_add(grid, old, text);

    gtk_widget_insert_after(button, parent, NULL);
    g_object_set(gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(parent), button),
                 "row", i / 2, "column", i % 2, "column-span",
                 i + 1 == offers.n_items ? 2 - i % 2 : 1, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)", offer.kind, offer.value);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "turn.take");
    hanoi_style_set_class(button, "suggested-action", leads_on(turn, offer));
    hanoi_style_set_class(button, "quiet", !leads_on(turn, offer));
  }

  if (g_ptr_array_find(old, gtk_widget_get_focus_child(parent), NULL))
    gtk_widget_grab_focus(offers.n_items > 0 ? gtk_widget_get_first_child(parent) : fallback);
  for (guint i = 0; i < old->len; i++)
    gtk_grid_remove(grid, old->pdata[i]);
}

gboolean
hanoi_offer_grid_take_focus(GtkGrid *grid)
{
  GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(grid));

  return first && gtk_widget_grab_focus(first);
}
