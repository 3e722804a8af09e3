/* Each doubt of the audit, and the line that it names. */

#include "hanoi-transcript.h"

#define TWO "A -> B\nA -> C\nB -> C\n"

typedef struct {
  const char *name;
  const char *text; /* a solution for two discs */
  HanoiWarningKind kind;
  guint line;
} Doubt;

static const Doubt doubts[] = {
    {"names-pegs", "A -> B\nthen C goes under B, we hope\nA -> C\nB -> C", HANOI_WARNING_SKIPPED,
     2},
    {"stray-pair", "A -> B\nA -> C\n2 3\nB -> C", HANOI_WARNING_SKIPPED, 3},
    {"counted", "Answer: 1 2\n1 3\n2 3", HANOI_WARNING_COUNTED, 1},
    {"recurs", "A -> B\nlevel 9\nA -> C\nlevel 5\nB -> C", HANOI_WARNING_UNEXPLAINED, 4},
    {"loose-number", "Zet 1 A op B\nZet 1 A op C\nZet 1 B op C", HANOI_WARNING_LOOSE_NUMBER, 1},
    {"step-slips", "Step 1: A -> B\nStep 2: A -> C\nStep 4: B -> C", HANOI_WARNING_NUMBERING, 3},
    {"step-begins-late", "Step 2: A -> B\nStep 3: A -> C\nStep 4: B -> C", HANOI_WARNING_NUMBERING,
     1},
    {"wrong-position", "A -> B\n[2] [1] []\nA -> C\n[1] [] [2]\nB -> C\n[] [] [2, 1]",
     HANOI_WARNING_WRONG_POSITION, 4},
    {"disc-twice", "[2, 1] [] []\nA -> B\n[2, 1] [1] []\nA -> C\n[] [1] [2]\nB -> C\n[] [] [2, 1]",
     HANOI_WARNING_BROKEN_POSITION, 3},
    {"largest-first", "Disc 2: A -> B\nDisc 1: A -> C\nDisc 2: B -> C", HANOI_WARNING_LARGEST_FIRST,
     0},
    {"peg-order", "K -> W\nK -> J\nW -> J", HANOI_WARNING_PEG_ORDER, 0},
    {"repeated", TWO "Once more:\n" TWO, HANOI_WARNING_REPEATED, 5},
};

static HanoiTranscript *
transcribe(const char *text)
{
  const HanoiAssumptions task = {.n_discs = 2};
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return hanoi_transcript_new(bytes, &task);
}

static void
test_doubt(gconstpointer data)
{
  const Doubt *doubt = data;
  g_autoptr(HanoiTranscript) transcript = transcribe(doubt->text);
  const HanoiVerdict *verdict = hanoi_transcript_get_verdict(transcript);

  g_assert_cmpint(verdict->kind, ==, HANOI_VERDICT_PERFECT);
  g_assert_cmpuint(verdict->warnings->len, ==, 1);
  g_assert_cmpint(g_array_index(verdict->warnings, HanoiWarning, 0).kind, ==, doubt->kind);
  g_assert_cmpuint(g_array_index(verdict->warnings, HanoiWarning, 0).line, ==, doubt->line);
}

static void
test_a_reading_that_is_mostly_doubt(void)
{
  g_autoptr(HanoiTranscript) transcript =
      transcribe("A -> B\nwe hope for B\nor perhaps C\noddly A\nA -> C");

  g_assert_cmpint(hanoi_transcript_get_verdict(transcript)->problem.kind, ==,
                  HANOI_PROBLEM_MOSTLY_DOUBT);
  g_assert_true(hanoi_transcript_get_line(transcript, 2).is_faulty);
}

static void
test_a_line_break_of_html_parts_words(void)
{
  g_autoptr(HanoiTranscript) transcript = transcribe("<p>A to B<br>A to C<br />B to C</p>");
  g_autofree char *text = hanoi_transcript_dup_text(transcript, 1, 80);

  g_assert_cmpstr(text, ==, "A to B A to C B to C");
  g_assert_cmpuint(hanoi_transcript_get_line(transcript, 1).n_moves, ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(doubts); i++) {
    g_autofree char *path = g_strconcat("/audit/", doubts[i].name, NULL);

    g_test_add_data_func(path, &doubts[i], test_doubt);
  }
  g_test_add_func("/audit/mostly-doubt", test_a_reading_that_is_mostly_doubt);
  g_test_add_func("/audit/html-line-break", test_a_line_break_of_html_parts_words);
  return g_test_run();
}
