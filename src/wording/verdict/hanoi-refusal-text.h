#pragma once

#include "hanoi-verdict-speech.h"

/* Says why a list is unreadable. */
void hanoi_refusal_say(const Speech *speech);

/* Says which of its own counts a list disagrees with. That is a refusal if nothing else is wrong.
 */
void hanoi_refusal_say_dispute(const Speech *speech);
