#pragma once

#include "hanoi-dialog.h"

/* A heading, a text and some buttons. Both texts are plain.
 *
 * Not libadwaita's alert: a screen reader hears none of its body with 1.2, and later versions warn
 * about a heading as long as a file's name can make it. */
#define HANOI_TYPE_ALERT (hanoi_alert_get_type())
G_DECLARE_FINAL_TYPE(HanoiAlert, hanoi_alert, HANOI, ALERT, HanoiDialog)

HanoiAlert *hanoi_alert_new(const char *heading, const char *body);

/* @label has a mnemonic, and @css_class may be NULL. The first button has the focus. Each closes
 * the alert, and then calls its @response, if it has one, with @object. */
void hanoi_alert_add_button(HanoiAlert *self, const char *label, const char *css_class,
                            GCallback response, gpointer object);

/* As soon as the window of @widget is shown. */
void hanoi_alert_present(HanoiAlert *self, GtkWidget *widget);

/* Tells what failed and why. */
void hanoi_alert_show_failure(GtkWidget *parent, const char *heading, const char *cause);
