#include "hanoi-turn-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-messages.h"
#include "hanoi-names.h"
#include "hanoi-notes-card.h"
#include "hanoi-offer-grid.h"
#include "hanoi-pages.h"
#include "hanoi-preferences.h"
#include "hanoi-recipe-card.h"
#include "hanoi-sentence.h"
#include "hanoi-tones.h"
#include "hanoi-turn-board.h"
#include "hanoi-turn-split.h"
#include "hanoi-turn-text.h"

struct _HanoiTurnPage {
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
  GtkBox *strip;
  HanoiTurnBoard *board;
  GtkLabel *headline;
  GtkLabel *remark;
  GtkBox *notes;
  HanoiRecipeCard *recipe_card;
  GtkLabel *question;
  GtkGrid *offers;
  GtkWidget *tabs[HANOI_N_TURN_TASKS];

  HanoiTurn *turn;
  gboolean is_narrow;
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiTurnPage, hanoi_turn_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

static void
show_tabs(HanoiTurnPage *self)
{
  for (HanoiTurnTask task = 0; task < HANOI_N_TURN_TASKS; task++) {
    GtkWidget *tab = self->tabs[task];
    const gboolean is_open = task == self->turn->task;
    g_autofree char *label = hanoi_turn_text_tab(self->turn, task, is_open || !self->is_narrow);
    g_autofree char *name = hanoi_turn_text_task_state(self->turn, task);

    if (is_open)
      gtk_widget_set_state_flags(tab, GTK_STATE_FLAG_CHECKED, FALSE);
    else
      gtk_widget_unset_state_flags(tab, GTK_STATE_FLAG_CHECKED);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))), label);
    hanoi_names_set(tab, name);
  }
}

static void
show_text(HanoiTurnPage *self)
{
  g_autoptr(HanoiTurnText) text = hanoi_turn_text_new(self->turn);

  hanoi_sentence_show(self->headline, text->headline);
  hanoi_sentence_show(self->remark, text->remark);
  hanoi_sentence_show(self->question, text->question ? text->question : "");
  gtk_widget_set_visible(GTK_WIDGET(self->question), text->question != NULL);
  hanoi_notes_card_show(self->notes, text);
}

/* What comes is shown before what goes is taken away, so that the focus always has a place. */
static void
show_controls(HanoiTurnPage *self, gboolean is_new_task)
{
  GtkWidget *board = GTK_WIDGET(self->board);
  GtkWidget *card = GTK_WIDGET(self->recipe_card);
  const gboolean is_by_hand = hanoi_turn_is_by_hand(self->turn);
  const gboolean is_writing = self->turn->task == HANOI_TURN_WRITE;

  if (is_by_hand)
    hanoi_turn_board_enable(self->board, TRUE);
  if (is_writing) {
    hanoi_recipe_card_show(self->recipe_card, &self->turn->writing);
    gtk_widget_set_visible(card, TRUE);
  }
  if (is_new_task && (is_by_hand || is_writing))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  hanoi_offer_grid_show(self->offers, self->turn, board);
  if (is_new_task || (!is_by_hand && gtk_widget_get_focus_child(board)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  hanoi_turn_board_enable(self->board, is_by_hand);
  gtk_widget_set_visible(card, is_writing);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "turn.peg", is_by_hand);
}

static void
show(HanoiTurnPage *self, gboolean is_new_task)
{
  show_controls(self, is_new_task);
  show_tabs(self);
  show_text(self);
  hanoi_turn_board_play(self->board, &hanoi_turn_get_exercise(self->turn)->scene,
                        hanoi_turn_is_by_hand(self->turn));
}

/* Frees @before, which may be NULL. */
static void
speak(HanoiTurnPage *self, char *before)
{
  g_autofree char *message =
      hanoi_message_join(before, hanoi_turn_text_speak(self->turn, hanoi_preferences_get_speech()));

  hanoi_announcer_say(GTK_WIDGET(self), message);
}

/* Shows the open task as it stands, and does not play its last scene again. */
static void
enter_task(HanoiTurnPage *self, char *before)
{
  show(self, TRUE);
  if (hanoi_turn_get_exercise(self->turn)->reply != HANOI_REPLY_NONE)
    hanoi_turn_board_finish(self->board);
  speak(self, hanoi_message_join(before, hanoi_turn_text_opening(self->turn)));
}

static void
on_tab_clicked(HanoiTurnPage *self, GtkWidget *button)
{
  for (HanoiTurnTask task = 0; task < HANOI_N_TURN_TASKS; task++)
    if (self->tabs[task] == button)
      self->turn->task = task;
  enter_task(self, NULL);
}

static void
on_carried(HanoiTurnPage *self, guint from, guint to)
{
  hanoi_turn_move(self->turn, from, to);
  show(self, FALSE);
  speak(self, NULL);
}

static gboolean
is_running(HanoiTurnPage *self)
{
  return self->turn->task == HANOI_TURN_WRITE && self->turn->writing.is_running;
}

/* Only a run goes on by itself. Each size leaves just enough time to speak its headline. */
static void
on_played(HanoiTurnPage *self)
{
  if (!is_running(self))
    return;

  hanoi_writing_advance(&self->turn->writing);
  show(self, FALSE);
  if (is_running(self)) {
    hanoi_announcer_say(GTK_WIDGET(self), gtk_label_get_text(self->headline));
  } else {
    hanoi_turn_board_finish(self->board);
    speak(self, NULL);
  }
}

static void
take(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiTurnPage *self = HANOI_TURN_PAGE(page);
  HanoiOffer offer = {0};

  g_variant_get(parameter, "(uu)", &offer.kind, &offer.value);
  if (!hanoi_turn_take(self->turn, offer))
    return;

  if (offer.kind == HANOI_OFFER_NEXT_TASK || offer.kind == HANOI_OFFER_AGAIN) {
    enter_task(self, NULL);
    return;
  }
  show(self, FALSE);
  if (offer.kind == HANOI_OFFER_SKIP)
    hanoi_turn_board_finish(self->board);
  speak(self, NULL);
}

/* The line's button gets the focus back, and its new name says what was chosen. */
static void
choose(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiTurnPage *self = HANOI_TURN_PAGE(page);
  guint part = 0;
  guint value = 0;

  g_variant_get(parameter, "(uu)", &part, &value);
  hanoi_turn_choose(self->turn, part, value);
  show(self, FALSE);
}

static void
press_peg(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiTurnBoard *board = HANOI_TURN_PAGE(page)->board;

  gtk_widget_grab_focus(GTK_WIDGET(board));
  hanoi_turn_board_press_peg(board, g_variant_get_uint32(parameter));
}

static void
cancel(GtkWidget *page, const char *name, GVariant *parameter)
{
  if (!hanoi_turn_board_put_back(HANOI_TURN_PAGE(page)->board))
    hanoi_pages_go_back(hanoi_pages_of(page));
}

static void
read_board(GtkWidget *page, const char *name, GVariant *parameter)
{
  HanoiTurnPage *self = HANOI_TURN_PAGE(page);
  const HanoiPosition *position = hanoi_turn_board_get_position(self->board);
  g_autofree char *message = hanoi_turn_text_read(self->turn, position);

  hanoi_announcer_say(page, message);
  hanoi_tones_play_position(position);
}

static gboolean
hanoi_turn_page_grab_focus(GtkWidget *widget)
{
  HanoiTurnPage *self = HANOI_TURN_PAGE(widget);

  if (self->turn->task == HANOI_TURN_WRITE)
    return gtk_widget_grab_focus(GTK_WIDGET(self->recipe_card));
  if (hanoi_turn_is_by_hand(self->turn))
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
  return hanoi_offer_grid_take_focus(self->offers);
}

static void
hanoi_turn_page_map(GtkWidget *widget)
{
  HanoiTurnPage *self = HANOI_TURN_PAGE(widget);

  GTK_WIDGET_CLASS(hanoi_turn_page_parent_class)->map(widget);
  if (is_running(self))
    hanoi_turn_board_play(self->board, &self->turn->writing.exercise.scene, FALSE);
}

static void
hanoi_turn_page_unmap(GtkWidget *widget)
{
  hanoi_turn_board_finish(HANOI_TURN_PAGE(widget)->board);

  GTK_WIDGET_CLASS(hanoi_turn_page_parent_class)->unmap(widget);
}

static void
hanoi_turn_page_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_TURN_PAGE);
  g_clear_pointer(&HANOI_TURN_PAGE(object)->turn, hanoi_turn_free);

  G_OBJECT_CLASS(hanoi_turn_page_parent_class)->dispose(object);
}

static void
hanoi_turn_page_class_init(HanoiTurnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_turn_page_dispose;
  widget_class->grab_focus = hanoi_turn_page_grab_focus;
  widget_class->map = hanoi_turn_page_map;
  widget_class->unmap = hanoi_turn_page_unmap;

  g_type_ensure(HANOI_TYPE_RECIPE_CARD);
  g_type_ensure(HANOI_TYPE_TURN_BOARD);
  g_type_ensure(HANOI_TYPE_TURN_SPLIT);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/turn/hanoi-turn-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, strip);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, board);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, headline);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, remark);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, notes);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, recipe_card);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, question);
  gtk_widget_class_bind_template_child(widget_class, HanoiTurnPage, offers);
  gtk_widget_class_bind_template_callback(widget_class, on_carried);
  gtk_widget_class_bind_template_callback(widget_class, on_played);

  gtk_widget_class_install_action(widget_class, "turn.take", "(uu)", take);
  gtk_widget_class_install_action(widget_class, "turn.choose", "(uu)", choose);
  gtk_widget_class_install_action(widget_class, "turn.peg", "u", press_peg);
  gtk_widget_class_install_action(widget_class, "turn.cancel", NULL, cancel);
  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_board);
}

static void
add_tab(HanoiTurnPage *self, HanoiTurnTask task)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "justify", GTK_JUSTIFY_CENTER, NULL);

  self->tabs[task] = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE, NULL);
  gtk_box_append(self->strip, self->tabs[task]);
  g_signal_connect_swapped(self->tabs[task], "clicked", G_CALLBACK(on_tab_clicked), self);
}

static void
hanoi_turn_page_init(HanoiTurnPage *self)
{
  self->turn = hanoi_turn_new(g_rand_new());
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(GTK_WIDGET(self));
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_TURN);
  for (HanoiTurnTask task = 0; task < HANOI_N_TURN_TASKS; task++)
    add_tab(self, task);
  show(self, FALSE);
}

void
hanoi_turn_page_open(GtkWidget *from, const HanoiRecipe *recipe)
{
  HanoiTurnPage *self = hanoi_pages_open(hanoi_pages_of(from), HANOI_TYPE_TURN_PAGE);

  if (recipe)
    hanoi_turn_open_recipe(self->turn, recipe);
  enter_task(self, g_strdup(_("Your Turn.")));
}

static void
hanoi_turn_page_tell(HanoiPage *page, const char *message)
{
  hanoi_sentence_show(HANOI_TURN_PAGE(page)->remark, message);
  hanoi_announcer_say(GTK_WIDGET(page), message);
}

static void
hanoi_turn_page_set_narrow(HanoiPage *page, gboolean narrow)
{
  HANOI_TURN_PAGE(page)->is_narrow = narrow;
  show_tabs(HANOI_TURN_PAGE(page));
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_turn_page_tell;
  iface->set_narrow = hanoi_turn_page_set_narrow;
}
