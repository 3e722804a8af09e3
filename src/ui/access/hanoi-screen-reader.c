#include "hanoi-screen-reader.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define TIMEOUT_MS 5000

struct _HanoiScreenReader {
  GObject parent_instance;

  GDBusConnection *bus;
  HanoiScreenReaderKind kind;
  gboolean has_magnifier;
  gboolean asking;
  gboolean ask_again;
};

G_DEFINE_FINAL_TYPE(HanoiScreenReader, hanoi_screen_reader, G_TYPE_OBJECT)

static guint answered_signal;

/* @listeners is NULL after any failure on the way, which means that nobody can hear us. */
static void
answer(HanoiScreenReader *self, GVariant *listeners)
{
  self->kind = listeners ? hanoi_quirks_recognize(listeners) : HANOI_NO_SCREEN_READER;
  self->has_magnifier = listeners && hanoi_quirks_recognize_magnifier(listeners);
  self->asking = FALSE;
  g_signal_emit(self, answered_signal, 0);
  if (self->ask_again)
    hanoi_screen_reader_ask();
}

static void
on_events(GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
  g_autoptr(GVariant) listeners = reply ? g_variant_get_child_value(reply, 0) : NULL;

  answer(self, listeners);
}

static void
ask_registry(HanoiScreenReader *self)
{
  g_dbus_connection_call(self->bus, REGISTRY, REGISTRY_PATH, REGISTRY, "GetRegisteredEvents", NULL,
                         G_VARIANT_TYPE("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS, NULL,
                         on_events, self);
}

/* A screen reader that starts while the window stays active shows itself this way. */
static void
on_registry_signal(GDBusConnection *bus, const char *sender, const char *path,
                   const char *interface, const char *name, GVariant *parameters, gpointer self)
{
  hanoi_screen_reader_ask();
}

static void
on_connected(GObject *source, GAsyncResult *result, gpointer data)
{
  HanoiScreenReader *self = data;

  self->bus = g_dbus_connection_new_for_address_finish(result, NULL);
  if (!self->bus) {
    answer(self, NULL);
    return;
  }
  g_dbus_connection_signal_subscribe(self->bus, NULL, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                     G_DBUS_SIGNAL_FLAGS_NONE, on_registry_signal, self, NULL);
  ask_registry(self);
}

static void
connect_to(HanoiScreenReader *self, const char *address)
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
    answer(self, NULL);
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
hanoi_screen_reader_class_init(HanoiScreenReaderClass *klass)
{
  answered_signal = g_signal_new("answered", HANOI_TYPE_SCREEN_READER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
hanoi_screen_reader_init(HanoiScreenReader *self)
{
  self->kind = HANOI_NO_SCREEN_READER;
}

HanoiScreenReader *
hanoi_screen_reader_get(void)
{
  static HanoiScreenReader *instance;

  if (!instance)
    instance = g_object_new(HANOI_TYPE_SCREEN_READER, NULL);
  return instance;
}

void
hanoi_screen_reader_ask(void)
{
  HanoiScreenReader *self = hanoi_screen_reader_get();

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
    answer(self, NULL);
}

gboolean
hanoi_screen_reader_is_asking(void)
{
  return hanoi_screen_reader_get()->asking;
}

gboolean
hanoi_screen_reader_is_running(void)
{
  return hanoi_screen_reader_get()->kind != HANOI_NO_SCREEN_READER;
}

gboolean
hanoi_screen_reader_has(HanoiQuirk quirk)
{
  return hanoi_quirks_apply(quirk, hanoi_screen_reader_get()->kind);
}

gboolean
hanoi_screen_reader_finds_magnifier(void)
{
  return hanoi_screen_reader_get()->has_magnifier;
}
