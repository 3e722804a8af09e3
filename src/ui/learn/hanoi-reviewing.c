#include "hanoi-reviewing.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-learn-page.h"
#include "hanoi-verdict-text.h"

/* NULL if the window can show the list. */
static char *
find_obstacle(const HanoiVerdict *verdict)
{
  const guint n = verdict->puzzle.start.n_discs;

  if (verdict->kind == HANOI_VERDICT_UNREADABLE)
    return hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
  if (n <= HANOI_MAX_GAME_DISCS)
    return NULL;
  return g_strdup_printf(
      ngettext(
          "This list has %u disc, and the window shows 10 at most. Check it in a terminal with “hanoi-cli check”.",
          "This list has %u discs, and the window shows 10 at most. Check it in a terminal with “hanoi-cli check”.",
          n),
      n);
}

void
hanoi_review_answer(HanoiPages *pages, HanoiAnswer *answer, gboolean is_marked)
{
  g_autofree char *obstacle = find_obstacle(hanoi_answer_get_verdict(answer));

  if (obstacle) {
    g_autofree char *heading =
        /* Translators: %s is a file's name. */
        g_strdup_printf(_("Could Not Open “%s”"), hanoi_answer_get_name(answer));

    hanoi_alert_show_failure(GTK_WIDGET(pages), heading, obstacle);
    return;
  }
  hanoi_learn_page_review_answer(is_marked ? hanoi_pages_open(pages, HANOI_TYPE_LEARN_PAGE)
                                           : hanoi_pages_open_alone(pages, HANOI_TYPE_LEARN_PAGE),
                                 answer);
}
