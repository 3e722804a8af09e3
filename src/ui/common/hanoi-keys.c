#include "hanoi-keys.h"

#define MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define KEY_DATA "hanoi-key"
#define SHORTCUTS_DATA "hanoi-shortcuts"

/* The hardware code of the key that is A on a US keyboard. X11 and Wayland share these codes. */
#define KEYCODE_A 38

/* The key that is down. It belongs to the keyboard, and not to one page or window. */
static guint held_keycode;

static guint
us_keyval(guint keycode)
{
  static const struct {
    guint first;
    const char *row;
  } rows[] = {{10, "12345"}, {24, "qwertyuiop[]"}, {KEYCODE_A, "asdfghjkl"}, {52, "zxcvbnm,.?"}};

  for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
    if (keycode >= rows[i].first && keycode < rows[i].first + strlen(rows[i].row))
      return (guchar) rows[i].row[keycode - rows[i].first];
  return 0;
}

static gboolean
is_latin_layout(GdkEvent *event)
{
  guint letter = 0;

  gdk_display_translate_key(gdk_event_get_display(event), KEYCODE_A, 0,
                            (int) gdk_key_event_get_layout(event), &letter, NULL, NULL, NULL);
  return g_unichar_get_script(gdk_keyval_to_unicode(letter)) == G_UNICODE_SCRIPT_LATIN;
}

/* What GTK cannot match: AZERTY's digits, the keypad, and the letters of a desktop that has no
 * Latin layout at all. A Latin layout keeps its letters, or AZERTY's Ctrl+W would undo. */
static gboolean
matches_by_place(GtkKeyvalTrigger *trigger, GdkEvent *event)
{
  const guint typed = gdk_key_event_get_keyval(event);
  GdkModifierType modifiers = gdk_event_get_modifier_state(event) & MODIFIERS;
  guint keyval = us_keyval(gdk_key_event_get_keycode(event));

  if (typed == GDK_KEY_KP_Enter)
    keyval = GDK_KEY_Return;
  else if (typed >= GDK_KEY_KP_Multiply && typed <= GDK_KEY_KP_9)
    keyval = gdk_keyval_to_unicode(typed);
  else if (!g_ascii_isdigit(keyval) && is_latin_layout(event))
    return FALSE;

  /* Whether a digit or a sign needs Shift depends on the layout. */
  if (keyval < GDK_KEY_a || keyval > GDK_KEY_z)
    modifiers &= ~GDK_SHIFT_MASK;
  return keyval == gtk_keyval_trigger_get_keyval(trigger) &&
         modifiers == gtk_keyval_trigger_get_modifiers(trigger);
}

static gboolean
matches(GtkShortcut *shortcut, GdkEvent *event, gboolean by_place)
{
  GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger(shortcut);

  return by_place ? matches_by_place(GTK_KEYVAL_TRIGGER(trigger), event)
                  : gtk_shortcut_trigger_trigger(trigger, event, FALSE) != GDK_KEY_MATCH_NONE;
}

/* In the table's order. Several share a key where one answers for another that is disabled. */
static GPtrArray *
find_shortcuts(GListModel *shortcuts, GdkEvent *event, gboolean by_place)
{
  GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

    if (matches(shortcut, event, by_place))
      g_ptr_array_add(found, g_steal_pointer(&shortcut));
  }
  return found;
}

static gboolean
activate_one_of(GPtrArray *shortcuts, GtkWidget *widget)
{
  for (guint i = 0; i < shortcuts->len; i++)
    if (gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcuts->pdata[i]), 0, widget,
                                     gtk_shortcut_get_arguments(shortcuts->pdata[i])))
      return TRUE;
  return FALSE;
}

gboolean
hanoi_keys_press(GtkWidget *widget, GdkEvent *event)
{
  GListModel *shortcuts = g_object_get_data(G_OBJECT(widget), SHORTCUTS_DATA);
  const gboolean is_repeat = gdk_key_event_get_keycode(event) == held_keycode;
  g_autoptr(GPtrArray) by_sign = find_shortcuts(shortcuts, event, FALSE);
  g_autoptr(GPtrArray) found =
      by_sign->len > 0 ? g_ptr_array_ref(by_sign) : find_shortcuts(shortcuts, event, TRUE);

  held_keycode = gdk_key_event_get_keycode(event);
  if (found->len == 0)
    return GDK_EVENT_PROPAGATE;

  const HanoiKey *key = g_object_get_data(found->pdata[0], KEY_DATA);

  if (is_repeat && !(key->flags & HANOI_KEY_REPEATS))
    return GDK_EVENT_STOP;
  if (key->flags & HANOI_KEY_PLAYS)
    gtk_widget_grab_focus(widget);
  return activate_one_of(found, widget);
}

/* This sees each key just before @shortcuts do. */
static gboolean
on_key_pressed(GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
               GtkEventController *shortcuts)
{
  GtkWidget *widget = gtk_event_controller_get_widget(controller);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

  /* A menu is a child of its button, but has a surface and keys of its own. */
  const gboolean is_in_menu =
      focus && gtk_widget_get_native(focus) != gtk_widget_get_native(widget);

  gtk_event_controller_set_propagation_phase(shortcuts,
                                             is_in_menu ? GTK_PHASE_NONE : GTK_PHASE_CAPTURE);
  return !is_in_menu &&
         hanoi_keys_press(widget, gtk_event_controller_get_current_event(controller));
}

static void
add_shortcut(GtkEventController *shortcuts, const HanoiKey *key, const char *accelerator,
             const char *action, guint place)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  if (action)
    g_action_parse_detailed_name(action, &name, &target, NULL);

  GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(accelerator),
                                           name ? gtk_named_action_new(name) : NULL);

  gtk_shortcut_set_arguments(shortcut, key->flags & HANOI_KEY_NUMBERED ? g_variant_new_uint32(place)
                                                                       : target);
  g_object_set_data(G_OBJECT(shortcut), KEY_DATA, (gpointer) key);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcuts), shortcut);
}

void
hanoi_keys_attach(GtkWidget *widget, HanoiKeyScope scope)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), shortcuts);
  g_object_set_data(G_OBJECT(widget), SHORTCUTS_DATA, shortcuts);

  /* The later one runs first. A menu in @widget shows the keys of its items by itself. */
  gtk_widget_add_controller(widget, shortcuts);
  gtk_widget_add_controller(widget, keys);

  for (const HanoiKey *key = hanoi_key_table_get(); key->title; key++) {
    g_auto(GStrv) accelerators = hanoi_key_get_accelerators(key);

    for (guint i = 0; key->scopes & scope && accelerators[i]; i++) {
      add_shortcut(shortcuts, key, accelerators[i], key->action, i);
      if (key->refusal)
        add_shortcut(shortcuts, key, accelerators[i], key->refusal, i);
    }
  }
}

static void
forget_held_key(void)
{
  held_keycode = 0;
}

static gboolean
on_window_event(GtkEventController *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type(event) == GDK_KEY_RELEASE &&
      gdk_key_event_get_keycode(event) == held_keycode)
    forget_held_key();
  return GDK_EVENT_PROPAGATE;
}

void
hanoi_keys_watch_window(GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
  g_signal_connect(controller, "event", G_CALLBACK(on_window_event), NULL);
  gtk_widget_add_controller(GTK_WIDGET(window), controller);

  /* The key may be released in another window. */
  g_signal_connect(window, "notify::is-active", G_CALLBACK(forget_held_key), NULL);
}
