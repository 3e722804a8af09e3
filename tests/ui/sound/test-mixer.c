/* The samples themselves, with no sound server whose own gaps could be taken for clicks. */

#include <math.h>

#include "hanoi-mixer.h"

#define BLOCK 240

typedef struct {
  float last_two[2];
  double sharpest_bend;
  double left, right; /* the loudest of each */
  double quiet;
} Ear;

static void
add(HanoiMixer *mixer, const HanoiNote *notes, guint n_notes)
{
  g_autoptr(GArray) sound = g_array_new(FALSE, FALSE, sizeof(HanoiNote));

  hanoi_mixer_add(mixer, g_array_append_vals(sound, notes, n_notes));
}

static void
hear(Ear *ear, HanoiMixer *mixer, double seconds)
{
  ear->left = ear->right = 0;
  for (long block = lround(seconds * HANOI_FRAMES_A_SECOND / BLOCK); block > 0; block--) {
    HanoiFrame frames[BLOCK];

    ear->quiet = hanoi_mixer_read(mixer, frames, BLOCK);
    for (guint i = 0; i < BLOCK; i++) {
      const float value = frames[i].left + frames[i].right;

      ear->sharpest_bend =
          fmax(ear->sharpest_bend, fabsf(value - 2 * ear->last_two[1] + ear->last_two[0]));
      ear->last_two[0] = ear->last_two[1];
      ear->last_two[1] = value;
      ear->left = fmax(ear->left, fabsf(frames[i].left));
      ear->right = fmax(ear->right, fabsf(frames[i].right));
    }
  }
}

/* A note this low bends the wave most where its attack ends, by up to 0.003 in a frame. Cutting one
 * off bends it by its level, which is up to 0.3. */
static void
test_fast_play_has_no_clicks(void)
{
  g_autoptr(HanoiMixer) mixer = hanoi_mixer_new();
  Ear ear = {0};

  for (int i = 0; i < 200; i++) {
    const HanoiVoice voice = g_test_rand_int_range(0, HANOI_VOICE_TAP + 1);
    const HanoiNote phrase[] = {{voice, 0, 110, -1}, {voice, 0.18, 131, -1}};

    add(mixer, phrase, G_N_ELEMENTS(phrase));
    hear(&ear, mixer, g_test_rand_double_range(0, 0.3));
    g_assert_cmpfloat(ear.left, <, 1);
  }
  hear(&ear, mixer, 2);
  g_assert_cmpfloat(ear.sharpest_bend, >, 0);
  g_assert_cmpfloat(ear.sharpest_bend, <, 0.005);
}

static void
test_a_new_sound_ends_a_phrase(void)
{
  const HanoiNote phrase[] = {{HANOI_VOICE_BELL, 0, 440, -1}, {HANOI_VOICE_BELL, 1, 440, 1}};
  g_autoptr(HanoiMixer) mixer = hanoi_mixer_new();
  Ear ear = {0};

  add(mixer, phrase, G_N_ELEMENTS(phrase));
  hear(&ear, mixer, 0.2);
  add(mixer, NULL, 0);
  hear(&ear, mixer, 2);
  g_assert_cmpfloat(ear.left, >, 0.05);
  g_assert_cmpfloat(ear.right, ==, 0);
}

static void
test_a_flood_ends_soon_and_with_its_last_sound(void)
{
  g_autoptr(HanoiMixer) mixer = hanoi_mixer_new();
  Ear ear = {0};

  for (int i = 0; i < 1000; i++)
    add(mixer, &(HanoiNote){HANOI_VOICE_PLUCK, 0, 440, -1}, 1);
  add(mixer, &(HanoiNote){HANOI_VOICE_PLUCK, 0, 440, 1}, 1);
  hear(&ear, mixer, 0.09);
  g_assert_cmpfloat(ear.right, ==, 0);
  hear(&ear, mixer, 0.5);
  g_assert_cmpfloat(ear.right, >, 0.1);
  g_assert_cmpfloat(ear.quiet, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mixer/no-clicks", test_fast_play_has_no_clicks);
  g_test_add_func("/mixer/phrase", test_a_new_sound_ends_a_phrase);
  g_test_add_func("/mixer/flood", test_a_flood_ends_soon_and_with_its_last_sound);
  return g_test_run();
}
