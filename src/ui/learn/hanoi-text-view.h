#pragma once

#include <adwaita.h>

#include "hanoi-replay.h"
#include "hanoi-transcript.h"

/* A student's text, line by line. It is one stop for Tab, and makes only the rows in view. */
#define HANOI_TYPE_TEXT_VIEW (hanoi_text_view_get_type())
G_DECLARE_FINAL_TYPE(HanoiTextView, hanoi_text_view, HANOI, TEXT_VIEW, AdwBin)

/* If @replay is not NULL it holds the text's moves. Then the line of its step is marked, and
 * choosing a line goes to its move. With no @transcript the view is empty. */
void hanoi_text_view_show(HanoiTextView *self, HanoiTranscript *transcript, HanoiReplay *replay);
