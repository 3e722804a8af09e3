#include "hanoi-recipe-card.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-names.h"
#include "hanoi-part-text.h"
#include "hanoi-style.h"

#define CHOICE_CHARS 38

typedef struct {
  HanoiRecipeCard *card;
  HanoiPart part;
  GtkWidget *box;
  GtkLabel *caption;
  GtkWidget *anchor; /* holds the button, and the popover once that has been opened */
  GtkWidget *button;
  GtkLabel *value;
  GtkWidget *popover;
} Line;

struct _HanoiRecipeCard {
  GtkBox parent_instance;

  GtkLabel *opening;
  GtkButton *form_button;
  Line lines[HANOI_N_PARTS];

  HanoiWriting writing;
  gboolean as_code;
};

G_DEFINE_FINAL_TYPE(HanoiRecipeCard, hanoi_recipe_card, GTK_TYPE_BOX)

static GtkLabel *
add_label(gpointer box)
{
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_box_append(box, GTK_WIDGET(label));
  return label;
}

/* Code runs from left to right in every language. */
static void
write_label(GtkLabel *label, const char *text, gboolean is_code)
{
  gtk_label_set_text(label, text);
  hanoi_style_set_class(GTK_WIDGET(label), "monospace", is_code);
  gtk_widget_set_direction(GTK_WIDGET(label), is_code ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);
}

static gboolean
is_code(const Line *line)
{
  return line->card->as_code && hanoi_part_text_is_statement(line->part);
}

static GtkWidget *
new_choice(const Line *line, guint value, gboolean is_chosen)
{
  HanoiRecipe recipe = line->card->writing.recipe;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  GtkLabel *label = add_label(box);

  hanoi_part_set(line->part, &recipe, value);

  g_autofree char *text = hanoi_part_text_value(line->part, &recipe, is_code(line));

  write_label(label, text, is_code(line));
  gtk_label_set_max_width_chars(label, CHOICE_CHARS);
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                            is_chosen ? "object-select-symbolic" : NULL, NULL));
  hanoi_names_from_labels(button);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)", line->part, value);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "turn.choose");
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), line->popover);
  return button;
}

/* Not a GtkDropDown or a menu, whose lines neither wrap nor are each reached by Tab. */
static void
open_choices(Line *line)
{
  const guint chosen = hanoi_part_get(line->part, &line->card->writing.recipe);
  GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL);
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width",
      TRUE, "propagate-natural-height", TRUE, "focusable", FALSE, "child", viewport, NULL);
  GtkWidget *focus = NULL;

  g_clear_pointer(&line->popover, gtk_widget_unparent);
  line->popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL);
  gtk_widget_add_css_class(line->popover, "choices");
  for (guint value = 0; value < hanoi_part_count_values(line->part); value++) {
    gtk_box_append(GTK_BOX(list), new_choice(line, value, value == chosen));
    if (value == chosen)
      focus = gtk_widget_get_last_child(list);
  }
  gtk_widget_set_parent(line->popover, line->anchor);
  g_signal_connect_swapped(line->popover, "closed", G_CALLBACK(gtk_widget_grab_focus),
                           line->button);
  gtk_popover_popup(GTK_POPOVER(line->popover));
  gtk_widget_grab_focus(focus);
}

static void
show_line(const Line *line)
{
  const HanoiWriting *writing = &line->card->writing;
  const gboolean is_marked =
      writing->exercise.reply == HANOI_REPLY_WRONG && writing->marked == line->part;

  g_autofree char *caption = hanoi_part_text_caption(line->part, &writing->recipe);
  g_autofree char *value = hanoi_part_text_value(line->part, &writing->recipe, is_code(line));
  g_autofree char *name = hanoi_part_text_line(line->part, &writing->recipe, is_code(line));

  gtk_label_set_text(line->caption, caption);
  gtk_widget_set_visible(GTK_WIDGET(line->caption),
                         !is_code(line) && line->part != HANOI_PART_STOP);
  write_label(line->value, value, is_code(line));
  hanoi_style_set_class(line->box, "statement", is_code(line));
  hanoi_style_set_class(line->box, "marked", is_marked);
  gtk_widget_set_visible(line->box, hanoi_writing_shows(writing, line->part));
  hanoi_names_set(line->button, name);
}

static void
update(HanoiRecipeCard *self)
{
  const HanoiRecipe *recipe = &self->writing.recipe;
  const HanoiPart order[HANOI_N_PARTS] = {
      HANOI_PART_STOP,          hanoi_part_at(recipe, 0), hanoi_part_at(recipe, 1),
      hanoi_part_at(recipe, 2), HANOI_PART_STOP_MOVE,     HANOI_PART_ORDER,
      HANOI_PART_DISC,          HANOI_PART_SIZE,
  };
  GtkWidget *above = gtk_widget_get_first_child(GTK_WIDGET(self));

  write_label(self->opening, hanoi_part_text_opening(self->as_code), self->as_code);
  /* Translators: a button that shows the recursion in that form. */
  gtk_button_set_label(self->form_button, self->as_code ? _("Words") : _("Code"));
  for (guint i = 0; i < HANOI_N_PARTS; i++) {
    const Line *line = &self->lines[order[i]];

    gtk_box_reorder_child_after(GTK_BOX(self), line->box, above);
    show_line(line);
    above = line->box;
  }
}

static void
change_form(HanoiRecipeCard *self)
{
  self->as_code = !self->as_code;
  update(self);
  hanoi_announcer_say(GTK_WIDGET(self), hanoi_part_text_opening(self->as_code));
}

static gboolean
hanoi_recipe_card_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(HANOI_RECIPE_CARD(widget)->lines[HANOI_PART_STOP].button);
}

static void
hanoi_recipe_card_class_init(HanoiRecipeCardClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = hanoi_recipe_card_grab_focus;
}

static void
add_line(HanoiRecipeCard *self, HanoiPart part)
{
  Line *line = &self->lines[part];
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

  *line = (Line){.card = self, .part = part, .value = add_label(face)};
  gtk_box_append(GTK_BOX(face), gtk_image_new_from_icon_name("pan-down-symbolic"));
  line->box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  line->caption = add_label(line->box);
  line->anchor = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  line->button = g_object_new(GTK_TYPE_BUTTON, "child", face, NULL);
  gtk_widget_add_css_class(line->button, "part");
  g_signal_connect_swapped(line->button, "clicked", G_CALLBACK(open_choices), line);
  gtk_box_append(GTK_BOX(line->anchor), line->button);
  gtk_box_append(GTK_BOX(line->box), line->anchor);
  gtk_box_append(GTK_BOX(self), line->box);
}

static void
hanoi_recipe_card_init(HanoiRecipeCard *self)
{
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class(heading, "opening");
  self->opening = add_label(heading);
  self->form_button = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->form_button), "quiet");
  g_signal_connect_swapped(self->form_button, "clicked", G_CALLBACK(change_form), self);
  gtk_box_append(GTK_BOX(heading), GTK_WIDGET(self->form_button));
  gtk_box_append(GTK_BOX(self), heading);
  for (HanoiPart part = 0; part < HANOI_N_PARTS; part++)
    add_line(self, part);
}

void
hanoi_recipe_card_show(HanoiRecipeCard *self, const HanoiWriting *writing)
{
  self->writing = *writing;
  update(self);
}
