#pragma once

#include "hanoi-note.h"

/* A stream to the sound server, be that PipeWire or PulseAudio. Every call may block. An error's
 * message is a sentence for the player. */
typedef struct _HanoiOutput HanoiOutput;

HanoiOutput *hanoi_output_open(GError **error);
void hanoi_output_close(HanoiOutput *self);

/* Waits until the server has room, and so sets the pace. */
gboolean hanoi_output_write(HanoiOutput *self, const HanoiFrame *frames, guint n_frames,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiOutput, hanoi_output_close)
