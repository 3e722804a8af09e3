#include "hanoi-palette.h"

#define MATERIALS                                                                                  \
  .brass = {0xa67c2a, 0xf3dc96, 0x96691e}, .disc_text = 0x241c12,                                  \
  .discs = {0xf2c94c, 0xf2994a, 0xee8575, 0xe39ac4, 0xb4a0e8,                                      \
            0x7fb2ea, 0x62c3c9, 0x7ac793, 0xb9cb66, 0xcfae8a}

static const HanoiPalette light = {
    .paper = 0xfaf5ea,
    .card = 0xf0e8d7,
    .text = 0x2e261d,
    .dim_text = 0x6b5f50,
    .accent = 0x1f6468,
    .on_accent = 0xffffff,
    .error = 0xa51d2d,
    .map_line = 0xb5a385,
    .shortest_way = 0xe3b04b,
    .plinth = 0x7a5638,
    .outline = 0x4a3a28,
    .quiet_disc = 0xddd3c1,
    .spotlight = 0xffffff,
    .sun = 0xf6c45c,
    .rays = 0xe9b04e,
    .arches = {0xf6ecd6, 0xf3e3c2, 0xf1d8a8, 0xf0c877},
    MATERIALS,
};

static const HanoiPalette dark = {
    .paper = 0x211e24,
    .card = 0x312d35,
    .text = 0xf3ece0,
    .dim_text = 0xb3a99a,
    .accent = 0x86d3d3,
    .on_accent = 0x15120f,
    .error = 0xff9c92,
    .map_line = 0x756b66,
    .shortest_way = 0x8a6426,
    .plinth = 0x8a6444,
    .outline = 0x15120f,
    .quiet_disc = 0x4b4650,
    .spotlight = 0x57525c,
    .sun = 0xb9803c,
    .rays = 0xd9a254,
    .arches = {0x29242b, 0x332a30, 0x423333, 0x7d5a38},
    MATERIALS,
};

static const HanoiPalette light_high_contrast = {
    .paper = 0xffffff,
    .card = 0xf2efe8,
    .text = 0x000000,
    .dim_text = 0x2e261d,
    .accent = 0x0b4a4e,
    .on_accent = 0xffffff,
    .error = 0x8b0f1e,
    .map_line = 0x6b5f50,
    .shortest_way = 0xb87f14,
    .plinth = 0x4a3a28,
    .outline = 0x000000,
    .quiet_disc = 0xe4e0d8,
    .spotlight = 0xe4e0d8,
    .rays = 0xb87f14,
    .high_contrast = TRUE,
    MATERIALS,
};

static const HanoiPalette dark_high_contrast = {
    .paper = 0x0c0b0d,
    .card = 0x211e24,
    .text = 0xffffff,
    .dim_text = 0xf3ece0,
    .accent = 0x9ff0f0,
    .on_accent = 0x000000,
    .error = 0xffb8b0,
    .map_line = 0x9a9084,
    .shortest_way = 0x96691e,
    .plinth = 0xcfae8a,
    .outline = 0xffffff,
    .quiet_disc = 0x312d35,
    .spotlight = 0x4b4650,
    .rays = 0xf2c94c,
    .high_contrast = TRUE,
    MATERIALS,
};

const HanoiPalette *
hanoi_palette_get(gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return is_dark ? &dark : &light;
}

char *
hanoi_palette_to_css(const HanoiPalette *self)
{
  const struct {
    const char *name;
    HanoiColor color;
  } colors[] = {
      {"window_bg_color", self->paper},     {"window_fg_color", self->text},
      {"headerbar_bg_color", self->paper},  {"headerbar_fg_color", self->text},
      {"dialog_bg_color", self->paper},     {"dialog_fg_color", self->text},
      {"popover_bg_color", self->paper},    {"popover_fg_color", self->text},
      {"card_bg_color", self->card},        {"card_fg_color", self->text},
      {"accent_color", self->accent},       {"accent_bg_color", self->accent},
      {"accent_fg_color", self->on_accent}, {"error_color", self->error},
      {"dim_text_color", self->dim_text},
  };
  GString *css = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(colors); i++)
    g_string_append_printf(css, "@define-color %s #%06x;\n", colors[i].name, colors[i].color);
  return g_string_free(css, FALSE);
}
