#include "hanoi-close-guard.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-preferences.h"

struct _HanoiCloseGuard {
  GObject parent_instance;

  GtkWindow *window;
  HanoiGame *game;
  HanoiKeeper *keeper;
  gboolean closes_when_kept;
  gboolean has_failed; /* and the player knows */
};

G_DEFINE_FINAL_TYPE(HanoiCloseGuard, hanoi_close_guard, G_TYPE_OBJECT)

static void
close_now(HanoiCloseGuard *self)
{
  gtk_window_destroy(self->window);
}

static void
keep_and_close(HanoiCloseGuard *self)
{
  self->closes_when_kept = TRUE;
  hanoi_keeper_keep(self->keeper);
}

static void
on_written(HanoiCloseGuard *self, const GError *error)
{
  const char *heading = _("Could Not Keep the Game");
  const gboolean was_closing = self->closes_when_kept;
  const gboolean is_news = error && !self->has_failed;

  self->closes_when_kept = FALSE;
  self->has_failed = error != NULL;
  if (!error && was_closing) {
    close_now(self);
  } else if (was_closing) {
    HanoiAlert *alert = hanoi_alert_new(heading, error->message);

    hanoi_alert_add_button(alert, _("_Cancel"), NULL, NULL, NULL);
    hanoi_alert_add_button(alert, _("_Discard"), "destructive-action", G_CALLBACK(close_now), self);
    hanoi_alert_present(alert, GTK_WIDGET(self->window));
  } else if (is_news) {
    hanoi_alert_show_failure(GTK_WIDGET(self->window), heading, error->message);
  }
}

static void
ask(HanoiCloseGuard *self, const HanoiRecord *record)
{
  const guint n = record->moves->len;
  g_autofree char *body = g_strdup_printf(
      record == hanoi_game_get_record(self->game)
          ? ngettext("This game of %u move is neither finished nor saved.",
                     "This game of %u moves is neither finished nor saved.", n)
          : ngettext("A game of %u move that was put aside is neither finished nor saved.",
                     "A game of %u moves that was put aside is neither finished nor saved.", n),
      n);
  HanoiAlert *alert = hanoi_alert_new(_("Keep the Game?"), body);

  hanoi_alert_add_button(alert, _("_Keep for Next Time"), "suggested-action",
                         G_CALLBACK(keep_and_close), self);
  hanoi_alert_add_button(alert, _("_Discard"), "destructive-action", G_CALLBACK(close_now), self);
  hanoi_alert_add_button(alert, _("_Cancel"), NULL, NULL, NULL);
  hanoi_alert_present(alert, GTK_WIDGET(self->window));
}

static void
hanoi_close_guard_finalize(GObject *object)
{
  g_object_unref(HANOI_CLOSE_GUARD(object)->keeper);

  G_OBJECT_CLASS(hanoi_close_guard_parent_class)->finalize(object);
}

static void
hanoi_close_guard_class_init(HanoiCloseGuardClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_close_guard_finalize;
}

static void
hanoi_close_guard_init(HanoiCloseGuard *self)
{
}

HanoiCloseGuard *
hanoi_close_guard_new(GtkWindow *window, HanoiGame *game)
{
  HanoiCloseGuard *self = g_object_new(HANOI_TYPE_CLOSE_GUARD, NULL);

  self->window = window;
  self->game = game;
  self->keeper = hanoi_keeper_new(game);
  g_settings_bind(hanoi_preferences_get(), "keep-games", self->keeper, "always",
                  G_SETTINGS_BIND_GET);
  g_signal_connect_object(self->keeper, "written", G_CALLBACK(on_written), self, G_CONNECT_SWAPPED);
  return self;
}

HanoiKeeper *
hanoi_close_guard_get_keeper(HanoiCloseGuard *self)
{
  return self->keeper;
}

void
hanoi_close_guard_request(HanoiCloseGuard *self)
{
  const HanoiRecord *at_risk = hanoi_keeper_find_at_risk(self->keeper);

  if (g_settings_get_boolean(hanoi_preferences_get(), "keep-games"))
    keep_and_close(self);
  else if (at_risk)
    ask(self, at_risk);
  else
    close_now(self);
}
