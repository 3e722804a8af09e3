#include "hanoi-pages.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"
#include "hanoi-file-name.h"
#include "hanoi-learn-page.h"
#include "hanoi-marking-page.h"
#include "hanoi-play-page.h"
#include "hanoi-verdict-text.h"

struct _HanoiPages {
  GtkBox parent_instance;

  HanoiStarter *starter;
  HanoiPlayPage *play;
  HanoiLearnPage *learn;
  HanoiMarkingPage *marking;
  GtkWidget *shown;
  GtkWidget *play_focus; /* where the focus was when the Play page was left */
  gboolean narrow;
  gboolean has_marking;

  /* The last single list. */
  GFile *file;
  char *text;
};

G_DEFINE_FINAL_TYPE(HanoiPages, hanoi_pages, GTK_TYPE_BOX)

/* The focus moves before its page is hidden, or GTK would drop it. */
static void
show_page(HanoiPages *self, gpointer page, GtkWidget *focus)
{
  GtkWidget *old = self->shown;

  if (old == page)
    return;
  if (old == GTK_WIDGET(self->play))
    g_set_weak_pointer(&self->play_focus, gtk_root_get_focus(gtk_widget_get_root(old)));
  else if (old == GTK_WIDGET(self->learn))
    hanoi_learn_page_leave(self->learn);

  self->shown = page;
  gtk_widget_set_visible(page, TRUE);
  if (!focus || !gtk_widget_is_ancestor(focus, page) || !gtk_widget_get_mapped(focus) ||
      !gtk_widget_grab_focus(focus))
    gtk_widget_grab_focus(page);
  gtk_widget_set_visible(old, FALSE);
}

static void
show_learn_page(HanoiPages *self)
{
  if (!self->learn) {
    self->learn = hanoi_learn_page_new();
    g_object_set(self->learn, "narrow", self->narrow, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->learn));
  }
  show_page(self, self->learn, NULL);
}

static void
drop_marking(HanoiPages *self)
{
  if (self->has_marking)
    hanoi_marking_page_show(self->marking, NULL);
  self->has_marking = FALSE;
}

static void
show_play_page(HanoiPages *self, GtkWidget *focus)
{
  show_page(self, self->play, focus);
  drop_marking(self);
}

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

static char *
make_failure_heading(const char *name)
{
  /* Translators: %s is a file's name. */
  return name ? g_strdup_printf(_("Could Not Open “%s”"), name)
              : g_strdup(_("Could Not Paste Moves"));
}

static void
on_answer_chosen(HanoiPages *self, const HanoiVerdict *verdict, const char *name)
{
  g_autofree char *obstacle = find_obstacle(verdict);
  g_autofree char *heading = make_failure_heading(name);

  if (obstacle) {
    hanoi_alert_show_failure(GTK_WIDGET(self), heading, obstacle);
    return;
  }
  show_learn_page(self);
  hanoi_learn_page_review_verdict(self->learn, verdict, name);
}

static void
mark_single_list(HanoiPages *self)
{
  g_autoptr(HanoiMarking) marking = self->file
                                        ? hanoi_marking_new_for_files(&self->file, 1)
                                        : hanoi_marking_new_for_text(_("Pasted moves"), self->text);

  hanoi_pages_show_marking(self, marking);
}

static void
offer_task(HanoiPages *self, const char *heading, const char *cause)
{
  HanoiAlert *alert = hanoi_alert_new(heading, cause);

  hanoi_alert_add_button(alert, _("_Close"), NULL, NULL, NULL);
  hanoi_alert_add_button(alert, _("_Set the Task…"), NULL, G_CALLBACK(mark_single_list), self);
  hanoi_alert_present(alert, GTK_WIDGET(self));
}

static gboolean
hanoi_pages_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(HANOI_PAGES(widget)->shown);
}

static void
hanoi_pages_unrealize(GtkWidget *widget)
{
  HanoiPages *self = HANOI_PAGES(widget);

  hanoi_starter_cancel(self->starter);
  if (self->learn)
    hanoi_learn_page_leave(self->learn);

  GTK_WIDGET_CLASS(hanoi_pages_parent_class)->unrealize(widget);
}

static void
hanoi_pages_finalize(GObject *object)
{
  HanoiPages *self = HANOI_PAGES(object);

  g_clear_weak_pointer(&self->play_focus);
  g_clear_object(&self->starter);
  g_clear_object(&self->file);
  g_free(self->text);

  G_OBJECT_CLASS(hanoi_pages_parent_class)->finalize(object);
}

static void
hanoi_pages_class_init(HanoiPagesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = hanoi_pages_finalize;
  GTK_WIDGET_CLASS(klass)->grab_focus = hanoi_pages_grab_focus;
  GTK_WIDGET_CLASS(klass)->unrealize = hanoi_pages_unrealize;
}

static void
hanoi_pages_init(HanoiPages *self)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

static void
on_new_game(HanoiPages *self)
{
  show_play_page(self, NULL);
}

void
hanoi_pages_set_starter(HanoiPages *self, HanoiStarter *starter)
{
  self->starter = g_object_ref(starter);
  self->play = hanoi_play_page_new(starter);
  self->shown = GTK_WIDGET(self->play);
  gtk_box_append(GTK_BOX(self), self->shown);
  gtk_widget_grab_focus(self->shown);
  hanoi_play_page_welcome(self->play);
  g_signal_connect_object(hanoi_pages_get_game(self), "reset", G_CALLBACK(on_new_game), self,
                          G_CONNECT_SWAPPED);
}

HanoiStarter *
hanoi_pages_get_starter(HanoiPages *self)
{
  return self->starter;
}

HanoiGame *
hanoi_pages_get_game(HanoiPages *self)
{
  return hanoi_starter_get_game(self->starter);
}

void
hanoi_pages_set_narrow(HanoiPages *self, gboolean narrow)
{
  self->narrow = narrow;
  hanoi_play_page_set_narrow(self->play, narrow);
  if (self->learn)
    g_object_set(self->learn, "narrow", narrow, NULL);
}

void
hanoi_pages_show_game(HanoiPages *self)
{
  show_play_page(self, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self->play));
}

void
hanoi_pages_show_solution(HanoiPages *self)
{
  show_learn_page(self);
  hanoi_learn_page_show_solution(self->learn, hanoi_game_get_solver(hanoi_pages_get_game(self)));
}

void
hanoi_pages_review_game(HanoiPages *self)
{
  if (hanoi_game_get_moves(hanoi_pages_get_game(self)) == 0) {
    hanoi_pages_tell(self, _("There are no moves to review."));
    return;
  }
  show_learn_page(self);
  hanoi_learn_page_review_game(self->learn, hanoi_pages_get_game(self));
}

void
hanoi_pages_show_verdict(HanoiPages *self, const HanoiVerdict *verdict, GFile *file,
                         const char *text)
{
  g_autofree char *name = file ? hanoi_file_name_new(file) : NULL;
  g_autofree char *obstacle = find_obstacle(verdict);
  g_autofree char *heading = make_failure_heading(name);
  const gboolean needs_task = obstacle && verdict->problem.kind == HANOI_PROBLEM_EXTRA_PEG;

  if (obstacle && !needs_task) {
    hanoi_alert_show_failure(GTK_WIDGET(self), heading, obstacle);
    return;
  }

  g_set_object(&self->file, file);
  g_free(self->text);
  self->text = g_strdup(text);
  if (needs_task) {
    offer_task(self, heading, obstacle);
  } else if (verdict->is_saved_game) {
    g_autoptr(HanoiRecord) record = hanoi_record_new(
        &verdict->puzzle, (const HanoiMove *) verdict->moves->data, verdict->moves->len);

    record->n_saved = file ? record->n_played : 0;
    hanoi_pages_show_game(self);
    hanoi_game_resume(hanoi_pages_get_game(self), verdict->solver, record);
  } else {
    show_learn_page(self);
    drop_marking(self);
    hanoi_learn_page_review_verdict(self->learn, verdict, name ? name : _("Pasted moves"));
  }
}

void
hanoi_pages_show_marking(HanoiPages *self, HanoiMarking *marking)
{
  if (!marking && !self->has_marking) {
    if (self->file || self->text)
      mark_single_list(self);
    return;
  }

  if (!self->marking) {
    self->marking = hanoi_marking_page_new();
    g_signal_connect_swapped(self->marking, "chosen", G_CALLBACK(on_answer_chosen), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->marking));
  }
  if (marking)
    hanoi_marking_page_show(self->marking, marking);
  self->has_marking = TRUE;
  show_page(self, self->marking, NULL);
}

void
hanoi_pages_play_from_here(HanoiPages *self)
{
  if (hanoi_pages_get_shown(self) != HANOI_PAGE_LEARN)
    return;

  HanoiReplay *replay = hanoi_learn_page_get_replay(self->learn);

  if (hanoi_replay_is_review(replay)) {
    hanoi_pages_show_game(self);
    hanoi_game_resume(hanoi_pages_get_game(self), hanoi_replay_get_solver(replay),
                      hanoi_replay_get_record(replay));
  }
}

void
hanoi_pages_go_back(HanoiPages *self)
{
  if (self->has_marking && hanoi_pages_get_shown(self) == HANOI_PAGE_LEARN)
    show_page(self, self->marking, NULL);
  else
    show_play_page(self, self->play_focus);
}

void
hanoi_pages_tell(HanoiPages *self, const char *message)
{
  switch (hanoi_pages_get_shown(self)) {
  case HANOI_PAGE_PLAY:
    hanoi_play_page_tell(self->play, message);
    break;
  case HANOI_PAGE_LEARN:
    hanoi_learn_page_tell(self->learn, message);
    break;
  case HANOI_PAGE_MARKING:
    hanoi_marking_page_tell(self->marking, message);
    break;
  }
}

HanoiPage
hanoi_pages_get_shown(HanoiPages *self)
{
  if (self->shown == GTK_WIDGET(self->play))
    return HANOI_PAGE_PLAY;
  return self->shown == GTK_WIDGET(self->learn) ? HANOI_PAGE_LEARN : HANOI_PAGE_MARKING;
}

HanoiRecord *
hanoi_pages_copy_moves(HanoiPages *self)
{
  if (hanoi_pages_get_shown(self) != HANOI_PAGE_LEARN)
    return hanoi_record_copy(hanoi_game_get_record(hanoi_pages_get_game(self)));

  HanoiRecord *record =
      hanoi_record_copy(hanoi_replay_get_record(hanoi_learn_page_get_replay(self->learn)));

  record->n_played = record->moves->len;
  return record;
}

char *
hanoi_pages_copy_sheet(HanoiPages *self)
{
  return hanoi_marking_page_to_csv(self->marking);
}
