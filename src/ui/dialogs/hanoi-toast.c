#include "hanoi-toast.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-keys.h"
#include "hanoi-scanner.h"
#include "hanoi-style.h"

#define COUNT_KEY "hanoi-toasts"
#define TOAST_SECONDS 8
#define UNNOTICED_MS 400

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in, which it does when it is added
 * or when the one before it goes. */
#define SLIDE_MS 600
#define RETRY_MS 100
#define LEAVING_KEY "hanoi-leaving"

static gint64 last_slide;

struct HanoiWork {
  GCancellable *cancellable;
  GtkWidget *widget;
  char *title;
  guint timer;
  AdwToast *toast;
};

static void
note_slide(void)
{
  last_slide = g_get_monotonic_time();
}

static AdwToastOverlay *
find_overlay(GtkWidget *widget)
{
  return ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY));
}

/* Gives the focus to the overlay's child if a toast has it. */
static gboolean
reclaim_focus(AdwToastOverlay *overlay)
{
  GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(overlay));
  GtkWidget *child = adw_toast_overlay_get_child(overlay);

  return focus && child && focus != child && gtk_widget_grab_focus(child);
}

/* While there is a toast, the style sheet keeps the page out of its strip. */
static void
count_toasts(AdwToastOverlay *overlay, int change)
{
  const int count = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(overlay), COUNT_KEY)) + change;

  g_object_set_data(G_OBJECT(overlay), COUNT_KEY, GINT_TO_POINTER(count));
  hanoi_style_set_class(GTK_WIDGET(overlay), "has-toast", count > 0);
}

static void
on_dismissed(GObject *toast, AdwToastOverlay *overlay)
{
  note_slide();
  count_toasts(overlay, -1);
  g_object_set_data(toast, LEAVING_KEY, NULL);
  if (gtk_widget_get_mapped(GTK_WIDGET(overlay)))
    reclaim_focus(overlay);
}

static gboolean
on_key_pressed(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state,
               AdwToastOverlay *overlay)
{
  static const guint own[] = {GDK_KEY_Tab,      GDK_KEY_ISO_Left_Tab, GDK_KEY_Return,
                              GDK_KEY_KP_Enter, GDK_KEY_space,        GDK_KEY_F10};

  for (guint i = 0; i < G_N_ELEMENTS(own); i++)
    if (keyval == own[i])
      return GDK_EVENT_PROPAGATE;

  GdkEvent *event = gtk_event_controller_get_current_event(keys);

  if (gdk_key_event_is_modifier(event) || !reclaim_focus(overlay))
    return GDK_EVENT_PROPAGATE;
  hanoi_keys_press(gtk_widget_get_focus_child(adw_toast_overlay_get_child(overlay)), event);
  return GDK_EVENT_STOP;
}

void
hanoi_toast_pass_keys(GtkWidget *pages)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), find_overlay(pages));
  gtk_widget_add_controller(GTK_WIDGET(find_overlay(pages)), keys);
}

static AdwToast *
add_toast(GtkWidget *widget, const char *title, const char *button, const char *action,
          guint seconds)
{
  g_autofree char *markup = g_markup_escape_text(title, -1);
  g_autoptr(GString) spoken_button = g_string_new(button);

  /* libadwaita announces the label as it is when the toast is added, underscore and all. */
  g_string_replace(spoken_button, "_", "", 1);

  AdwToast *toast =
      g_object_new(ADW_TYPE_TOAST, "title", markup, "button-label", spoken_button->str,
                   "action-name", action, "timeout", seconds, NULL);

  note_slide();
  count_toasts(find_overlay(widget), +1);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(on_dismissed), find_overlay(widget), 0);
  adw_toast_overlay_add_toast(find_overlay(widget), toast);
  adw_toast_set_button_label(toast, button);
  hanoi_announcer_say_toast(widget, title);
  return toast;
}

AdwToast *
hanoi_toast_show(GtkWidget *widget, const char *title, const char *button, const char *action)
{
  /* One switch needs longer than that to reach the button. */
  return add_toast(widget, title, button, action, hanoi_scanner_is_on() ? 0 : TOAST_SECONDS);
}

void
hanoi_toast_renew(GtkWidget *widget, AdwToast *toast)
{
  g_object_set_data(G_OBJECT(toast), LEAVING_KEY, NULL);
  adw_toast_overlay_add_toast(find_overlay(widget), g_object_ref(toast));
}

static gboolean
try_to_dismiss(gpointer toast)
{
  if (g_get_monotonic_time() - last_slide >= SLIDE_MS * G_TIME_SPAN_MILLISECOND)
    adw_toast_dismiss(toast);
  return G_SOURCE_CONTINUE;
}

static void
remove_timer(gpointer timer)
{
  g_source_remove(GPOINTER_TO_UINT(timer));
}

void
hanoi_toast_dismiss(AdwToast *toast)
{
  if (!g_object_get_data(G_OBJECT(toast), LEAVING_KEY))
    g_object_set_data_full(G_OBJECT(toast), LEAVING_KEY,
                           GUINT_TO_POINTER(g_timeout_add(RETRY_MS, try_to_dismiss, toast)),
                           remove_timer);
}

static gboolean
show_work(gpointer data)
{
  HanoiWork *work = data;

  work->timer = 0;
  if (g_cancellable_is_cancelled(work->cancellable))
    return G_SOURCE_REMOVE;

  work->toast = g_object_ref(add_toast(work->widget, work->title, _("_Cancel"), NULL, 0));
  g_signal_connect_swapped(work->toast, "dismissed", G_CALLBACK(g_cancellable_cancel),
                           work->cancellable);
  return G_SOURCE_REMOVE;
}

HanoiWork *
hanoi_work_begin(GtkWidget *widget, const char *title)
{
  HanoiWork *self = g_new(HanoiWork, 1);

  *self = (HanoiWork){g_cancellable_new(), widget, g_strdup(title),
                      g_timeout_add(UNNOTICED_MS, show_work, self), NULL};
  g_signal_connect_object(gtk_widget_get_root(widget), "unrealize",
                          G_CALLBACK(g_cancellable_cancel), self->cancellable, G_CONNECT_SWAPPED);
  return self;
}

void
hanoi_work_end(HanoiWork *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->toast) {
    g_signal_handlers_disconnect_by_data(self->toast, self->cancellable);
    if (!g_cancellable_is_cancelled(self->cancellable))
      hanoi_toast_dismiss(self->toast);
    g_object_unref(self->toast);
  }
  g_object_unref(self->cancellable);
  g_free(self->title);
  g_free(self);
}

GCancellable *
hanoi_work_get_cancellable(HanoiWork *self)
{
  return self->cancellable;
}
