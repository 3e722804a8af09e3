#include "hanoi-board.h"

#include <math.h>

#include "hanoi-announcer.h"
#include "hanoi-names.h"
#include "hanoi-peg-button.h"

/* Pixels that the pointer may slide in what is still a click. */
#define DRAG_THRESHOLD 8

typedef enum {
  DRAG_NONE,
  DRAG_PRESSED, /* still a click, for the button to handle */
  DRAG_CARRYING,
} DragState;

struct _HanoiBoard {
  GtkWidget parent_instance;

  HanoiGame *game;
  HanoiStage *stage;
  GtkWidget *buttons[HANOI_MAX_PEGS];
  guint last_focused_peg;

  DragState drag_state;
  int drag_peg;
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
describe_pegs(HanoiBoard *self)
{
  for (guint peg = 0; peg < count_pegs(self); peg++) {
    g_autofree char *description = hanoi_message_game_peg(self->game, peg);

    hanoi_announcer_describe(self->buttons[peg], description);
  }
}

static void
show_selection(HanoiBoard *self)
{
  hanoi_stage_lift(self->stage, hanoi_game_get_selected_peg(self->game),
                   hanoi_game_get_hint_peg(self->game));
}

/* Whatever changes the game in mid-drag also takes the disc out of the hand. */
static void
on_selection_changed(HanoiBoard *self)
{
  self->drag_state = DRAG_NONE;
  show_selection(self);
  describe_pegs(self);
}

static void
on_moved(HanoiBoard *self, const HanoiMove *move)
{
  self->drag_state = DRAG_NONE;
  hanoi_stage_move(self->stage, *move, HANOI_FLIGHT_MS);
  describe_pegs(self);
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

  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    g_autofree char *name =
        hanoi_message_peg_name(hanoi_game_get_puzzle(self->game), peg, HANOI_PEGS_NUMBERED);

    hanoi_names_set(self->buttons[peg], name);
    gtk_widget_set_visible(self->buttons[peg], peg < n_pegs);
  }
  self->drag_state = DRAG_NONE;
  hanoi_stage_show(self->stage, hanoi_game_get_puzzle(self->game),
                   hanoi_game_get_position(self->game), HANOI_PEGS_NUMBERED);
  describe_pegs(self);
}

static void
on_peg_clicked(HanoiBoard *self, GtkWidget *button)
{
  hanoi_game_choose_peg(self->game, find_button(self, button));
}

static HanoiPoint
locate_pointer(GtkGestureDrag *gesture, double dx, double dy)
{
  HanoiPoint start = {0, 0};

  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
  return (HanoiPoint){start.x + dx, start.y + dy};
}

static int
find_peg(HanoiBoard *self, HanoiPoint point)
{
  if (!gtk_widget_contains(GTK_WIDGET(self), point.x, point.y))
    return HANOI_NO_PEG;

  const int peg = hanoi_geometry_peg_at(hanoi_stage_get_geometry(self->stage), point.x);

  /* The geometry is a frame behind a change of rules. */
  return peg < (int) count_pegs(self) ? peg : HANOI_NO_PEG;
}

static void
on_drag_begin(HanoiBoard *self, double x, double y, GtkGesture *gesture)
{
  const int selected = hanoi_game_get_selected_peg(self->game);

  self->drag_peg = find_peg(self, (HanoiPoint){x, y});
  if (self->drag_peg == HANOI_NO_PEG) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
  } else if (selected != HANOI_NO_PEG && selected != self->drag_peg) {
    /* The press itself places the disc, so it cannot matter where the pointer slides to. */
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(self->buttons[self->drag_peg]);
    hanoi_game_choose_peg(self->game, self->drag_peg);
  } else {
    self->drag_state = DRAG_PRESSED;
  }
}

static void
on_drag_update(HanoiBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->drag_state == DRAG_PRESSED && hypot(dx, dy) > DRAG_THRESHOLD) {
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    if (hanoi_game_get_selected_peg(self->game) != self->drag_peg)
      hanoi_game_choose_peg(self->game, self->drag_peg);
    self->drag_state =
        hanoi_game_get_selected_peg(self->game) == self->drag_peg ? DRAG_CARRYING : DRAG_NONE;
  }
  if (self->drag_state == DRAG_CARRYING)
    hanoi_stage_carry(self->stage, locate_pointer(gesture, dx, dy));
}

static void
drop(HanoiBoard *self, int peg)
{
  const gboolean was_carrying = self->drag_state == DRAG_CARRYING;

  self->drag_state = DRAG_NONE;
  if (!was_carrying)
    return;

  if (peg == HANOI_NO_PEG)
    hanoi_game_cancel(self->game);
  else
    hanoi_game_choose_peg(self->game, peg);

  /* A refused disc is still selected, and returns over its peg. */
  show_selection(self);
}

static void
on_drag_end(HanoiBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  drop(self, find_peg(self, locate_pointer(gesture, dx, dy)));
}

static void
on_drag_cancel(HanoiBoard *self)
{
  drop(self, HANOI_NO_PEG);
}

/* GTK lets a drag go on when its page is left. */
static void
hanoi_board_unmap(GtkWidget *widget)
{
  on_drag_cancel(HANOI_BOARD(widget));
  GTK_WIDGET_CLASS(hanoi_board_parent_class)->unmap(widget);
}

static gboolean
hanoi_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const int peg = find_button(self, gtk_widget_get_focus_child(widget));

  if (peg == HANOI_NO_PEG || (direction != GTK_DIR_LEFT && direction != GTK_DIR_RIGHT))
    return GTK_WIDGET_CLASS(hanoi_board_parent_class)->focus(widget, direction);

  const int next = peg + (direction == GTK_DIR_RIGHT ? 1 : -1);

  if (next >= 0 && next < (int) count_pegs(self))
    gtk_widget_grab_focus(self->buttons[next]);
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

static void
hanoi_board_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(GTK_WIDGET(HANOI_BOARD(widget)->stage), orientation, for_size, minimum,
                     natural, NULL, NULL);
}

static void
hanoi_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  HanoiBoard *self = HANOI_BOARD(widget);
  const HanoiGeometry *geometry = hanoi_stage_get_geometry(self->stage);

  gtk_widget_allocate(GTK_WIDGET(self->stage), width, height, -1, NULL);
  for (guint peg = 0; peg < geometry->n_pegs; peg++) {
    const GtkAllocation column = {hanoi_geometry_column_left(geometry, peg), 0,
                                  geometry->column_width, geometry->bottom};

    gtk_widget_measure(self->buttons[peg], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->buttons[peg], &column, -1);
  }
}

static void
hanoi_board_dispose(GObject *object)
{
  HanoiBoard *self = HANOI_BOARD(object);
  GtkWidget *child = NULL;

  self->drag_state = DRAG_NONE;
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
  widget_class->unmap = hanoi_board_unmap;
  widget_class->focus = hanoi_board_focus;
  widget_class->set_focus_child = hanoi_board_set_focus_child;
  widget_class->measure = hanoi_board_measure;
  widget_class->size_allocate = hanoi_board_size_allocate;

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hanoi_board_init(HanoiBoard *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *drag = gtk_gesture_drag_new();

  /* START stays on the left in every language, so that the keys 1 2 3 and the help stay true. */
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);

  self->stage = g_object_new(HANOI_TYPE_STAGE, NULL);
  gtk_widget_set_parent(GTK_WIDGET(self->stage), widget);
  for (guint peg = 0; peg < HANOI_MAX_PEGS; peg++) {
    self->buttons[peg] = hanoi_peg_button_new();
    gtk_widget_set_parent(self->buttons[peg], widget);
    g_signal_connect_swapped(self->buttons[peg], "clicked", G_CALLBACK(on_peg_clicked), self);
  }

  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

void
hanoi_board_set_game(HanoiBoard *self, HanoiGame *game)
{
  g_return_if_fail(HANOI_IS_BOARD(self) && self->game == NULL);

  self->game = g_object_ref(game);
  g_signal_connect_object(game, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "notify::selected-peg", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "notify::hint-peg", G_CALLBACK(on_selection_changed), self,
                          G_CONNECT_SWAPPED);
  on_reset(self);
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
