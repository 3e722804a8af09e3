#include "hanoi-encoding.h"

#include "hanoi-text.h"

char *
hanoi_encoding_decode(const char *argument)
{
  char *text = g_locale_to_utf8(argument, -1, NULL, NULL, NULL);

  return text ? text : g_strdup(argument);
}

/* One character at a time, since g_print() would turn every quotation mark into "?". */
char *
hanoi_encoding_encode(const char *text)
{
  if (g_get_charset(NULL))
    return g_strdup(text);

  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *encoded = g_string_new(NULL);

  for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
    g_autofree char *character = g_utf8_substring(p, 0, 1);
    g_autofree char *bytes = g_locale_from_utf8(character, -1, NULL, NULL, NULL);

    if (!bytes)
      bytes = g_str_to_ascii(character, NULL);
    g_string_append(encoded, bytes);
  }
  return g_string_free(encoded, FALSE);
}

char *
hanoi_encoding_show_path(const char *path)
{
  g_autofree char *decoded = g_locale_to_utf8(path, -1, NULL, NULL, NULL);
  g_autofree char *name = hanoi_text_printable(decoded ? decoded : path, G_MAXUINT);

  return decoded ? hanoi_encoding_encode(name) : g_steal_pointer(&name);
}
