#include "hanoi-closing.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"

static void
discard_and_close(HanoiWindow *window)
{
  hanoi_keeper_discard(hanoi_window_get_keeper(window), hanoi_window_get_game(window));
  gtk_window_destroy(GTK_WINDOW(window));
}

static void
on_flushed(gpointer window, const GError *error)
{
  if (!error) {
    gtk_window_destroy(window);
    return;
  }

  HanoiAlert *alert = hanoi_alert_new(_("Could Not Keep the Game"), error->message);

  hanoi_alert_add_button(alert, _("_Cancel"), NULL, NULL, NULL);
  hanoi_alert_add_button(alert, _("Close _Anyway"), "destructive-action",
                         G_CALLBACK(gtk_window_destroy), window);
  hanoi_alert_present(alert, window);
}

static void
keep_and_close(HanoiWindow *window)
{
  hanoi_keeper_flush(hanoi_window_get_keeper(window), hanoi_window_get_game(window), on_flushed,
                     window);
}

static void
ask(HanoiWindow *window, const HanoiRecord *record)
{
  const guint n = record->moves->len;
  g_autofree char *body = g_strdup_printf(
      record == hanoi_game_get_record(hanoi_window_get_game(window))
          ? ngettext("You have made %u move. You can go on from here next time.",
                     "You have made %u moves. You can go on from here next time.", n)
          : ngettext("You made %u move in an earlier game. You can go on with it next time.",
                     "You made %u moves in an earlier game. You can go on with it next time.", n),
      n);
  HanoiAlert *alert = hanoi_alert_new(_("Keep the Game?"), body);

  hanoi_alert_add_button(alert, _("_Keep for Next Time"), "suggested-action",
                         G_CALLBACK(keep_and_close), window);
  hanoi_alert_add_button(alert, _("_Discard"), "destructive-action", G_CALLBACK(discard_and_close),
                         window);
  hanoi_alert_add_button(alert, _("_Cancel"), NULL, NULL, NULL);
  hanoi_alert_present(alert, GTK_WIDGET(window));
}

static gboolean
on_close_request(HanoiWindow *window)
{
  const HanoiRecord *unasked =
      hanoi_keeper_find_unasked(hanoi_window_get_keeper(window), hanoi_window_get_game(window));

  hanoi_dialog_close_all(GTK_WINDOW(window));
  if (unasked)
    ask(window, unasked);
  else
    keep_and_close(window);
  return GDK_EVENT_STOP;
}

static void
on_failed(HanoiWindow *window, HanoiGame *game, const GError *error)
{
  if (game == hanoi_window_get_game(window))
    hanoi_alert_show_failure(GTK_WIDGET(window), _("Could Not Keep the Game"), error->message);
}

void
hanoi_closing_guard(HanoiWindow *window)
{
  g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
  g_signal_connect_object(hanoi_window_get_keeper(window), "failed", G_CALLBACK(on_failed), window,
                          G_CONNECT_SWAPPED);
}
