#include "hanoi-keys.h"

#include <glib/gi18n.h>

#define MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

static const HanoiKey keys[] = {
    {HANOI_KEYS_PLAY, HANOI_KEY_NUMBERED, "1 2 3 4", "play.peg", N_("Choose a peg")},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS, "Left Right", NULL, N_("Move between the pegs")},
    {HANOI_KEYS_PLAY, HANOI_KEY_ONCE, "Return space", NULL, N_("Choose the focused peg")},
    {HANOI_KEYS_PLAY, HANOI_KEY_ONCE, "Escape", "play.cancel", N_("Put the disc back")},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS, "u <Control>z", "play.undo", N_("Undo")},
    {HANOI_KEYS_PLAY, HANOI_KEY_REPEATS, "<Control><Shift>z", "play.redo", N_("Redo")},
    {HANOI_KEYS_PLAY, HANOI_KEY_ONCE, "h", "play.hint", N_("A little hint")},
    {HANOI_KEYS_PLAY, HANOI_KEY_ONCE, "<Control>r", "play.restart", N_("Restart")},
    {HANOI_KEYS_PLAY, HANOI_KEY_ONCE, "<Control>l", "win.learn", N_("Learn")},

    /* Translators: to play is here to run the solution, as one plays a film. */
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "p", "learn.toggle", N_("Play or pause")},
    {HANOI_KEYS_LEARN, HANOI_KEY_MIRRORED, "Right", "learn.step(1)", N_("Next step")},
    {HANOI_KEYS_LEARN, HANOI_KEY_MIRRORED, "Left", "learn.step(-1)", N_("Previous step")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "Home", "learn.seek-end(false)", N_("First step")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "End", "learn.seek-end(true)", N_("Last step")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "f plus", "learn.change-speed(true)", N_("Faster")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "s minus", "learn.change-speed(false)", N_("Slower")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "Page_Up", "learn.change-size(1)", N_("More discs")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "Page_Down", "learn.change-size(-1)", N_("Fewer discs")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "d", "learn.seek-detour(true)", N_("Next detour")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "<Shift>d", "learn.seek-detour(false)",
     N_("Previous detour")},
    {HANOI_KEYS_LEARN, HANOI_KEY_ONCE, "Escape", "win.back", N_("Back to the game")},

    /* Translators: to say where every disc is. */
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "b", "page.read-board", N_("Read the board")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "m", "win.repeat", N_("Repeat the last message")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>n", "win.new-puzzle", N_("New puzzle")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>e", "win.review", N_("Review the game")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>o", "win.open",
     N_("Open a game or a list of moves")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>s", "win.save", N_("Save the game")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>c", "win.copy", N_("Copy the moves")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>v", "win.paste", N_("Paste a list of moves")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "F1", "win.help", N_("Help")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "F10", NULL, N_("Main menu")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>question", "win.shortcuts",
     N_("Keyboard shortcuts")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control><Shift>n", "app.new-window", N_("New window")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>w", "window.close", N_("Close the window")},
    {HANOI_KEYS_GENERAL, HANOI_KEY_ONCE, "<Control>q", "app.quit", N_("Quit")},
};

const HanoiKey *
hanoi_keys_get_all(guint *n_keys)
{
  *n_keys = G_N_ELEMENTS(keys);
  return keys;
}

/* What a key has printed on it on a US keyboard, or 0. X11 and Wayland share these codes. */
static guint
us_keyval(guint keycode)
{
  static const struct {
    guint first;
    const char *row;
  } rows[] = {{10, "1234"}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
    if (keycode >= rows[i].first && keycode < rows[i].first + strlen(rows[i].row))
      return (guchar) rows[i].row[keycode - rows[i].first];
  return 0;
}

/* AZERTY needs Shift for its digits, and Russian has no Latin letters. A Latin layout keeps its
 * letters, or AZERTY's Ctrl+W would undo. */
static guint
fallback_keyval(GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode(event);
  const guint keyval = us_keyval(keycode);
  guint unshifted = 0;

  if (g_ascii_isdigit(keyval))
    return keyval;

  gdk_display_translate_key(gdk_event_get_display(event), keycode, 0,
                            (int) gdk_key_event_get_layout(event), &unshifted, NULL, NULL, NULL);

  const GUnicodeScript script = g_unichar_get_script(gdk_keyval_to_unicode(unshifted));

  return script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ? 0 : keyval;
}

static guint
plain_keyval(guint keyval)
{
  const gunichar character = gdk_keyval_to_unicode(keyval);

  /* The keypad's digits and signs are the same characters under other key values. */
  return g_unichar_isgraph(character) ? gdk_unicode_to_keyval(g_unichar_tolower(character))
                                      : keyval;
}

guint
hanoi_keys_orient(const HanoiKey *key, guint keyval)
{
  if (key->kind != HANOI_KEY_MIRRORED || gtk_widget_get_default_direction() != GTK_TEXT_DIR_RTL)
    return keyval;
  if (keyval == GDK_KEY_Left)
    return GDK_KEY_Right;
  return keyval == GDK_KEY_Right ? GDK_KEY_Left : keyval;
}

/* The place of the matching accelerator in @key's list, or -1. */
static int
match(const HanoiKey *key, guint keyval, GdkModifierType modifiers)
{
  g_auto(GStrv) accelerators = g_strsplit(key->accelerators, " ", -1);
  const gunichar character = gdk_keyval_to_unicode(keyval);

  /* Whether a digit or a sign needs Shift depends on the layout. */
  if (g_unichar_isgraph(character) && !g_unichar_isalpha(character))
    modifiers &= ~GDK_SHIFT_MASK;

  for (int i = 0; accelerators[i]; i++) {
    guint wanted_keyval = 0;
    GdkModifierType wanted_modifiers = 0;

    gtk_accelerator_parse(accelerators[i], &wanted_keyval, &wanted_modifiers);
    if (keyval == hanoi_keys_orient(key, wanted_keyval) && modifiers == wanted_modifiers)
      return i;
  }
  return -1;
}

static gboolean
activate(GtkWidget *page, HanoiKeyScope scope, guint keyval, GdkModifierType modifiers,
         gboolean is_repeat)
{
  for (const HanoiKey *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
    const int place = key->scope == scope || key->scope == HANOI_KEYS_GENERAL
                          ? match(key, keyval, modifiers)
                          : -1;

    if (place < 0)
      continue;
    if (is_repeat && key->kind != HANOI_KEY_REPEATS && key->kind != HANOI_KEY_MIRRORED)
      return TRUE;
    if (!key->action)
      return FALSE;
    if (key->kind == HANOI_KEY_NUMBERED)
      return gtk_widget_activate_action(page, key->action, "u", (guint) place);

    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_action_parse_detailed_name(key->action, &name, &target, NULL);
    return gtk_widget_activate_action_variant(page, name, target);
  }
  return FALSE;
}

/* The key that is down. It belongs to the keyboard, and not to one page or window. */
static guint held_keycode;

static gboolean
on_key_pressed(GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
               gpointer data)
{
  const HanoiKeyScope scope = GPOINTER_TO_UINT(data);
  GtkWidget *page = gtk_event_controller_get_widget(controller);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  const gboolean is_repeat = keycode == held_keycode;

  /* A menu is a child of its button, but has a surface of its own. */
  if (focus && gtk_widget_get_native(focus) != gtk_widget_get_native(page))
    return GDK_EVENT_PROPAGATE;

  const guint fallback = fallback_keyval(gtk_event_controller_get_current_event(controller));

  held_keycode = keycode;
  return activate(page, scope, keyval == GDK_KEY_KP_Enter ? GDK_KEY_Return : plain_keyval(keyval),
                  state & MODIFIERS, is_repeat) ||
         (fallback != 0 && activate(page, scope, fallback, state & MODIFIERS, is_repeat));
}

static void
forget_held_key(void)
{
  held_keycode = 0;
}

void
hanoi_keys_attach(GtkWidget *page, HanoiKeyScope scope)
{
  GtkEventController *controller = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key_pressed), GUINT_TO_POINTER(scope));
  gtk_widget_add_controller(page, controller);
}

static gboolean
moves_focus(guint keyval)
{
  return keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_F10 ||
         (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

/* GTK hides the focus a few seconds after the last key. The style sheet keeps showing it while a
 * window has this class. */
static gboolean
on_window_event(GtkWidget *window, GdkEvent *event)
{
  switch (gdk_event_get_event_type(event)) {
  case GDK_KEY_PRESS:
    if (moves_focus(gdk_key_event_get_keyval(event)))
      gtk_widget_add_css_class(window, "keyboard");
    break;
  case GDK_KEY_RELEASE:
    if (gdk_key_event_get_keycode(event) == held_keycode)
      forget_held_key();
    break;
  case GDK_BUTTON_PRESS:
  case GDK_TOUCH_BEGIN:
    gtk_widget_remove_css_class(window, "keyboard");
    break;
  default:
    break;
  }
  return GDK_EVENT_PROPAGATE;
}

void
hanoi_keys_watch_window(GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped(controller, "event", G_CALLBACK(on_window_event), window);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);

  /* The key may be released in another window. */
  g_signal_connect(window, "notify::is-active", G_CALLBACK(forget_held_key), NULL);
}
