#include "hanoi-transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "hanoi-lesson-text.h"
#include "hanoi-names.h"

struct _HanoiTransport {
  GtkBox parent_instance;

  GtkRange *slider;
  GtkWidget *buttons;
  GtkWidget *sizes;
  GtkWidget *steps;
  GtkWidget *speeds;
  GtkLabel *size_label;
  GtkWidget *play_button;
  GtkImage *play_icon;
  GtkLabel *speed_label;

  HanoiReplay *replay;
};

G_DEFINE_FINAL_TYPE(HanoiTransport, hanoi_transport, GTK_TYPE_BOX)

static void
on_step(HanoiTransport *self)
{
  gtk_range_set_value(self->slider, hanoi_replay_get_step(self->replay));
}

/* Also for a screen reader or a voice control that sets the slider's value. */
static void
on_slider_changed(HanoiTransport *self)
{
  const guint step = (guint) round(gtk_range_get_value(self->slider));

  if (step != hanoi_replay_get_step(self->replay))
    hanoi_replay_seek(self->replay, step);
}

static void
on_loaded(HanoiTransport *self)
{
  const guint n = hanoi_replay_get_puzzle(self->replay)->start.n_discs;
  const guint n_steps = hanoi_replay_get_n_steps(self->replay);
  const gboolean is_review = hanoi_replay_is_review(self->replay);
  g_autofree char *size = g_strdup_printf(ngettext("%u disc", "%u discs", n), n);

  gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), 0, 0, n_steps, 1,
                           MAX(1, n_steps / 10), 0);
  gtk_label_set_text(self->size_label, size);
  if (is_review && gtk_widget_get_focus_child(self->sizes))
    gtk_widget_grab_focus(self->play_button);
  gtk_widget_set_visible(self->sizes, !is_review);
}

/* A reader speaks every change of the focused slider, so it never has the focus while playing. */
static void
on_playing(HanoiTransport *self)
{
  const gboolean playing = hanoi_replay_get_playing(self->replay);

  gtk_image_set_from_icon_name(self->play_icon, playing ? "media-playback-pause-symbolic"
                                                        : "media-playback-start-symbolic");
  if (playing && gtk_widget_is_focus(GTK_WIDGET(self->slider)))
    gtk_widget_grab_focus(self->play_button);
}

static void
on_slider_focused(HanoiTransport *self)
{
  hanoi_replay_pause(self->replay);
}

static void
on_speed(HanoiTransport *self)
{
  g_autofree char *text = g_strdup_printf("%g×", hanoi_replay_get_speed(self->replay));
  g_autofree char *spoken = hanoi_lesson_speed(self->replay);

  gtk_label_set_text(self->speed_label, text);
  hanoi_names_set(GTK_WIDGET(self->speed_label), spoken);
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

  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/learn/hanoi-transport.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, slider);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, buttons);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, sizes);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, steps);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, speeds);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, size_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, play_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, play_icon);
  gtk_widget_class_bind_template_child(widget_class, HanoiTransport, speed_label);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_focused);
}

static void
hanoi_transport_init(HanoiTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
hanoi_transport_set_replay(HanoiTransport *self, HanoiReplay *replay)
{
  g_return_if_fail(HANOI_IS_TRANSPORT(self) && self->replay == NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::playing", G_CALLBACK(on_playing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "notify::speed", G_CALLBACK(on_speed), self, G_CONNECT_SWAPPED);
  on_loaded(self);
  on_playing(self);
  on_speed(self);
}

void
hanoi_transport_set_narrow(HanoiTransport *self, gboolean narrow)
{
  g_return_if_fail(HANOI_IS_TRANSPORT(self));

  GtkLayoutManager *grid = gtk_widget_get_layout_manager(self->buttons);

  g_object_set(gtk_layout_manager_get_layout_child(grid, self->steps), "column", narrow ? 0 : 1,
               "column-span", narrow ? 3 : 1, NULL);
  g_object_set(gtk_layout_manager_get_layout_child(grid, self->sizes), "row", narrow ? 1 : 0, NULL);
  g_object_set(gtk_layout_manager_get_layout_child(grid, self->speeds), "row", narrow ? 1 : 0,
               NULL);
}
