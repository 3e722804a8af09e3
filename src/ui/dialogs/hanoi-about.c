#include "hanoi-about.h"

#include <glib/gi18n.h>

#include "hanoi-compat.h"
#include "hanoi-config.h"
#include "hanoi-dialog.h"
#include "hanoi-names.h"

void
hanoi_about_show(GtkWidget *parent)
{
  GtkWidget *about = hanoi_compat_new_about_host();

  g_object_set(about, "application-name", _("Tower of Hanoi"), "application-icon", HANOI_APP_ID,
               "title", _("About Tower of Hanoi"), "version", HANOI_VERSION, "license-type",
               GTK_LICENSE_GPL_3_0, "developer-name", _("The Tower of Hanoi project"),
               /* Translators: say who or what translated, such as "Model-translated". */
               "translator-credits", _("translator-credits"), NULL);
  hanoi_names_from_tooltips(about);
  hanoi_names_from_labels(about);
  hanoi_dialog_present_host(about, parent, -1, -1);
}
