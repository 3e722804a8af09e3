#pragma once

#include "hanoi-note.h"

/* A stream to the sound server, be that PipeWire or PulseAudio. Every call may block. An error's
 * message is a sentence for the player. */
typedef struct HanoiStream HanoiStream;

HanoiStream *hanoi_stream_open(GError **error);
void hanoi_stream_close(HanoiStream *self);

/* Waits until the server has room, and so sets the pace. */
gboolean hanoi_stream_write(HanoiStream *self, const HanoiFrame *frames, guint n_frames,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HanoiStream, hanoi_stream_close)
