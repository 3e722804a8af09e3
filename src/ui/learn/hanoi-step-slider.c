#include "hanoi-step-slider.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-announcer.h"
#include "hanoi-lesson-text.h"
#include "hanoi-names.h"
#include "hanoi-paint.h"
#include "hanoi-quiet.h"
#include "hanoi-style.h"

struct _HanoiStepSlider {
  GtkScale parent_instance;

  HanoiReplay *replay;
};

G_DEFINE_FINAL_TYPE(HanoiStepSlider, hanoi_step_slider, GTK_TYPE_SCALE)

static void
on_step(HanoiStepSlider *self)
{
  gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self)),
                           hanoi_replay_get_step(self->replay), 0,
                           hanoi_replay_get_n_steps(self->replay), 1,
                           MAX(1, hanoi_replay_get_n_steps(self->replay) / 10), 0);
}

/* Also for a screen reader or a voice control that sets the value. */
static void
hanoi_step_slider_value_changed(GtkRange *range)
{
  HanoiReplay *replay = HANOI_STEP_SLIDER(range)->replay;
  const guint step = (guint) round(gtk_range_get_value(range));

  hanoi_announcer_note_new_value(GTK_WIDGET(range));
  if (replay && step != hanoi_replay_get_step(replay))
    hanoi_replay_seek(replay, step);
}

static void
add_mark(cairo_t *cr, double x, double tip, double size)
{
  cairo_move_to(cr, x, tip);
  cairo_rel_line_to(cr, -0.7 * size, -size);
  cairo_rel_line_to(cr, 1.4 * size, 0);
  cairo_close_path(cr);
}

/* GtkScale's own marks are a widget each, and pull the slider towards them. */
static void
hanoi_step_slider_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  HanoiReplay *replay = HANOI_STEP_SLIDER(widget)->replay;
  const HanoiReview *review = hanoi_replay_get_review(replay);

  GTK_WIDGET_CLASS(hanoi_step_slider_parent_class)->snapshot(widget, snapshot);
  if (!review)
    return;

  GdkRectangle trough;

  gtk_range_get_range_rect(GTK_RANGE(widget), &trough);

  const HanoiPalette *palette = hanoi_style_get_palette();
  const double size = MAX(7, 1.5 * trough.height);
  const double tip = trough.y - 1.3 * size;
  const gboolean is_mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(trough.x - size, tip - size, trough.width + 2 * size, size));
  double last_x = -1;

  for (guint i = 0; i < review->stops->len; i++) {
    const gboolean is_illegal = i == review->detours->len;
    const double share =
        g_array_index(review->stops, guint, i) / (double) MAX(1, hanoi_replay_get_n_steps(replay));
    const double x = round(trough.x + trough.width * (is_mirrored ? 1 - share : share));

    if (x != last_x || is_illegal) {
      hanoi_paint_set_color(cr, is_illegal ? palette->error : palette->text);
      add_mark(cr, x, tip, size);
      cairo_fill(cr);
    }
    last_x = x;
  }
  cairo_destroy(cr);
}

/* The wheel is left to the page, on which the slider may pass under the pointer. GTK 4.24 adds its
 * controller only now. */
static void
hanoi_step_slider_constructed(GObject *object)
{
  G_OBJECT_CLASS(hanoi_step_slider_parent_class)->constructed(object);

  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(object));

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

static void
hanoi_step_slider_finalize(GObject *object)
{
  g_clear_object(&HANOI_STEP_SLIDER(object)->replay);

  G_OBJECT_CLASS(hanoi_step_slider_parent_class)->finalize(object);
}

static void
hanoi_step_slider_class_init(HanoiStepSliderClass *klass)
{
  G_OBJECT_CLASS(klass)->constructed = hanoi_step_slider_constructed;
  G_OBJECT_CLASS(klass)->finalize = hanoi_step_slider_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = hanoi_step_slider_snapshot;
  GTK_RANGE_CLASS(klass)->value_changed = hanoi_step_slider_value_changed;
}

static void
hanoi_step_slider_init(HanoiStepSlider *self)
{
  gtk_range_set_round_digits(GTK_RANGE(self), 0);
  gtk_scale_set_digits(GTK_SCALE(self), 0);

  /* Translators: a noun, the name of the slider that chooses the step. */
  hanoi_names_set(GTK_WIDGET(self), _("Step"));
  hanoi_style_watch(GTK_WIDGET(self));
  hanoi_quiet_percentage(GTK_RANGE(self));
}

void
hanoi_step_slider_set_replay(HanoiStepSlider *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_STEP_SLIDER(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "loaded", G_CALLBACK(gtk_widget_queue_draw), self,
                          G_CONNECT_SWAPPED);
}
