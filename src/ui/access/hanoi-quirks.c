#include "hanoi-quirks.h"

#define FOCUS_EVENT "Object:StateChanged:Focused"

/* Who needs each remedy. A row can go, with the code that asks for it, once no system that we
 * support ships those versions. Where a remedy only adds words, an unknown screen reader gets it.
 */
static const HanoiScreenReaderKind needed_by[] = {
    /* A message becomes the description of the focus. Goes with Debian 12. */
    [HANOI_QUIRK_IGNORES_ANNOUNCEMENTS] = HANOI_ORCA_43,

    /* The focus is given again each time that a window becomes active. Goes with Debian 12. */
    [HANOI_QUIRK_MISSES_ACTIVATION] = HANOI_ORCA_43,

    /* The braille line is renewed with two checked states, and not three. Goes with Debian 12. */
    [HANOI_QUIRK_IGNORES_MIXED_STATE] = HANOI_ORCA_43,

    /* A spin button's new value is sent as a message. Goes with Debian 12. */
    [HANOI_QUIRK_SILENT_SPIN_BUTTON] = HANOI_ORCA_43 | HANOI_NO_SCREEN_READER,

    /* The focused peg is renamed aloud, since a quiet name would stay old. Goes with Debian 13. */
    [HANOI_QUIRK_KEEPS_FIRST_LABEL] = HANOI_ORCA_48 | HANOI_NO_SCREEN_READER,

    /* A dialog that opens at a combo row sends its title as a message. Goes with Debian 13. */
    [HANOI_QUIRK_OMITS_DIALOG_OF_COMBO] = HANOI_ORCA_48 | HANOI_NO_SCREEN_READER,

    /* A message that comes with a slider's new value becomes the text of that value. Goes when
     * Orca no longer lets an announcement overtake the value in its queue. */
    [HANOI_QUIRK_VALUE_CUTS_MESSAGE_OFF] = HANOI_ORCA_51,

    /* A game's last message becomes a description, which cannot overtake the focused peg's new
     * braille line. Goes with the row above. */
    [HANOI_QUIRK_LINE_REPLACES_MESSAGE] = HANOI_ORCA_51,
};

/* Newest first, each with an event for which the older ones do not listen. */
static const struct {
  HanoiScreenReaderKind kind;
  const char *event;
} signs[] = {
    {HANOI_ORCA_51, "Object:StateChanged:InvalidEntry"},
    {HANOI_ORCA_48, "Object:Announcement"},
    {HANOI_ORCA_43, "Object:PropertyChange:AccessibleDescription"},
};

static gboolean
is_listened_for(GVariant *listeners, const char *wanted)
{
  const char *event = NULL;
  GVariantIter iter;

  g_variant_iter_init(&iter, listeners);
  while (g_variant_iter_next(&iter, "(&s&s)", NULL, &event))
    if (g_str_has_prefix(event, wanted))
      return TRUE;
  return FALSE;
}

HanoiScreenReaderKind
hanoi_quirks_recognize(GVariant *listeners)
{
  for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
    if (is_listened_for(listeners, signs[i].event))
      return signs[i].kind;
  return HANOI_NO_SCREEN_READER;
}

/* GNOME's magnifier listens for these events alone, from when it is first turned on. */
static gboolean
listens_like_magnifier(GVariant *listeners, const char *client)
{
  const char *name = NULL;
  const char *event = NULL;
  GVariantIter iter;

  g_variant_iter_init(&iter, listeners);
  while (g_variant_iter_next(&iter, "(&s&s)", &name, &event))
    if (g_str_equal(name, client) && !g_str_has_prefix(event, FOCUS_EVENT) &&
        !g_str_has_prefix(event, "Object:StateChanged:Selected") &&
        !g_str_has_prefix(event, "Object:TextCaretMoved"))
      return FALSE;
  return TRUE;
}

gboolean
hanoi_quirks_recognize_magnifier(GVariant *listeners)
{
  const char *name = NULL;
  const char *event = NULL;
  GVariantIter iter;

  g_variant_iter_init(&iter, listeners);
  while (g_variant_iter_next(&iter, "(&s&s)", &name, &event))
    if (g_str_has_prefix(event, FOCUS_EVENT) && listens_like_magnifier(listeners, name))
      return TRUE;
  return FALSE;
}

gboolean
hanoi_quirks_apply(HanoiQuirk quirk, HanoiScreenReaderKind kind)
{
  return (needed_by[quirk] & kind) != 0;
}
