#include "hanoi-sound.h"

#include <complex.h>
#include <math.h>

/* Without these a note would begin and end with a click. */
#define ATTACK_SECONDS 0.003
#define RELEASE_SECONDS 0.02

#define N_PARTIALS 3

typedef struct {
  double ratio; /* to the note's frequency */
  double level;
  double decay; /* the seconds in which it falls to a third, roughly */
} Partial;

static const struct {
  double seconds;
  Partial partials[N_PARTIALS];
} voices[] = {
    [HANOI_VOICE_PLUCK] = {0.16, {{1, 0.17, 0.035}, {2, 0.05, 0.025}, {3, 0.02, 0.015}}},
    [HANOI_VOICE_BAR] = {0.32, {{1, 0.26, 0.07}, {2, 0.02, 0.04}, {4, 0.05, 0.015}}},
    [HANOI_VOICE_BELL] = {0.9, {{1, 0.2, 0.2}, {2, 0.04, 0.1}, {3, 0.015, 0.05}}},
    [HANOI_VOICE_KNOCK] = {0.12, {{1, 0.24, 0.03}, {2.3, 0.12, 0.02}, {3.7, 0.06, 0.012}}},
    [HANOI_VOICE_TICK] = {0.04, {{1, 0.1, 0.005}, {1.5, 0.04, 0.004}, {2.3, 0.02, 0.003}}},
};

static gsize
to_frames(double seconds)
{
  return (gsize) (MIN(seconds, HANOI_SOUND_MAX_SECONDS) * HANOI_SOUND_RATE);
}

static gsize
end_of(const HanoiNote *note)
{
  return to_frames(note->start + voices[note->voice].seconds);
}

/* A fading sine is a point that spirals inwards, which takes one product a frame. */
static void
add_partial(double *mix, const HanoiNote *note, const Partial *partial)
{
  const double complex turn =
      cexp((2 * G_PI * I * note->hertz * partial->ratio - 1 / partial->decay) / HANOI_SOUND_RATE);
  const double left = cos((note->side + 1) * G_PI_4);
  const double right = sin((note->side + 1) * G_PI_4);
  const gsize start = to_frames(note->start);
  const gsize end = end_of(note);
  double complex point = partial->level;

  for (gsize frame = start; frame < end; frame++) {
    const double attack = (double) (frame - start) / (ATTACK_SECONDS * HANOI_SOUND_RATE);
    const double release = (double) (end - frame) / (RELEASE_SECONDS * HANOI_SOUND_RATE);
    const double value = cimag(point) * MIN(1, MIN(attack, release));

    mix[2 * frame] += value * left;
    mix[2 * frame + 1] += value * right;
    point *= turn;
  }
}

GBytes *
hanoi_sound_render(const HanoiNote *notes, guint n_notes)
{
  gsize n_frames = 1;

  for (guint i = 0; i < n_notes; i++)
    n_frames = MAX(n_frames, end_of(&notes[i]));

  g_autofree double *mix = g_new0(double, 2 * n_frames);
  gint16 *samples = g_new(gint16, 2 * n_frames);

  for (guint i = 0; i < n_notes; i++)
    for (guint partial = 0; partial < N_PARTIALS; partial++)
      add_partial(mix, &notes[i], &voices[notes[i].voice].partials[partial]);
  for (gsize i = 0; i < 2 * n_frames; i++)
    samples[i] = GINT16_TO_LE((gint16) (CLAMP(mix[i], -1, 1) * G_MAXINT16));
  return g_bytes_new_take(samples, n_frames * HANOI_SOUND_FRAME_SIZE);
}

GBytes *
hanoi_sound_new_header(void)
{
  const struct {
    char riff[4];
    guint32 riff_size;
    char wave[4], fmt[4];
    guint32 fmt_size;
    guint16 is_pcm, n_channels;
    guint32 rate, bytes_a_second;
    guint16 frame_size, bits;
    char data[4];
    guint32 data_size;
  } header = {
      .riff = {'R', 'I', 'F', 'F'},
      .riff_size = GUINT32_TO_LE(HANOI_SOUND_HEADER_SIZE - 8 + HANOI_SOUND_MAX_SIZE),
      .wave = {'W', 'A', 'V', 'E'},
      .fmt = {'f', 'm', 't', ' '},
      .fmt_size = GUINT32_TO_LE(16),
      .is_pcm = GUINT16_TO_LE(1),
      .n_channels = GUINT16_TO_LE(2),
      .rate = GUINT32_TO_LE(HANOI_SOUND_RATE),
      .bytes_a_second = GUINT32_TO_LE(HANOI_SOUND_RATE * HANOI_SOUND_FRAME_SIZE),
      .frame_size = GUINT16_TO_LE(HANOI_SOUND_FRAME_SIZE),
      .bits = GUINT16_TO_LE(16),
      .data = {'d', 'a', 't', 'a'},
      .data_size = GUINT32_TO_LE(HANOI_SOUND_MAX_SIZE),
  };

  G_STATIC_ASSERT(sizeof header == HANOI_SOUND_HEADER_SIZE);
  return g_bytes_new(&header, sizeof header);
}
