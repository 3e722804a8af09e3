#include "hanoi-chapters.h"

#include <glib/gi18n.h>

/* A chapter begins with a puzzle that a child can do at once, and ends with one that makes an adult
 * think. To add a puzzle, add its entry here, and what its idea claims to tests/book/test-book.c.
 */

static const HanoiBookEntry first_steps[] = {
    {"cherry-on-top", "1//3,2 to //3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Cherry on Top"), N_("Just one disc is missing. Put it on top.")},
    {"two-friends", "2,1// to //2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Two Friends"), N_("The little one must wait on the middle peg.")},
    {"next-door", "3,2,1// to /3,2,1/",
     /* Translators: a puzzle’s playful name. */
     N_("Next Door"), N_("This time the tower moves to the middle peg. Who waits where?")},
    {"halfway-home", "/3,2,1/4 to //4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Halfway Home"), N_("The largest disc is home. Play as if it were not there.")},
    {"so-near", "4//3,2,1 to //4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("So Near"), N_("Just one disc is missing, but it belongs at the bottom.")},
    {"heads-or-tails", "5,4,3,2,1// to /5,4,3,2,1/",
     /* Translators: a puzzle’s playful name. */
     N_("Heads or Tails"),
     N_("Only one first move is right. Can you tell which, without guessing?")},
};

static const HanoiBookEntry tidying_up[] = {
    {"bedtime", "1/2/3 to //3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Bedtime"), N_("Put them away, from large to small.")},
    {"too-early", "3/2/1 to //3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Too Early"), N_("The little one came home first, and has to go out again.")},
    {"missing-tooth", "3//5,4,2,1 to //5,4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Missing Tooth"), N_("Only the discs above the gap have to make room.")},
    {"zip-it-up", "4,2/3,1/ to //4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Zip It Up"), N_("Two piles become one. Gather the small discs first.")},
    {"what-a-mess", "3,2/5/4,1 to //5,4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("What a Mess"), N_("No mess of five discs takes longer to tidy than this one.")},
    {"think-backwards", "6,3/5,4/2,1 to //6,5,4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Think Backwards"),
     N_("What does disc 6 need? Work that out, and you know the first move.")},
};

static const HanoiBookEntry patterns[] = {
    {"staircase", "3,2,1// to 3/2/1",
     /* Translators: a puzzle’s playful name. */
     N_("Staircase"), N_("Give each disc a peg of its own.")},
    {"change-ends", "3/2/1 to 1/2/3",
     /* Translators: a puzzle’s playful name. */
     N_("Change Ends"), N_("Not every disc has to move.")},
    {"odd-and-even", "4,3,2,1// to /3,1/4,2",
     /* Translators: a puzzle’s playful name. */
     N_("Odd and Even"), N_("Put the largest disc in its place first.")},
    {"trading-places", "4,2//3,1 to 3,1//4,2",
     /* Translators: a puzzle’s playful name. */
     N_("Trading Places"), N_("Two towers change places. On the way, they have to mix.")},
    {"merry-go-round", "5,2/4,1/3 to 3/5,2/4,1",
     /* Translators: a puzzle’s playful name. */
     N_("Merry-Go-Round"),
     N_("Every pile rides one peg on. The two largest discs move only once.")},
    {"spot-the-difference", "5,2/1/4,3 to 2/1/5,4,3",
     /* Translators: a puzzle’s playful name. */
     N_("Spot the Difference"),
     N_("Only one disc ends somewhere new, yet every disc has to move.")},
};

static const HanoiBookEntry detours[] = {
    {"after-you", "2/1/ to 1/2/",
     /* Translators: a puzzle’s playful name. */
     N_("After You"), N_("One of the two must step aside. Either will do.")},
    {"step-aside", "3/2,1/ to 2,1/3/",
     /* Translators: a puzzle’s playful name. */
     N_("Step Aside"), N_("If the largest disc steps aside, the others need only one trip.")},
    {"polite-giant", "4/3,2,1/ to 3,2,1/4/",
     /* Translators: a puzzle’s playful name. */
     N_("The Polite Giant"), N_("When the giant takes one more step, you save six moves.")},
    {"two-roads", "4,2/1/3 to 3,2/1/4",
     /* Translators: a puzzle’s playful name. */
     N_("Two Roads"), N_("There are two perfect paths here. Can you find them both?")},
    {"by-a-whisker", "4/2,1/3 to 3,2/1/4",
     /* Translators: a puzzle’s playful name. */
     N_("By a Whisker"), N_("Should the largest disc move once or twice? One way wins by a move.")},
    {"looking-glass", "5,2/3,1/4 to 4/3,1/5,2",
     /* Translators: a puzzle’s playful name. */
     N_("Looking Glass"),
     N_("The goal is the start in a mirror. The straight way is not the shortest.")},
};

static const HanoiBookEntry road_rules[] = {
    {"stepping-stone", "adjacent: 1//3,2 to //3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Stepping Stone"), N_("Stop on the middle peg on your way across.")},
    {"to-and-fro", "adjacent: 2,1// to //2,1",
     /* Translators: a puzzle’s playful name. */
     N_("To and Fro"), N_("The little one crosses the whole board three times.")},
    {"roundabout", "cyclic: 2,1// to /2,1/",
     /* Translators: a puzzle’s playful name. */
     N_("Roundabout"), N_("After peg 3 comes peg 1 again.")},
    {"dizzy", "cyclic: 3,2,1// to /3,2,1/",
     /* Translators: a puzzle’s playful name. */
     N_("Dizzy"), N_("The tower only goes next door, but the smallest disc moves ten times.")},
    {"grand-tour", "adjacent: 3,2,1// to //3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("The Grand Tour"), N_("You will pass every way that three discs can stand.")},
    {"missed-the-stop", "cyclic: 3/2,1/ to /2,1/3",
     /* Translators: a puzzle’s playful name. */
     N_("Missed the Stop"), N_("Disc 3 went one peg too far, and cannot turn back.")},
};

static const HanoiBookEntry more_pegs[] = {
    {"room-for-all", "four-pegs: 3,2,1/// to ///3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Room for All"), N_("Each small disc gets a peg of its own to wait on.")},
    {"musical-chairs", "four-pegs: 4/3/2/1 to 1/2/3/4",
     /* Translators: a puzzle’s playful name. */
     N_("Musical Chairs"),
     N_("Everyone changes seats, but no seat is free. Two will have to share.")},
    {"fair-shares", "four-pegs: 6,5,4,3,2,1/// to 6,3/5,2/4,1/",
     /* Translators: a puzzle’s playful name. */
     N_("Fair Shares"), N_("Deal the discs out in pairs. There is just one perfect path.")},
    {"parking", "four-pegs: 6,5,4,3,2,1/// to ///6,5,4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Parking"), N_("Park the three smallest discs on one peg, and fetch them last.")},
    {"skyscraper", "five-pegs: 7,6,5,4,3,2,1//// to ////7,6,5,4,3,2,1",
     /* Translators: a puzzle’s playful name. */
     N_("Skyscraper"), N_("Seven discs take 127 moves on three pegs. See what five pegs can do!")},
    {"traffic-jam", "four-pegs: 6,1/2/3/5,4 to 5,4/3/2/6,1",
     /* Translators: a puzzle’s playful name. */
     N_("Traffic Jam"), N_("Even with four pegs, the giant may have to step aside.")},
};

const HanoiBookChapter hanoi_chapters[] = {
    {N_("First Steps"), N_("Bring the whole tower home."), first_steps, G_N_ELEMENTS(first_steps)},
    {N_("Tidying Up"), N_("Somebody left the discs all over the place."), tidying_up,
     G_N_ELEMENTS(tidying_up)},
    {N_("Patterns"), N_("Make the board look like the picture."), patterns, G_N_ELEMENTS(patterns)},
    {N_("The Long Way Is Shorter"), N_("The largest disc may have to move twice."), detours,
     G_N_ELEMENTS(detours)},
    {N_("Rules of the Road"), N_("Discs may only go where the arrows point."), road_rules,
     G_N_ELEMENTS(road_rules)},
    {N_("More Pegs"), N_("More room makes for shorter ways."), more_pegs, G_N_ELEMENTS(more_pegs)},
};

const guint hanoi_n_chapters = G_N_ELEMENTS(hanoi_chapters);
