#include "hanoi-book-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-book-card.h"
#include "hanoi-book-text.h"
#include "hanoi-card-grid.h"
#include "hanoi-keys.h"
#include "hanoi-main-menu.h"
#include "hanoi-names.h"
#include "hanoi-preferences.h"
#include "hanoi-wrap-box.h"

struct _HanoiBookPage {
  GtkBox parent_instance;

  GtkWidget *header_bar;
  GtkMenuButton *menu_button;
  GtkWidget *chapter_strip;
  GtkLabel *name_label;
  GtkLabel *summary_label;
  GtkWidget *cards;
  GtkWidget *remember_button;
  GtkLabel *message_label;

  HanoiStarter *starter;
  HanoiProgress *progress;
  const HanoiBookChapter *chapter; /* the one that is shown */
};

static void page_init(HanoiPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HanoiBookPage, hanoi_book_page, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(HANOI_TYPE_PAGE, page_init))

static GtkWidget *
get_nth_child(GtkWidget *parent, gsize place)
{
  GtkWidget *child = gtk_widget_get_first_child(parent);

  while (place-- > 0)
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static void
on_card_clicked(HanoiBookPage *self, HanoiBookCard *card)
{
  const HanoiPuzzle puzzle = hanoi_book_puzzle_of(hanoi_book_card_get_entry(card));

  hanoi_starter_start(self->starter, &puzzle);
}

static void
show_chapter(HanoiBookPage *self, const HanoiBookChapter *chapter)
{
  guint n_chapters;
  GtkWidget *button =
      get_nth_child(self->chapter_strip, chapter - hanoi_book_get_chapters(&n_chapters));

  gtk_widget_set_visible(GTK_WIDGET(self->message_label), FALSE);
  if (chapter == self->chapter)
    return;

  /* GTK would drop the focus with its card. */
  if (gtk_widget_get_focus_child(self->cards))
    gtk_widget_grab_focus(button);

  self->chapter = chapter;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
  gtk_label_set_text(self->name_label, _(chapter->name));
  gtk_label_set_text(self->summary_label, _(chapter->summary));
  hanoi_card_grid_clear(HANOI_CARD_GRID(self->cards));
  for (guint i = 0; i < chapter->n_entries; i++) {
    GtkWidget *card = hanoi_book_card_new(&chapter->entries[i], self->progress);

    g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
    gtk_widget_set_parent(card, self->cards);
  }
}

static void
say_chapter(HanoiBookPage *self)
{
  g_autofree char *text = hanoi_book_text_chapter(self->chapter, self->progress);

  hanoi_announcer_say(GTK_WIDGET(self), text);
}

static void
on_chapter_clicked(GtkWidget *button, const HanoiBookChapter *chapter)
{
  HanoiBookPage *self = HANOI_BOOK_PAGE(gtk_widget_get_ancestor(button, HANOI_TYPE_BOOK_PAGE));

  show_chapter(self, chapter);
  say_chapter(self);
}

static void
add_chapter_buttons(HanoiBookPage *self)
{
  guint n_chapters;
  const HanoiBookChapter *chapters = hanoi_book_get_chapters(&n_chapters);

  for (guint i = 0; i < n_chapters; i++) {
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    g_autofree char *title = hanoi_book_text_chapter_title(&chapters[i]);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", number, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "tooltip-text", title, "group",
                     gtk_widget_get_first_child(self->chapter_strip), NULL);

    g_signal_connect(button, "clicked", G_CALLBACK(on_chapter_clicked), (gpointer) &chapters[i]);
    gtk_box_append(GTK_BOX(self->chapter_strip), button);
  }
}

static void
read_chapter(GtkWidget *page, const char *name, GVariant *parameter)
{
  say_chapter(HANOI_BOOK_PAGE(page));
}

/* There are no cards until the page has been shown. */
static gboolean
hanoi_book_page_grab_focus(GtkWidget *widget)
{
  HanoiBookPage *self = HANOI_BOOK_PAGE(widget);

  return gtk_widget_grab_focus(
      gtk_widget_get_first_child(self->chapter ? self->cards : self->chapter_strip));
}

static void
hanoi_book_page_dispose(GObject *object)
{
  HanoiBookPage *self = HANOI_BOOK_PAGE(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), HANOI_TYPE_BOOK_PAGE);
  g_clear_object(&self->starter);
  g_clear_object(&self->progress);

  G_OBJECT_CLASS(hanoi_book_page_parent_class)->dispose(object);
}

static void
hanoi_book_page_class_init(HanoiBookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = hanoi_book_page_dispose;
  widget_class->grab_focus = hanoi_book_page_grab_focus;

  g_type_ensure(HANOI_TYPE_CARD_GRID);
  g_type_ensure(HANOI_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/hanoi/book/hanoi-book-page.ui");
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, header_bar);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, chapter_strip);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, name_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, summary_label);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, cards);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, remember_button);
  gtk_widget_class_bind_template_child(widget_class, HanoiBookPage, message_label);

  gtk_widget_class_install_action(widget_class, "page.read-board", NULL, read_chapter);
}

static void
hanoi_book_page_init(HanoiBookPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  add_chapter_buttons(self);
  hanoi_main_menu_attach(self->menu_button);
  hanoi_names_from_tooltips(self->header_bar);
  hanoi_names_from_tooltips(self->chapter_strip);
  hanoi_keys_attach(GTK_WIDGET(self), HANOI_KEYS_BOOK);
  g_settings_bind(hanoi_preferences_get(), HANOI_REMEMBER_KEY, self->remember_button, "active",
                  G_SETTINGS_BIND_DEFAULT);
}

static const HanoiBookEntry *
find_opening_entry(HanoiBookPage *self)
{
  guint n_chapters;
  const HanoiBookEntry *first = hanoi_book_get_chapters(&n_chapters)->entries;
  const HanoiBookEntry *played =
      hanoi_book_find(hanoi_game_get_puzzle(hanoi_starter_get_game(self->starter)));

  if (played)
    return played;
  for (const HanoiBookEntry *entry = first; entry; entry = hanoi_book_next(entry))
    if (hanoi_progress_get_mark(self->progress, entry) == HANOI_MARK_NONE)
      return entry;
  return first;
}

/* The viewport scrolls to the focus by itself, but not to a card that is yet to be laid out. */
static gboolean
scroll_to_card(GtkWidget *card, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor(card, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped(card))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height(card) == 0 || !gtk_widget_compute_bounds(card, viewport, &bounds))
    return G_SOURCE_CONTINUE;

  const double value = gtk_adjustment_get_value(adjustment);
  const double top = value + bounds.origin.y;
  const double least = top + bounds.size.height - gtk_adjustment_get_page_size(adjustment);

  /* Unlike gtk_adjustment_clamp_page(), this ends the viewport's own glide to the wrong place. */
  gtk_adjustment_set_value(adjustment, CLAMP(value, least, top));
  return G_SOURCE_REMOVE;
}

void
hanoi_book_page_show(HanoiBookPage *self, HanoiStarter *starter, HanoiProgress *progress)
{
  g_return_if_fail(HANOI_IS_BOOK_PAGE(self));

  g_set_object(&self->starter, starter);
  g_set_object(&self->progress, progress);

  const HanoiBookEntry *entry = find_opening_entry(self);

  show_chapter(self, hanoi_book_chapter_of(entry));

  GtkWidget *card = get_nth_child(self->cards, entry - self->chapter->entries);

  gtk_widget_grab_focus(card);
  gtk_widget_add_tick_callback(card, scroll_to_card, NULL, NULL);
  say_chapter(self);
}

static void
hanoi_book_page_tell(HanoiPage *page, const char *message)
{
  HanoiBookPage *self = HANOI_BOOK_PAGE(page);

  gtk_label_set_text(self->message_label, message);
  gtk_widget_set_visible(GTK_WIDGET(self->message_label), TRUE);
  hanoi_announcer_say(GTK_WIDGET(self), message);
}

static void
page_init(HanoiPageInterface *iface)
{
  iface->tell = hanoi_book_page_tell;
}
