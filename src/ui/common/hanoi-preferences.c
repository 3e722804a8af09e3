#include "hanoi-preferences.h"

#include "hanoi-config.h"
#include "hanoi-paths.h"

/* Our own schema folder first: under any prefix, or uninstalled, it is not on the data path. */
static GSettings *
open_settings(void)
{
  g_autofree char *folder = hanoi_paths_get(HANOI_PATH_SCHEMAS);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own ? own : system;
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, HANOI_APP_ID, TRUE) : NULL;

  if (!schema)
    g_error("The settings schema is not in %s", folder);
  return g_settings_new_full(schema, NULL, NULL);
}

GSettings *
hanoi_preferences_get(void)
{
  static GSettings *settings;

  if (!settings)
    settings = open_settings();
  return settings;
}

HanoiSpeech
hanoi_preferences_get_speech(void)
{
  return g_settings_get_boolean(hanoi_preferences_get(), "brief-speech") ? HANOI_SPEECH_BRIEF
                                                                         : HANOI_SPEECH_FULL;
}
