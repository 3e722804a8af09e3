#include "hanoi-reviewing.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-dialog.h"
#include "hanoi-learn-page.h"
#include "hanoi-toast.h"
#include "hanoi-verdict-text.h"

#define CANCELLABLE_DATA "hanoi-review-cancellable"

typedef struct {
  HanoiPages *pages; /* only until the work is cancelled */
  HanoiWork *work;
  HanoiAnswer *answer;
  gboolean is_marked;
} Fetch;

static void
fetch_free(Fetch *fetch)
{
  hanoi_work_end(fetch->work);
  g_object_unref(fetch->answer);
  g_free(fetch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fetch, fetch_free)

static void
refuse(const Fetch *fetch, const HanoiVerdict *verdict)
{
  g_autofree char *reason = hanoi_verdict_describe(verdict, HANOI_AUDIENCE_WINDOW);
  g_autofree char *heading =
      /* Translators: %s is a file's name. */
      g_strdup_printf(_("Could Not Open “%s”"), hanoi_answer_get_name(fetch->answer));

  hanoi_alert_show_failure(GTK_WIDGET(fetch->pages), heading, reason);
}

static void
on_fetched(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Fetch) fetch = data;
  g_autoptr(HanoiTranscript) transcript = NULL;
  g_autoptr(HanoiVerdict) verdict = hanoi_answer_fetch_finish(result, &transcript);

  if (!verdict)
    return;
  if (transcript && hanoi_transcript_get_n_lines(transcript) == 0)
    g_clear_pointer(&transcript, hanoi_transcript_unref);
  if (!fetch->is_marked && !transcript && verdict->kind == HANOI_VERDICT_UNREADABLE) {
    refuse(fetch, verdict);
    return;
  }

  if (!fetch->is_marked)
    hanoi_dialog_close_all(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(fetch->pages))));
  hanoi_learn_page_review_answer(fetch->is_marked
                                     ? hanoi_pages_open(fetch->pages, HANOI_TYPE_LEARN_PAGE)
                                     : hanoi_pages_open_alone(fetch->pages, HANOI_TYPE_LEARN_PAGE),
                                 fetch->answer, verdict, transcript, fetch->is_marked);
}

void
hanoi_review_answer(HanoiPages *pages, HanoiAnswer *answer, gboolean is_marked)
{
  Fetch *fetch = g_new(Fetch, 1);

  *fetch = (Fetch){pages, hanoi_work_begin(GTK_WIDGET(pages), _("Reading the moves…")),
                   g_object_ref(answer), is_marked};

  GCancellable *cancellable = hanoi_work_get_cancellable(fetch->work);

  g_cancellable_cancel(g_object_get_data(G_OBJECT(pages), CANCELLABLE_DATA));
  g_object_set_data_full(G_OBJECT(pages), CANCELLABLE_DATA, g_object_ref(cancellable),
                         g_object_unref);
  g_signal_connect_object(pages, "notify::shown", G_CALLBACK(g_cancellable_cancel), cancellable,
                          G_CONNECT_SWAPPED);
  hanoi_answer_fetch_async(answer, cancellable, on_fetched, fetch);
}
