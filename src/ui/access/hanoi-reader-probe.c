#include "hanoi-reader-probe.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define TIMEOUT_MS 5000

struct _HanoiReaderProbe {
  GObject parent_instance;

  GDBusConnection *bus;
  HanoiReader reader;
  gboolean is_recent;
  gboolean asking;
  gboolean ask_again;
};

G_DEFINE_FINAL_TYPE(HanoiReaderProbe, hanoi_reader_probe, G_TYPE_OBJECT)

static guint answered_signal;

/* Any failure on the way means that no screen reader can hear us. */
static void
answer(HanoiReaderProbe *self, HanoiReader reader)
{
  self->reader = reader;
  self->asking = FALSE;
  g_signal_emit(self, answered_signal, 0);
  if (self->ask_again)
    hanoi_reader_probe_ask(self);
}

static HanoiReader
classify(GVariant *reply)
{
  g_autoptr(GVariantIter) events = NULL;
  HanoiReader reader = HANOI_READER_NONE;
  const char *event = NULL;

  g_variant_get(reply, "(a(ss))", &events);
  while (g_variant_iter_next(events, "(&s&s)", NULL, &event)) {
    if (g_str_has_prefix(event, "Object:Announcement"))
      return HANOI_READER_WITH_ANNOUNCEMENTS;
    if (g_str_has_prefix(event, "Object:PropertyChange:AccessibleDescription"))
      reader = HANOI_READER_WITHOUT_ANNOUNCEMENTS;
  }
  return reader;
}

/* Of the readers with announcements, Orca 51 listens for this and Orca 48 does not. */
static gboolean
is_recent(GVariant *reply)
{
  g_autofree char *events = g_variant_print(reply, FALSE);

  return strstr(events, "Object:StateChanged:InvalidEntry") != NULL;
}

static void
on_events(GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);

  HANOI_READER_PROBE(self)->is_recent = reply && is_recent(reply);
  answer(self, reply ? classify(reply) : HANOI_READER_NONE);
}

static void
ask_registry(HanoiReaderProbe *self)
{
  g_dbus_connection_call(self->bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                         G_VARIANT_TYPE("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL,
                         on_events, self);
}

/* A reader that starts while the window stays active shows itself this way. */
static void
on_registry_signal(GDBusConnection *bus, const char *sender, const char *path,
                   const char *interface, const char *name, GVariant *parameters, gpointer self)
{
  hanoi_reader_probe_ask(self);
}

static void
on_connected(GObject *source, GAsyncResult *result, gpointer data)
{
  HanoiReaderProbe *self = data;

  self->bus = g_dbus_connection_new_for_address_finish(result, NULL);
  if (!self->bus) {
    answer(self, HANOI_READER_NONE);
    return;
  }
  g_dbus_connection_signal_subscribe(self->bus, NULL, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                     G_DBUS_SIGNAL_FLAGS_NONE, on_registry_signal, self, NULL);
  ask_registry(self);
}

static void
connect_to(HanoiReaderProbe *self, const char *address)
{
  g_dbus_connection_new_for_address(address,
                                    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                        G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                    NULL, NULL, on_connected, self);
}

static void
on_address(GObject *session, GAsyncResult *result, gpointer self)
{
  g_autoptr(GVariant) reply =
      g_dbus_connection_call_finish(G_DBUS_CONNECTION(session), result, NULL);
  const char *address = NULL;

  if (!reply) {
    answer(self, HANOI_READER_NONE);
    return;
  }
  g_variant_get(reply, "(&s)", &address);
  connect_to(self, address);
}

/* Or NULL. Replies and signals still arrive after the application has left the bus to quit. */
static GDBusConnection *
get_session_bus(void)
{
  GApplication *application = g_application_get_default();

  return application && g_application_get_is_registered(application)
             ? g_application_get_dbus_connection(application)
             : NULL;
}

static void
hanoi_reader_probe_class_init(HanoiReaderProbeClass *klass)
{
  answered_signal = g_signal_new("answered", HANOI_TYPE_READER_PROBE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
hanoi_reader_probe_init(HanoiReaderProbe *self)
{
}

HanoiReaderProbe *
hanoi_reader_probe_get_default(void)
{
  static HanoiReaderProbe *instance;

  if (!instance)
    instance = g_object_new(HANOI_TYPE_READER_PROBE, NULL);
  return instance;
}

void
hanoi_reader_probe_ask(HanoiReaderProbe *self)
{
  g_return_if_fail(HANOI_IS_READER_PROBE(self));

  /* A Flatpak is given the address; elsewhere the session bus knows it. */
  const char *address = g_getenv("AT_SPI_BUS_ADDRESS");
  GDBusConnection *session = get_session_bus();

  self->ask_again = self->asking;
  if (self->asking)
    return;

  self->asking = TRUE;
  if (self->bus)
    ask_registry(self);
  else if (address && *address)
    connect_to(self, address);
  else if (session)
    g_dbus_connection_call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                           NULL, G_VARIANT_TYPE("(s)"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL,
                           on_address, self);
  else
    answer(self, HANOI_READER_NONE);
}

gboolean
hanoi_reader_probe_is_asking(HanoiReaderProbe *self)
{
  return self->asking;
}

HanoiReader
hanoi_reader_probe_get_reader(HanoiReaderProbe *self)
{
  return self->reader;
}

gboolean
hanoi_reader_probe_rereads_labels(HanoiReaderProbe *self)
{
  return self->reader == HANOI_READER_WITHOUT_ANNOUNCEMENTS || self->is_recent;
}

gboolean
hanoi_reader_probe_speaks_value_text(HanoiReaderProbe *self)
{
  return self->is_recent;
}
