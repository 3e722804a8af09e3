#include "hanoi-board.h"

#include "hanoi-hand.h"
#include "hanoi-scanner.h"
#include "hanoi-screen-reader.h"
#include "hanoi-spoken.h"
#include "hanoi-style.h"

enum {
  PROP_IGNORE_REPEATS = 1,
};

struct _HanoiBoard {
  GtkWidget parent_instance;

  HanoiGame *game;
  HanoiStage *stage;
  HanoiHand *hand;
  GtkWidget *buttons[HANOI_MAX_PEGS];
  HanoiPegLabelFunc peg_label;
  guint last_focused_peg;
  gboolean ignore_repeats;
};

G_DEFINE_FINAL_TYPE(HanoiBoard, hanoi_board, GTK_TYPE_WIDGET)

static guint
count_pegs(HanoiBoard *self)
{
  return hanoi_game_get_puzzle(self->game)->rules->n_pegs;
}

static int
find_button(HanoiBoard *self, GtkWidget *button)
{
  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++)
    if (self->buttons[peg] == button)
      return peg;
  return HANOI_NO_PEG;
}

static void
show_selection(HanoiBoard *self)
{
  hanoi_stage_lift(self->stage, hanoi_game_get_selected_peg(self->game));
}

/* An arrow, and the disc's outline where it should land. These replace any other marks. */
static void
mark_hint(HanoiBoard *self, HanoiMove move)
{
  HanoiMarks marks = {.better = move};

  marks.outlined[move.to] =
      hanoi_game_get_position(self->game)->stacks[move.to] | hanoi_discs_only(move.disc);
  hanoi_stage_mark(self->stage, &marks);
}

static void
on_hint_changed(HanoiBoard *self)
{
  if (hanoi_game_get_hint_peg(self->game) == HANOI_NO_PEG)
    hanoi_stage_mark(self->stage, NULL);
}

static void
show_finish(HanoiBoard *self)
{
  const gboolean is_finished = hanoi_game_get_finished(self->game);

  hanoi_style_set_class(GTK_WIDGET(self), "finished", is_finished);
  if (is_finished && hanoi_game_get_moves(self->game) == hanoi_game_get_minimum(self->game))
    hanoi_stage_celebrate_perfection(self->stage);
  else if (is_finished)
    hanoi_stage_celebrate(self->stage);
}

static void
on_moved(HanoiBoard *self, const HanoiMove *move)
{
  hanoi_stage_move(self->stage, *move, HANOI_FLIGHT_MS);
}

/* The other refusals concern no peg. */
static gboolean
is_refusal_at_peg(const HanoiOutcome *outcome)
{
  return outcome->refusal == HANOI_REFUSAL_EMPTY_PEG ||
         outcome->refusal == HANOI_REFUSAL_DIRECTION ||
         outcome->refusal == HANOI_REFUSAL_LARGER_ON_SMALLER;
}

/* A magnifier follows the focus and nothing else, so for its sake the focus goes to the peg where
 * something has happened. It stays where a screen reader would speak each peg, where a switch moves
 * it, and on a button such as Undo, which may be pressed again. */
static void
lead_magnifier(HanoiBoard *self, const HanoiOutcome *outcome)
{
  const gboolean is_at_peg =
      outcome->kind == HANOI_OUTCOME_REFUSED ? is_refusal_at_peg(outcome) : outcome->move.disc != 0;

  if (!is_at_peg || !hanoi_screen_reader_finds_magnifier() || hanoi_screen_reader_is_running() ||
      hanoi_scanner_is_on())
    return;
  if (!gtk_widget_get_focus_child(GTK_WIDGET(self)) && outcome->kind != HANOI_OUTCOME_HINTED)
    return;

  /* A peg that has the focus gets it anew, for a magnifier that was turned on since. */
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  gtk_widget_grab_focus(self->buttons[outcome->move.to]);
}

static void
on_outcome(HanoiBoard *self, const HanoiOutcome *outcome)
{
  show_finish(self);
  lead_magnifier(self, outcome);
  if (outcome->kind == HANOI_OUTCOME_HINTED) {
    /* The hint also takes a disc out of a hand that carries it. */
    show_selection(self);
    mark_hint(self, outcome->move);
  } else if (is_refusal_at_peg(outcome)) {
    /* A disc that was dropped there is still selected, and returns over its own peg. */
    show_selection(self);
    hanoi_stage_refuse(self->stage, outcome->move.to);
  }
}

static void
on_reset(HanoiBoard *self)
{
  const guint n_pegs = count_pegs(self);

  if (self->last_focused_peg >= n_pegs) {
    if (gtk_widget_is_focus(self->buttons[self->last_focused_peg]))
      gtk_widget_grab_focus(self->buttons[0]);
    self->last_focused_peg = 0;
  }

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++)
    gtk_widget_set_visible(self->buttons[peg], peg < n_pegs);
  hanoi_stage_show(self->stage, hanoi_game_get_puzzle(self->game),
                   hanoi_game_get_position(self->game), HANOI_PEGS_NUMBERED);
}

/* Frames the column of the peg that one switch has reached. */
static void
show_highlight(HanoiBoard *self)
{
  int highlighted = HANOI_NO_PEG;

  for (int peg = 0; peg < HANOI_MAX_PEGS; peg++)
    if (gtk_widget_has_css_class(self->buttons[peg], HANOI_SCANNER_CLASS))
      highlighted = peg;
  hanoi_stage_highlight_peg(self->stage, highlighted);
}

static void
on_peg_clicked(HanoiBoard *self, GtkWidget *button)
{
  hanoi_board_press_peg(self, find_button(self, button));
}

static gboolean
hanoi_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const int peg = find_button(self, gtk_widget_get_focus_child(widget));

  if (peg == HANOI_NO_PEG || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return GTK_WIDGET_CLASS(hanoi_board_parent_class)->focus(widget, direction);

  const guint n_pegs = count_pegs(self);
  const guint steps_right = direction == GTK_DIR_RIGHT ? 1 : n_pegs - 1;

  return gtk_widget_grab_focus(self->buttons[(peg + steps_right) % n_pegs]);
}

/* Once the game is finished, Up and Down are left to move the focus, so that four arrows also reach
 * the buttons under the board. */
static gboolean
lift_from_focused_peg(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const int held = hanoi_game_get_selected_peg(self->game);

  if (hanoi_game_get_finished(self->game))
    return FALSE;
  if (held == (int) self->last_focused_peg)
    return TRUE;

  if (held != HANOI_NO_PEG)
    hanoi_game_cancel(self->game);
  hanoi_game_choose_peg(self->game, self->last_focused_peg);
  return TRUE;
}

static gboolean
place_on_focused_peg(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  HanoiBoard *self = HANOI_BOARD(widget);

  if (hanoi_game_get_finished(self->game))
    return FALSE;

  /* With an empty hand this changes nothing, and says so. */
  if (hanoi_game_get_selected_peg(self->game) == HANOI_NO_PEG)
    hanoi_game_cancel(self->game);
  else
    hanoi_game_choose_peg(self->game, self->last_focused_peg);
  return TRUE;
}

static void
hanoi_board_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const int peg = find_button(self, child);

  if (peg != HANOI_NO_PEG)
    self->last_focused_peg = peg;
  GTK_WIDGET_CLASS(hanoi_board_parent_class)->set_focus_child(widget, child);
}

static GtkSizeRequestMode
hanoi_board_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hanoi_board_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(GTK_WIDGET(HANOI_BOARD(widget)->stage), orientation, for_size, minimum,
                     natural, NULL, NULL);
}

/* A magnifier shows what lies around the middle of the focus. So under one, a peg's button shrinks
 * to the foot of its column, which brings the stack and the message below it into one view. */
static int
find_button_top(const HanoiGeometry *geometry)
{
  if (hanoi_screen_reader_finds_magnifier())
    return geometry->floor - 2 * geometry->disc_height;
  return geometry->ceiling;
}

static void
hanoi_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const HanoiGeometry *geometry = hanoi_stage_get_geometry(self->stage);

  gtk_widget_allocate(GTK_WIDGET(self->stage), width, height, -1, NULL);

  const int top = find_button_top(geometry);

  for (guint peg = 0; peg < geometry->n_pegs; peg++) {
    const GtkAllocation column = {hanoi_geometry_column_left(geometry, peg), top,
                                  geometry->column_width, geometry->bottom - top};

    gtk_widget_measure(self->buttons[peg], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->buttons[peg], &column, -1);
  }
}

static void
hanoi_board_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_IGNORE_REPEATS)
    g_value_set_boolean(value, HANOI_BOARD(object)->ignore_repeats);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
hanoi_board_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HanoiBoard *self = HANOI_BOARD(object);

  if (id == PROP_IGNORE_REPEATS) {
    self->ignore_repeats = g_value_get_boolean(value);
    if (self->hand)
      hanoi_hand_set_ignore_repeats(self->hand, self->ignore_repeats);
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
hanoi_board_dispose(GObject *object)
{
  HanoiBoard *self = HANOI_BOARD(object);
  GtkWidget *child = NULL;

  g_clear_object(&self->hand);
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
    gtk_widget_unparent(child);
  g_clear_object(&self->game);

  G_OBJECT_CLASS(hanoi_board_parent_class)->dispose(object);
}

static void
hanoi_board_class_init(HanoiBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_board_dispose;
  G_OBJECT_CLASS(klass)->get_property = hanoi_board_get_property;
  G_OBJECT_CLASS(klass)->set_property = hanoi_board_set_property;
  widget_class->focus = hanoi_board_focus;
  widget_class->set_focus_child = hanoi_board_set_focus_child;
  widget_class->get_request_mode = hanoi_board_get_request_mode;
  widget_class->measure = hanoi_board_measure;
  widget_class->size_allocate = hanoi_board_size_allocate;

  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_IGNORE_REPEATS,
                                  g_param_spec_boolean("ignore-repeats", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, lift_from_focused_peg, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, place_on_focused_peg, NULL);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hanoi_board_init(HanoiBoard *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  /* START stays on the left in every language, so that the keys 1 2 3 and the help stay true. */
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);

  self->peg_label = hanoi_spoken_peg_label;
  self->stage = g_object_new(HANOI_TYPE_STAGE, NULL);
  gtk_widget_set_parent(GTK_WIDGET(self->stage), widget);
}

void
hanoi_board_set_peg_label_func(HanoiBoard *self, HanoiPegLabelFunc label)
{
  self->peg_label = label;
}

HanoiStage *
hanoi_board_get_stage(HanoiBoard *self)
{
  return self->stage;
}

void
hanoi_board_set_game(HanoiBoard *self, HanoiGame *game)
{
  g_return_if_fail(HANOI_IS_BOARD(self) && self->game == NULL);

  self->game = g_object_ref(game);
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    self->buttons[peg] = hanoi_peg_button_new(game, peg, self->peg_label);
    gtk_widget_set_parent(self->buttons[peg], GTK_WIDGET(self));
    g_signal_connect_swapped(self->buttons[peg], "clicked", G_CALLBACK(on_peg_clicked), self);
    g_signal_connect_swapped(self->buttons[peg], "notify::css-classes", G_CALLBACK(show_highlight),
                             self);
  }
  self->hand = hanoi_hand_new(self->stage, game);
  hanoi_hand_set_ignore_repeats(self->hand, self->ignore_repeats);

  g_signal_connect_object(game, "outcome", G_CALLBACK(on_outcome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "notify::selected-peg", G_CALLBACK(show_selection), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "notify::hint-peg", G_CALLBACK(on_hint_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(hanoi_screen_reader_get(), "answered",
                          G_CALLBACK(gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
  on_reset(self);
}

void
hanoi_board_press_peg(HanoiBoard *self, guint peg)
{
  g_return_if_fail(HANOI_IS_BOARD(self));

  hanoi_hand_press_peg(self->hand, peg);
}

void
hanoi_board_take_focus(HanoiBoard *self)
{
  gtk_widget_grab_focus(self->buttons[self->last_focused_peg]);
}

GtkWidget *
hanoi_board_get_peg_button(HanoiBoard *self, guint peg)
{
  g_return_val_if_fail(peg < HANOI_MAX_PEGS, NULL);

  return self->buttons[peg];
}
