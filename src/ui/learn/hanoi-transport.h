#pragma once

#include <gtk/gtk.h>

#include "hanoi-replay.h"

/* The slider and the buttons under the Learn page's board. The buttons use that page's actions. */
#define HANOI_TYPE_TRANSPORT (hanoi_transport_get_type())
G_DECLARE_FINAL_TYPE(HanoiTransport, hanoi_transport, HANOI, TRANSPORT, GtkBox)

/* Called once. */
void hanoi_transport_set_replay(HanoiTransport *self, HanoiReplay *replay);
