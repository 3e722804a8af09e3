#include "hanoi-hand.h"

#include <math.h>

#include "hanoi-style.h"

#define REPEAT_MS 500

/* In pixels from where the press began. */
typedef struct {
  double lift; /* beyond this the disc follows */
  double tap;  /* within this, letting go on the same peg is still a tap */
} Slack;

static const Slack mouse_slack = {8, 24};
static const Slack finger_slack = {16, 48};

typedef enum {
  GRIP_NONE,
  GRIP_PRESSING,
  GRIP_CARRYING,
  GRIP_SPENT, /* still down, after the press has placed a disc */
} Grip;

struct _HanoiHand {
  GObject parent_instance;

  HanoiGame *game;
  HanoiStage *stage;
  GtkWidget *board;
  GtkGesture *drag;

  Grip grip;
  int peg; /* where the press began */
  gboolean was_selected;
  const Slack *slack;
  double furthest;

  gboolean ignore_repeats;
  guint last_peg;
  guint repeat_timer; /* runs while a press on last_peg is a repeat */
};

G_DEFINE_FINAL_TYPE(HanoiHand, hanoi_hand, G_TYPE_OBJECT)

static gboolean
is_repeat(HanoiHand *self, guint peg)
{
  return self->ignore_repeats && self->repeat_timer != 0 && peg == self->last_peg;
}

static gboolean
end_moment(gpointer data)
{
  HANOI_HAND(data)->repeat_timer = 0;
  return G_SOURCE_REMOVE;
}

/* The timer yields to waiting input, so that a busy machine does not let a repeat through. */
static void
note_press(HanoiHand *self, guint peg)
{
  self->last_peg = peg;
  g_clear_handle_id(&self->repeat_timer, g_source_remove);
  if (self->ignore_repeats)
    self->repeat_timer = g_timeout_add_full(G_PRIORITY_LOW, REPEAT_MS, end_moment, self, NULL);
}

static void
choose(HanoiHand *self, guint peg)
{
  note_press(self, peg);
  hanoi_game_choose_peg(self->game, peg);
}

static void
set_grip(HanoiHand *self, Grip grip)
{
  self->grip = grip;
  hanoi_style_set_class(self->board, "carrying", grip == GRIP_CARRYING);
}

static void
let_go(HanoiHand *self)
{
  set_grip(self, GRIP_NONE);
}

static HanoiPoint
locate_pointer(HanoiHand *self, double dx, double dy)
{
  HanoiPoint start = {0, 0};

  gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(self->drag), &start.x, &start.y);
  return (HanoiPoint){start.x + dx, start.y + dy};
}

static GdkEventSequence *
get_finger(HanoiHand *self)
{
  return gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(self->drag));
}

static void
on_drag_begin(HanoiHand *self, double x, double y)
{
  const int peg = hanoi_stage_peg_at(self->stage, x, y);

  /* Claimed at once, or a page that scrolls would take a finger that slides. */
  gtk_gesture_set_state(self->drag, peg == HANOI_NO_PEG ? GTK_EVENT_SEQUENCE_DENIED
                                                        : GTK_EVENT_SEQUENCE_CLAIMED);
  if (peg == HANOI_NO_PEG || is_repeat(self, peg))
    return;

  const int selected = hanoi_game_get_selected_peg(self->game);

  /* The press itself places a disc, so it cannot matter where the pointer slides to. */
  if (selected != HANOI_NO_PEG && selected != peg) {
    choose(self, peg);
    set_grip(self, GRIP_SPENT);
    return;
  }
  self->peg = peg;
  self->was_selected = selected == peg;
  self->slack = get_finger(self) ? &finger_slack : &mouse_slack;
  self->furthest = 0;
  set_grip(self, GRIP_PRESSING);
}

static gboolean
may_land(HanoiHand *self, int peg)
{
  return peg == HANOI_NO_PEG || peg == self->peg ||
         hanoi_rules_check(hanoi_game_get_puzzle(self->game)->rules,
                           hanoi_game_get_position(self->game), self->peg, peg) == HANOI_LEGAL;
}

static void
on_drag_update(HanoiHand *self, double dx, double dy)
{
  const HanoiPoint point = locate_pointer(self, dx, dy);

  self->furthest = MAX(self->furthest, hypot(dx, dy));
  if (self->grip == GRIP_PRESSING && self->furthest > self->slack->lift) {
    if (!self->was_selected)
      choose(self, self->peg);
    set_grip(self,
             hanoi_game_get_selected_peg(self->game) == self->peg ? GRIP_CARRYING : GRIP_NONE);
  }
  if (self->grip == GRIP_CARRYING)
    hanoi_stage_carry(self->stage, point,
                      may_land(self, hanoi_stage_peg_at(self->stage, point.x, point.y)));
}

static void
drop(HanoiHand *self, int peg)
{
  let_go(self);

  /* From here the disc flies on if it may, or else back over its own peg. */
  if (peg == HANOI_NO_PEG)
    hanoi_game_cancel(self->game);
  else if (peg != self->peg || self->was_selected || self->furthest > self->slack->tap)
    choose(self, peg);
  else {
    note_press(self, peg);
    hanoi_stage_lift(self->stage, peg);
  }
}

static void
on_drag_end(HanoiHand *self, double dx, double dy)
{
  const HanoiPoint point = locate_pointer(self, dx, dy);

  if (self->grip == GRIP_CARRYING) {
    drop(self, hanoi_stage_peg_at(self->stage, point.x, point.y));
  } else if (self->grip == GRIP_PRESSING) {
    let_go(self);
    choose(self, self->peg);
  } else if (self->grip == GRIP_SPENT) {
    /* A hand may bounce as it lets go, however long it has pressed. */
    let_go(self);
    note_press(self, self->last_peg);
  }
}

static void
on_drag_cancel(HanoiHand *self)
{
  if (self->grip == GRIP_CARRYING)
    drop(self, HANOI_NO_PEG);
  let_go(self);
}

/* GTK lets a drag go on when its page is left. */
static void
on_unmap(HanoiHand *self)
{
  gtk_event_controller_reset(GTK_EVENT_CONTROLLER(self->drag));
}

/* A second finger would end the gesture, and then click the button under it. */
static gboolean
stop_other_fingers(HanoiHand *self, GdkEvent *event)
{
  GdkEventSequence *finger = gdk_event_get_event_sequence(event);
  const gboolean is_press = finger || gdk_event_get_event_type(event) == GDK_BUTTON_PRESS;

  return is_press && gtk_gesture_is_active(self->drag) && finger != get_finger(self);
}

static void
hanoi_hand_dispose(GObject *object)
{
  HanoiHand *self = HANOI_HAND(object);

  g_clear_handle_id(&self->repeat_timer, g_source_remove);
  g_clear_object(&self->game);

  G_OBJECT_CLASS(hanoi_hand_parent_class)->dispose(object);
}

static void
hanoi_hand_class_init(HanoiHandClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = hanoi_hand_dispose;
}

static void
hanoi_hand_init(HanoiHand *self)
{
}

static void
follow(HanoiHand *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

HanoiHand *
hanoi_hand_new(HanoiStage *stage, HanoiGame *game)
{
  HanoiHand *self = g_object_new(HANOI_TYPE_HAND, NULL);
  GtkEventController *guard = gtk_event_controller_legacy_new();

  self->game = g_object_ref(game);
  self->stage = stage;
  self->board = gtk_widget_get_parent(GTK_WIDGET(stage));
  self->drag = gtk_gesture_drag_new();

  /* The drag sees a press after the peg's button, which takes the focus but never gets to click. */
  gtk_event_controller_set_propagation_phase(guard, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(self->board, guard);
  gtk_widget_add_controller(self->board, GTK_EVENT_CONTROLLER(self->drag));
  follow(self, guard, "event", G_CALLBACK(stop_other_fingers));
  follow(self, self->drag, "drag-begin", G_CALLBACK(on_drag_begin));
  follow(self, self->drag, "drag-update", G_CALLBACK(on_drag_update));
  follow(self, self->drag, "drag-end", G_CALLBACK(on_drag_end));
  follow(self, self->drag, "cancel", G_CALLBACK(on_drag_cancel));
  follow(self, self->board, "unmap", G_CALLBACK(on_unmap));

  /* Whatever changes the game in mid-drag also takes the disc out of the hand. */
  follow(self, game, "moved", G_CALLBACK(let_go));
  follow(self, game, "reset", G_CALLBACK(let_go));
  follow(self, game, "notify::selected-peg", G_CALLBACK(let_go));
  follow(self, game, "notify::hint-peg", G_CALLBACK(let_go));
  return self;
}

void
hanoi_hand_set_ignore_repeats(HanoiHand *self, gboolean ignore)
{
  self->ignore_repeats = ignore;
}

void
hanoi_hand_press_peg(HanoiHand *self, guint peg)
{
  if (!is_repeat(self, peg))
    choose(self, peg);
}
