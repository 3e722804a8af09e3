#include "hanoi-transport.h"

#include <glib/gi18n.h>

#include "hanoi-lesson-text.h"
#include "hanoi-names.h"
#include "hanoi-presenting.h"
#include "hanoi-step-slider.h"
#include "hanoi-wrap-box.h"

struct _HanoiTransport {
  GtkBox parent_instance;

  HanoiStepSlider *slider;
  GtkWidget *sizes;
  GtkLabel *size_label;
  GtkWidget *detours;
  GtkWidget *turn_button;
  GtkWidget *play_from_here_button;
  GtkWidget *play_button;
  GtkImage *play_icon;
  GtkButton *fullscreen_button;
  GtkLabel *speed_label;

  HanoiReplay *replay;
};

G_DEFINE_FINAL_TYPE(HanoiTransport, hanoi_transport, GTK_TYPE_BOX)

static void
on_loaded(HanoiTransport *self)
{
  const guint n = hanoi_replay_get_puzzle(self->replay)->start.n_discs;
  g_autofree char *size = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);
  const HanoiReview *review = hanoi_replay_get_review(self->replay);

  gtk_label_set_text(self->size_label, size);
  gtk_widget_set_visible(self->sizes, !review);
  gtk_widget_set_visible(self->turn_button, !review);
  gtk_widget_set_visible(self->detours, review && review->stops->len > 0);
  gtk_widget_set_visible(self->play_from_here_button, review != NULL);
}

static gboolean
playing_to_icon(GBinding *binding, const GValue *playing, GValue *icon, gpointer data)
{
  g_value_set_static_string(icon, g_value_get_boolean(playing) ? "media-playback-pause-symbolic"
                                                               : "media-playback-start-symbolic");
  return TRUE;
}

static void
on_speed(HanoiTransport *self)
{
  g_autofree char *text = g_strdup_printf("%g×", hanoi_replay_get_speed(self->replay));
  g_autofree char *spoken = hanoi_lesson_speed(self->replay, HANOI_SPEECH_FULL);

  gtk_label_set_text(self->speed_label, text);
  hanoi_names_set(GTK_WIDGET(self->speed_label), spoken);
}

/* A screen reader speaks every change of the focused slider, so it never has the focus while
 * playing. */
static void
on_playing(HanoiTransport *self)
{
  if (hanoi_replay_get_playing(self->replay) && gtk_widget_is_focus(GTK_WIDGET(self->slider)))
    gtk_widget_grab_focus(self->play_button);
}

static void
on_slider_focused(HanoiTransport *self)
{
  hanoi_replay_pause(self->replay);
}

static gboolean
hanoi_transport_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(HANOI_TRANSPORT(widget)->play_button);
}

static void
hanoi_transport_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), HANOI_TYPE_TRANSPORT);
  g_clear_object(&HANOI_TRANSPORT(object)->replay);

  G_OBJECT_CLASS(hanoi_transport_parent_class)->dispose(object);
}

static void
hanoi_transport_class_init(HanoiTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_transport_dispose;
  widget_class->grab_focus = hanoi_transport_grab_focus;

  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  g_type_ensure(HANOI_TYPE_STEP_SLIDER);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-transport.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, slider);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, sizes);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, size_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, detours);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, turn_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, play_from_here_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, play_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, play_icon);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, fullscreen_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, speed_label);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_focused);
}

static void
hanoi_transport_init(HanoiTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  hanoi_presenting_attach_fullscreen(self->fullscreen_button);
  hanoi_names_from_labels(self->turn_button);
  hanoi_names_from_labels(self->play_from_here_button);
}

void
hanoi_transport_set_replay(HanoiTransport *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_TRANSPORT(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  hanoi_step_slider_set_replay(self->slider, replay);
  hanoi_presenting_keep_awake(GTK_WIDGET(self), replay);
  g_object_bind_property_full(replay, "playing", self->play_icon, "icon-name",
                              G_BINDING_SYNC_CREATE, playing_to_icon, NULL, NULL, NULL);
  g_signal_connect_object(replay, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::playing", G_CALLBACK(on_playing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::speed", G_CALLBACK(on_speed), self, G_CONNECT_SWAPPED);
  on_speed(self);
}
