#include "hanoi-drop.h"

#include <glib/gi18n.h>

#include "hanoi-alert.h"

/* While the document portal runs, GTK takes dropped files through it, as a sandbox must. But
 * portals before 1.18.2 refuse folders, and GtkDropTarget then gives up in silence. So we read the
 * drop ourselves, and after a failure ask the source for plain addresses. */

#define URI_LIST "text/uri-list"

typedef struct {
  GtkWidget *widget; /* weak */
  HanoiFilesDropped dropped;
  GdkDrop *drop;
} Arrival;

static void
hand_over(Arrival *arrival, const GSList *list)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new();

  for (; list; list = list->next)
    g_ptr_array_add(files, list->data);
  if (files->len > 0)
    arrival->dropped(arrival->widget, (GFile **) files->pdata, files->len);
  else
    hanoi_alert_show_failure(
        arrival->widget, _("Could Not Open What Was Dropped"),
        _("The files did not arrive. Open them from the main menu. For a folder, choose “Mark a Class…”."));
}

/* @value is a GdkFileList, or NULL if the drop has failed. */
static void
finish(Arrival *arrival, const GValue *value)
{
  const GSList *files = value ? g_value_get_boxed(value) : NULL;

  gdk_drop_finish(arrival->drop, files ? GDK_ACTION_COPY : 0);
  if (arrival->widget && gtk_widget_get_mapped(arrival->widget))
    hand_over(arrival, files);
  g_clear_weak_pointer(&arrival->widget);
  g_object_unref(arrival->drop);
  g_free(arrival);
}

static void
on_addresses_parsed(GObject *source, GAsyncResult *result, gpointer arrival)
{
  g_auto(GValue) value = G_VALUE_INIT;

  g_value_init(&value, GDK_TYPE_FILE_LIST);
  finish(arrival, gdk_content_deserialize_finish(result, &value, NULL) ? &value : NULL);
}

static void
on_addresses_offered(GObject *drop, GAsyncResult *result, gpointer arrival)
{
  const char *type = NULL;
  g_autoptr(GInputStream) stream = gdk_drop_read_finish(GDK_DROP(drop), result, &type, NULL);

  if (stream)
    gdk_content_deserialize_async(stream, URI_LIST, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                  on_addresses_parsed, arrival);
  else
    finish(arrival, NULL);
}

/* From inside a sandbox an address leads nowhere. */
static gboolean
can_use_addresses(GdkDrop *drop)
{
  return gdk_content_formats_contain_mime_type(gdk_drop_get_formats(drop), URI_LIST) &&
         !g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void
on_files_read(GObject *source, GAsyncResult *result, gpointer arrival)
{
  GdkDrop *drop = GDK_DROP(source);
  const GValue *value = gdk_drop_read_value_finish(drop, result, NULL);

  if ((value && g_value_get_boxed(value)) || !can_use_addresses(drop))
    finish(arrival, value);
  else
    gdk_drop_read_async(drop, (const char *[]){URI_LIST, NULL}, G_PRIORITY_DEFAULT, NULL,
                        on_addresses_offered, arrival);
}

static gboolean
on_drop(GtkEventController *target, GdkDrop *drop, double x, double y, gpointer dropped)
{
  Arrival *arrival = g_new(Arrival, 1);

  *arrival = (Arrival){.dropped = (HanoiFilesDropped) dropped, .drop = g_object_ref(drop)};
  g_set_weak_pointer(&arrival->widget, gtk_event_controller_get_widget(target));
  gdk_drop_read_value_async(drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, on_files_read,
                            arrival);
  return TRUE;
}

void
hanoi_drop_accept(GtkWidget *widget, HanoiFilesDropped dropped)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new(
      gdk_content_formats_new_for_gtype(GDK_TYPE_FILE_LIST), GDK_ACTION_COPY);

  g_signal_connect(target, "drop", G_CALLBACK(on_drop), (gpointer) dropped);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
