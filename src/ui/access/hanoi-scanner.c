#include "hanoi-scanner.h"

#include <glib/gi18n.h>

#include "hanoi-announcer.h"
#include "hanoi-compat-access.h"
#include "hanoi-preferences.h"

#define IDLE_ROUNDS 4

/* Bounds the search where every control is passed over. */
#define MOST_PASSED_OVER 100

#define CIRCLE_KEY "hanoi-scan-circle"
#define WAY_OUT_KEY "hanoi-scan-way-out"
#define PASSED_OVER_KEY "hanoi-scan-passed-over"

/* Only a control is a place of its own in the Tab order. At the others the focus stays behind. */
typedef enum {
  STOP_CONTROL,
  STOP_LESS, /* the two buttons of a spin button */
  STOP_MORE,
  STOP_WAY_OUT,
} StopKind;

/* Every pointer is weak. */
static struct {
  GtkWindow *window;
  GtkWidget *highlighted;
  StopKind kind;
  GtkWidget *focus;       /* where the scanner left it */
  GtkWidget *round_start; /* a round is over when the focus is here again */
  GtkWidget *next;        /* in place of the Tab order's */
  guint idle_rounds;
  gboolean is_awake;
  guint timer;
} scan;

static GtkWidget *
get_focus(void)
{
  return scan.window ? gtk_window_get_focus(scan.window) : NULL;
}

static GtkWidget *
get_spin_button(GtkWidget *focus)
{
  return gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON);
}

/* A switch cannot type, and each slider has buttons beside it. */
static gboolean
is_stop(GtkWidget *widget)
{
  return widget && gtk_widget_get_focusable(widget) && gtk_widget_is_visible(widget) &&
         !g_object_get_data(G_OBJECT(widget), PASSED_OVER_KEY) && !GTK_IS_RANGE(widget) &&
         (!GTK_IS_TEXT(widget) || get_spin_button(widget));
}

static GtkWidget *
find_stop_from(GtkWidget *sibling)
{
  while (sibling && !is_stop(sibling))
    sibling = gtk_widget_get_next_sibling(sibling);
  return sibling;
}

static void
highlight(GtkWidget *widget, StopKind kind)
{
  if (scan.highlighted)
    gtk_widget_remove_css_class(scan.highlighted, HANOI_SCANNER_CLASS);
  g_set_weak_pointer(&scan.highlighted, widget);
  g_set_weak_pointer(&scan.focus, get_focus());
  scan.kind = kind;
  if (widget)
    gtk_widget_add_css_class(widget, HANOI_SCANNER_CLASS);
}

static void
highlight_spin(GtkWidget *spin, StopKind kind)
{
  GtkWidget *button = gtk_widget_get_first_child(spin);

  while (!gtk_widget_has_css_class(button, kind == STOP_MORE ? "up" : "down"))
    button = gtk_widget_get_next_sibling(button);
  highlight(button, kind);

  /* Translators: these are spoken for the buttons that raise and lower a number. */
  hanoi_announcer_say(spin, kind == STOP_MORE ? _("Increase") : _("Decrease"));
}

static void
highlight_focus(void)
{
  GtkWidget *focus = get_focus();

  if (!is_stop(focus))
    highlight(NULL, STOP_CONTROL);
  else if (get_spin_button(focus))
    highlight_spin(get_spin_button(focus), STOP_LESS);
  else
    highlight(focus, STOP_CONTROL);
}

static GtkWidget *
get_menu(void)
{
  return get_focus() ? gtk_widget_get_ancestor(get_focus(), GTK_TYPE_POPOVER) : NULL;
}

/* As the key would, but a menu that has no grab must be kept from losing the focus at its end. */
static void
press_tab(void)
{
  GtkWidget *menu = get_menu();
  GtkWidget *parent = get_focus() ? gtk_widget_get_parent(get_focus()) : NULL;

  /* Such as the choices of a combo row, which expect arrow keys. */
  if (GTK_IS_LIST_VIEW(parent))
    hanoi_compat_tab_through_rows(GTK_LIST_VIEW(parent));
  if (!menu) {
    g_signal_emit_by_name(scan.window, "move-focus", GTK_DIR_TAB_FORWARD);
  } else if (!gtk_widget_child_focus(menu, GTK_DIR_TAB_FORWARD)) {
    for (GtkWidget *widget = get_focus(); widget != menu; widget = gtk_widget_get_parent(widget))
      gtk_widget_set_focus_child(gtk_widget_get_parent(widget), NULL);
    gtk_widget_child_focus(menu, GTK_DIR_TAB_FORWARD);
  }
}

/* Without animations GTK adds up the scrolling for each control that was passed over, and so goes
 * too far. */
static void
scroll_to_focus(void)
{
  GtkWidget *focus = get_focus();
  GtkWidget *viewport = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_VIEWPORT) : NULL;
  graphene_rect_t box;

  if (viewport && gtk_widget_compute_bounds(focus, gtk_widget_get_first_child(viewport), &box))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
}

static void
step_along_tab_order(void)
{
  guint n_tabs = 0;

  do
    press_tab();
  while (!is_stop(get_focus()) && ++n_tabs < MOST_PASSED_OVER);
  if (n_tabs > 0)
    scroll_to_focus();
  highlight_focus();
}

static void
go_to(GtkWidget *control)
{
  gtk_widget_grab_focus(control);
  highlight_focus();
}

/* TRUE at the end of a round. */
static gboolean
step_in_circle(GtkWidget *group)
{
  GtkWidget *next = find_stop_from(gtk_widget_get_next_sibling(scan.focus));
  GtkWidget *way_out = g_object_get_data(G_OBJECT(group), WAY_OUT_KEY);

  if (!next && way_out && scan.kind != STOP_WAY_OUT) {
    highlight(way_out, STOP_WAY_OUT);
    /* Translators: spoken where the highlight of one switch leads from the pegs to the rest. */
    hanoi_announcer_say(group, _("Everything else"));
    return FALSE;
  }
  go_to(next ? next : find_stop_from(gtk_widget_get_first_child(group)));
  return !next;
}

/* TRUE at the end of a round. */
static gboolean
advance(void)
{
  GtkWidget *focus = get_focus();

  if (scan.next) {
    go_to(scan.next);
    g_clear_weak_pointer(&scan.next);
  } else if (is_stop(focus) && (!scan.highlighted || focus != scan.focus)) {
    highlight_focus();
  } else if (scan.kind == STOP_LESS && is_stop(focus)) {
    highlight_spin(get_spin_button(focus), STOP_MORE);
  } else if (is_stop(focus) && hanoi_scanner_is_in_circle(focus)) {
    return step_in_circle(gtk_widget_get_parent(focus));
  } else {
    step_along_tab_order();
    return scan.focus == scan.round_start;
  }
  return FALSE;
}

/* A menu has no button that closes it, so it closes after a round in which nothing was chosen. */
static void
take_step(void)
{
  const gboolean is_round_over = advance();

  if (!scan.round_start || !gtk_widget_get_mapped(scan.round_start) || !is_stop(scan.round_start))
    g_set_weak_pointer(&scan.round_start, scan.focus);
  if (is_round_over && get_menu()) {
    gtk_popover_popdown(GTK_POPOVER(get_menu()));
  } else if (is_round_over && ++scan.idle_rounds == IDLE_ROUNDS) {
    hanoi_scanner_rest();
    hanoi_announcer_say(GTK_WIDGET(scan.window), _("Resting. Press the switch."));
  }
}

static gboolean
on_timer(gpointer data)
{
  if (scan.window)
    take_step();
  return G_SOURCE_CONTINUE;
}

/* Gives the present stop a whole step. The timer yields to waiting input, so that a press counts
 * for what was highlighted. */
static void
begin_round(void)
{
  GSettings *settings = hanoi_preferences_get();
  const guint milliseconds = (guint) (g_settings_get_double(settings, "scan-seconds") * 1000);

  scan.is_awake = TRUE;
  scan.idle_rounds = 0;
  g_set_weak_pointer(&scan.round_start, get_focus());
  g_clear_handle_id(&scan.timer, g_source_remove);
  if (scan.window && !g_settings_get_boolean(settings, "scan-by-hand"))
    scan.timer = g_timeout_add_full(G_PRIORITY_DEFAULT + 1, milliseconds, on_timer, NULL, NULL);
}

/* Activating a button would click it only after a pause, and a row of a list would not be selected.
 */
static void
press(GtkWidget *control)
{
  if (GTK_IS_BUTTON(control)) {
    g_signal_emit_by_name(control, "clicked");
    return;
  }
  if (GTK_IS_LIST_VIEW(gtk_widget_get_parent(control)))
    gtk_widget_activate_action(control, "listitem.select", "(bb)", FALSE, FALSE);
  gtk_widget_activate(control);
}

gboolean
hanoi_scanner_is_on(void)
{
  return g_settings_get_boolean(hanoi_preferences_get(), "one-switch");
}

void
hanoi_scanner_circle(GtkWidget *group, GtkWidget *way_out)
{
  g_object_set_data(G_OBJECT(group), CIRCLE_KEY, GINT_TO_POINTER(TRUE));
  g_object_set_data(G_OBJECT(group), WAY_OUT_KEY, way_out);
}

gboolean
hanoi_scanner_is_in_circle(GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent(widget);

  return parent && g_object_get_data(G_OBJECT(parent), CIRCLE_KEY);
}

void
hanoi_scanner_pass_over(GtkWidget *control, gboolean is_passed_over)
{
  g_object_set_data(G_OBJECT(control), PASSED_OVER_KEY, GINT_TO_POINTER(is_passed_over));
}

static gboolean
is_scanning_near(GtkWidget *control)
{
  return scan.is_awake && scan.window && gtk_widget_get_root(control) == GTK_ROOT(scan.window);
}

void
hanoi_scanner_jump(GtkWidget *control)
{
  if (is_scanning_near(control)) {
    go_to(control);
    begin_round();
  }
}

void
hanoi_scanner_continue_at(GtkWidget *control)
{
  if (is_scanning_near(control))
    g_set_weak_pointer(&scan.next, control);
}

void
hanoi_scanner_rest(void)
{
  scan.is_awake = FALSE;
  g_clear_handle_id(&scan.timer, g_source_remove);
  g_clear_weak_pointer(&scan.next);
  highlight(NULL, STOP_CONTROL);
}

void
hanoi_scanner_step(void)
{
  scan.idle_rounds = 0;
  take_step();
  if (!scan.is_awake)
    begin_round();
}

/* What is chosen stays highlighted for a whole step, so that Undo can be pressed again. */
void
hanoi_scanner_choose(void)
{
  g_clear_weak_pointer(&scan.next);
  if (!scan.highlighted || get_focus() != scan.focus)
    advance();
  else if (scan.kind == STOP_WAY_OUT)
    step_along_tab_order();
  else if (scan.kind != STOP_CONTROL)
    gtk_spin_button_spin(GTK_SPIN_BUTTON(get_spin_button(scan.focus)),
                         scan.kind == STOP_MORE ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD,
                         0);
  else {
    g_autoptr(GtkWidget) control = g_object_ref(scan.highlighted);

    press(control);

    /* It may have opened a dialog, or ended the game. */
    if (!scan.is_awake)
      return;
  }
  begin_round();
}

/* Another window begins with an empty step, since the switch that led there may still be down. */
void
hanoi_scanner_follow(GtkWindow *window)
{
  const gboolean is_other_window = window != scan.window;

  g_set_weak_pointer(&scan.window, window);
  if (!scan.is_awake || (window && !is_other_window && get_focus() == scan.focus))
    return;

  g_clear_weak_pointer(&scan.next);
  if (is_other_window)
    highlight(NULL, STOP_CONTROL);
  else
    highlight_focus();
  begin_round();
}
