#pragma once

#include <gtk/gtk.h>

#include "hanoi-sound.h"

/* Plays one sound at a time through GTK's media API. Emits "failed" when it gets an error. */
#define HANOI_TYPE_CHANNEL (hanoi_channel_get_type())
G_DECLARE_FINAL_TYPE(HanoiChannel, hanoi_channel, HANOI, CHANNEL, GObject)

/* The first one loads GTK's media back end. */
HanoiChannel *hanoi_channel_new(void);

/* In place of the sound that is playing. */
void hanoi_channel_play(HanoiChannel *self, const HanoiNote *notes, guint n_notes);
void hanoi_channel_stop(HanoiChannel *self);

/* NULL while it works. After an error it stays silent. */
const GError *hanoi_channel_get_error(HanoiChannel *self);

/* Whether it has ever played a sound to its end. */
gboolean hanoi_channel_has_worked(HanoiChannel *self);
