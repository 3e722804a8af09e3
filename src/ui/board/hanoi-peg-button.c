#include "hanoi-peg-button.h"

#include "hanoi-quiet.h"

struct _HanoiPegButton {
  GtkButton parent_instance;

  GtkLabel *stand_in;
  HanoiGame *game;
  guint peg;
  HanoiPegLabelFunc label;
};

G_DEFINE_FINAL_TYPE(HanoiPegButton, hanoi_peg_button, GTK_TYPE_BUTTON)

static void
describe(HanoiPegButton *self)
{
  const HanoiPuzzle *puzzle = hanoi_game_get_puzzle(self->game);

  if (self->peg >= puzzle->rules->n_pegs)
    return;

  g_autofree char *name = self->label(self->game, self->peg);

  hanoi_quiet_rename(GTK_WIDGET(self), self->stand_in, name);
}

/* A plain button clicks up to a quarter of a second after a key or an accessible action, and
 * drops a second one meanwhile. That would reorder and lose quick moves. */
static void
hanoi_peg_button_activate(GtkButton *button)
{
  g_signal_emit_by_name(button, "clicked");
}

static void
hanoi_peg_button_finalize(GObject *object)
{
  g_object_unref(HANOI_PEG_BUTTON(object)->game);

  G_OBJECT_CLASS(hanoi_peg_button_parent_class)->finalize(object);
}

static void
hanoi_peg_button_class_init(HanoiPegButtonClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_peg_button_finalize;
  GTK_BUTTON_CLASS(klass)->activate = hanoi_peg_button_activate;

  /* Its own name keeps the theme's button fills off the board. */
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "peg");
}

static void
hanoi_peg_button_init(HanoiPegButton *self)
{
  GtkWidget *marker =
      g_object_new(GTK_TYPE_BOX, "css-name", "marker", "halign", GTK_ALIGN_CENTER, "valign",
                   GTK_ALIGN_END, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->stand_in = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(marker), GTK_WIDGET(self->stand_in));
  gtk_button_set_child(GTK_BUTTON(self), marker);
}

GtkWidget *
hanoi_peg_button_new(HanoiGame *game, guint peg, HanoiPegLabelFunc label)
{
  static const char *const changes[] = {"moved", "reset", "notify::selected-peg"};
  HanoiPegButton *self = g_object_new(HANOI_TYPE_PEG_BUTTON, NULL);

  self->game = g_object_ref(game);
  self->peg = peg;
  self->label = label;
  for (guint i = 0; i < G_N_ELEMENTS(changes); i++)
    g_signal_connect_object(game, changes[i], G_CALLBACK(describe), self, G_CONNECT_SWAPPED);
  describe(self);
  return GTK_WIDGET(self);
}
