#pragma once

#include <adwaita.h>

/* Toasts, which a screen reader hears once on every stack. They lie in a strip below the page, and
 * so cover nothing. @widget is inside the overlay, and the texts are the program's own. */

/* A toast lies outside the pages, whose keys would be dead while it has the focus. This sends them
 * to the shown one among the children of @pages, which is the child of the overlay. */
void hanoi_toast_pass_keys(GtkWidget *pages);

/* Returns the toast, which the overlay owns. */
AdwToast *hanoi_toast_show(GtkWidget *widget, const char *title, const char *button,
                           const char *action);

/* For a toast that has not been dismissed yet. It goes in a moment, unless it is renewed first. */
void hanoi_toast_dismiss(AdwToast *toast);
void hanoi_toast_renew(GtkWidget *widget, AdwToast *toast);

/* Work that may take long. After a moment a toast shows @title, until the work ends. */
typedef struct HanoiWork HanoiWork;

HanoiWork *hanoi_work_begin(GtkWidget *widget, const char *title);
void hanoi_work_end(HanoiWork *self);

/* Cancelled by dismissing the toast, or by closing the window. */
GCancellable *hanoi_work_get_cancellable(HanoiWork *self);
