"""Every spelling of a list gets the verdict of its moves, or a refusal; never another verdict."""

import itertools
import json
import random
import re
import unittest

import spellings
from program import ALLOWED, SAMPLES, Move, check, check_all, distance, play, solution, tower
from spellings import spell

THREE = solution(3)
DETOUR = [THREE[0], Move(1, 2, 1), Move(1, 1, 2), *THREE[1:]]
LARGER_ON_SMALLER = [THREE[0], Move(2, 0, 2), *THREE[2:]]
PATTERNS = spellings.WITH_DISCS + spellings.WITHOUT_DISCS

SENTENCE = "Move disk {d} from {a} to {b}"
ARROW = "{a} -> {b}"
PAIR = "{x} {y}"


def with_line(pattern, number, text, replace=True):
    """Three discs, with this as the line of that number."""
    lines = list(spellings.lines(pattern, THREE))
    lines[number - 1:number - 1 + replace] = [text]
    return "\n".join(lines) + "\n"


def passes_cleanly(verdict):
    return verdict["verdict"] in ("perfect", "solved") and not verdict["warnings"]


class Case(unittest.TestCase):
    def expect(self, texts, *options, says="", **fields):
        for text, verdict in zip(texts, check_all(texts, *options)):
            with self.subTest(text=text[:400], message=verdict["message"]):
                self.assertEqual({key: verdict.get(key) for key in fields}, fields)
                self.assertIn(says, verdict["message"])

    def expect_perfect(self, texts, discs=3):
        self.expect(texts, verdict="perfect", discs=discs, moves=2**discs - 1)


class Kinds(Case):
    def test_a_sample_of_each_kind(self):
        folder = SAMPLES.parents[1] / "lists" / "kinds"
        samples = list(map(json.loads, (folder / "expected.jsonl").read_text().splitlines()))
        self.assertEqual(len(samples), len(list(folder.iterdir())) - 1)
        for sample in samples:
            with self.subTest(sample["file"]):
                text = (folder / sample.pop("file")).read_bytes()
                verdict = check(text, *sample.pop("options", "").split())
                verdict["warns"] = bool(verdict["warnings"])
                verdict["clean"] = passes_cleanly(verdict)
                for key, value in sample.items():
                    self.assertIn(verdict.get(key), value if isinstance(value, list) else [value],
                                  verdict["message"])


class Spellings(Case):
    def every_spelling(self, moves):
        return (
            [spell(pattern, moves) for pattern in PATTERNS]
            + [spell(row, moves, heading + "\n") for heading, row in spellings.TABLES]
            + [spell(p, moves, before, "", between).rstrip() + after
               for p, between, before, after in spellings.ON_ONE_LINE]
            + [spellings.as_json(shape, moves, indent=indent)
               for shape in spellings.JSON_SHAPES for indent in (None, 2)]
        )

    def test_perfect(self):
        for discs in (3, 4):
            self.expect(self.every_spelling(solution(discs)),
                        verdict="perfect", discs=discs, moves=2**discs - 1, warnings=[])

    def test_detour(self):
        self.expect(self.every_spelling(DETOUR), verdict="solved", moves=9, first_detour=2)

    def test_unfinished(self):
        self.expect(self.every_spelling(THREE[:5]), verdict="unfinished", discs=3, moves=5)

    def test_illegal(self):
        texts = [spell(p, LARGER_ON_SMALLER) for p in PATTERNS if "{A}" not in p]
        self.expect(texts, verdict="illegal", line=2)

    def test_a_wrong_disc_is_noticed(self):
        moves = [*THREE[:4], Move(2, 1, 0), *THREE[5:]]
        texts = [spell(p, moves) for p in spellings.WITH_DISCS if "{A}" not in p]
        texts += [spell(row, moves, head + "\n") for head, row in spellings.TABLES
                  if "{d}" in row and "{A}" not in row]
        texts += [spellings.as_json(shape, moves, indent=2)
                  for shape in spellings.JSON_SHAPES if shape(1, 0, 0) != shape(2, 0, 0)]
        self.expect(texts, verdict="illegal")

    def test_one_disc_is_a_count_and_the_first_is_not(self):
        self.assertTrue(passes_cleanly(check(spell("Move 1 disk from {a} to {b}", THREE))))
        self.expect([spell("Move the 1st disk from {a} to {b}", THREE)],
                    says="a number that fits neither its disc nor its step")

    def test_surroundings(self):
        for discs in (3, 4):
            counts = {"discs": discs, "moves": 2**discs - 1}
            self.expect_perfect([
                spell(pattern, solution(discs), before.format(**counts), after.format(**counts))
                for before, after in spellings.SURROUNDINGS
                for pattern in (SENTENCE, ARROW, PAIR, "Move from {x} to {y}", "{k}. {a} → {b}")
            ], discs)

    def test_counts_are_no_position(self):
        self.expect([spell(p, THREE, "$ python3 hanoi.py\nDisks: 3\n", after)
                     for p in (SENTENCE, ARROW)
                     for after in ("Total moves = 7\n$\n", "Moves: 7\nCalls: 22\nTime: 3\n")],
                    verdict="perfect", warnings=[])

    def test_a_title_is_no_first_move(self):
        self.expect([spell("{a} to {b}", DETOUR, "Move 3 disks from A to C\n")],
                    verdict="solved", moves=9, warnings=[])

    def test_json_with_a_wrapper(self):
        wrappers = [
            lambda moves: {"discs": 3, "moves": moves},
            lambda moves: {"moves": moves, "n": 3, "total_moves": 7},
        ]
        self.expect_perfect([
            spellings.as_json(shape, THREE, wrap, indent=indent)
            for shape in spellings.JSON_SHAPES for wrap in wrappers for indent in (None, 4)
        ])

    def test_encodings_and_line_endings(self):
        text = spell("Disk {d}: {x} – {y}", THREE, "Lösung\n")
        self.expect_perfect(
            [text.encode(code) for code in
             ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")]
            + [("\ufeff" + text).encode(code) for code in ("utf-16-be", "utf-32-be")]
            + [text.replace(" ", "\u00a0"), text.rstrip(), text + "\x1a"]
            + [spell("{x}，{y}", THREE)]
        )
        broken = with_line(SENTENCE, 4, "Move disk 3 from")
        self.expect([broken.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n")], line=4)

    def test_pictures_between_moves(self):
        rich = ["A: 3 2\n1: 2 1\n3 2 1", " 1 | |\n 2 | |\n 3 | |", "1\n2\n3", "A -> [3, 2]"]
        plain = ["A: {A}\nB: {B}\nC: {C}", "{A} {B} {C}", "Peg 1: 3 2\nPeg 2: 1\nPeg 3:", "3,2//1",
                 " #  |  |\n### |  |\n A  B  C", "A | 3 2\nB | 1\nC |", "Moves so far: {k}",
                 "-----"]
        self.expect_perfect(
            [spell(f"{move}\n{picture}", THREE) for move in (SENTENCE, ARROW) for picture in rich]
            + [spell(f"{move}\n{picture}", THREE)
               for move in (SENTENCE, ARROW, PAIR, "{x},{y}") for picture in plain]
        )

    def test_remarks_between_moves(self):
        remarks = [
            "**Step 2: Move the top 2 disks from B to C**", "Now 2 disks are on B.",
            "hanoi(2, B, C, A)", "Next, move the tower from B to C:", "Disk 3 is now free.",
            "### Phase 2", "Move 2 disks: B -> C",
        ]
        self.expect_perfect(
            [with_line(p, 5, remark, replace=False) for p in (SENTENCE, ARROW)
             for remark in remarks]
            + [with_line(SENTENCE, 4, line) for line in (
                "Move disk 3 (the largest) from A to C (now disk 2 can move to C)",
                "Move disk 3 from A to C (A → C)", "Finally, we move disk three from A to C!",
                "Mvoe disk 3 from A to C")]
        )

    def test_short_lists(self):
        for discs in (1, 2):
            self.expect_perfect([spell(p, solution(discs)) for p in PATTERNS], discs)

    def test_short_lists_amid_clutter(self):
        positions = ["A: {A}\nB: {B}\nC: {C}", "{A} {B} {C}"]
        patterns = [PAIR, "({x}, {y})", "{x}:{y}", "{x}-{y}", "{a} {b}", "{k0}: {x} {y}",
                    "{d0} {x0} {y0}", "[{d}, {x0}, {y0}],", "{a} {b} {d}", "{a} --{d}--> {b}",
                    "Disk {d}: {a} {b}", "Step {k}: {d} {a} {b}", "Move {k}: {x} -> {y}"]
        two = solution(2)
        for moves, verdict in ((solution(1), "perfect"), (two, "perfect"), (two[:2], "unfinished"),
                               (THREE, "perfect")):
            discs = max(move.disc for move in moves)
            self.expect([spell(f"{pattern}\n{clutter}", moves) for pattern in patterns
                         for clutter in positions + ["Step {k}", "Move {k}:"]]
                        + [spell(pattern, moves, f"n = {discs}\n") for pattern in patterns],
                        verdict=verdict, discs=discs, moves=len(moves))
        self.expect_perfect(["A C 1\n1\n", "source destination\nFinal state:\n"], 1)
        self.expect(["Disks (1-10): 2\nStep 1: 1 A B\nStep 2: 2 A C\nTime: 0.002 s\n",
                     "source,destination\nsource,auxiliary\nMoves: 2^3 - 1 = 7\n"],
                    verdict="unfinished", moves=2)
        self.expect(["0 -> 1\n1\n0 -> 2\n2\n", "A B A C", "AB AC", "1-2 1-3", "1, 2; 1, 3",
                     "Enter the number of disks: 0: 1 2\n1: 1 3\n"], verdict="unfinished", moves=2)

    def test_short_illegal_lists(self):
        self.expect(["Enter the number of disks: A -> B\nA -> B\nB -> C\n",
                     "links -> midden\nlinks -> midden\nmidden -> rechts\n",
                     "   from  to  disk\n0  1  2  1\n1  1  2  1\n2  2  3  1\n",
                     "Disks (1-10): 2\nA B 1\nA B 2\nB C 1\nTime: 0.002 s\n"],
                    verdict="illegal", says="Move 2,")

    def test_a_slip_that_leaves_the_move_whole(self):
        indented = spellings.as_json(spellings.JSON_SHAPES[5], THREE, indent=2)
        self.expect_perfect([
            with_line("Step {k}: {d} {a} {b}", 2, "Step 2 2 A B"),
            with_line("move({la},{lb})", 1, "move(ac)"),
            with_line("Move {k}: Disk {d} from {a} to {b}", 5, "Move : Disk 1 from B to A"),
            with_line("Step {k} of {n}: " + SENTENCE, 2, "Step 2 o 7: Move disk 2 from A to B"),
            ",disk,from,to\n" + with_line("{k0},{d},{x0},{y0}", 1, ",1,0,2"),
            indented.replace("\n  }", " }", 1), indented.replace("\n  }", " }"),
        ])

    def test_a_table_of_moves_with_a_row_missing(self):
        rows = with_line("{k};{side};{side2}", 6, "").replace("\n\n", "\n")
        self.expect(["move;from;to\n" + rows], verdict="unfinished", moves=6)

    def test_columns_in_other_orders(self):
        self.expect([spell("{x} {y} {d}", THREE[:3])], verdict="unfinished", moves=3)
        self.expect_perfect([spell("{d} {d} {x} {y}", THREE), "1 3 1 2 3 2 1 3 2 1 2 3 1 3\n"])

    def test_seeded_games_in_varied_spellings(self):
        rand = random.Random(20)
        games = [self.wander(rand) for _ in range(400)]
        texts = [
            spell(rand.choice(PATTERNS), moves, f"Discs: {discs}\n", between=rand.choice(
                ["\n", "\r\n", "\n\n", "  \n\t"])).encode(rand.choice(["utf-8", "utf-16"]))
            for discs, moves, _ in games
        ]
        for (discs, moves, left), text, got in zip(games, texts, check_all(texts)):
            kind = "unfinished" if left else "perfect" if len(moves) == 2**discs - 1 else "solved"
            self.assertEqual((got["verdict"], got.get("discs"), got.get("moves")),
                             (kind, discs, len(moves)), (text, got))

    @staticmethod
    def wander(rand):
        """A solution with moves taken back and made again, perhaps cut short."""
        discs = rand.randint(3, 4)
        moves = []
        for move in solution(discs):
            moves += [move, Move(move.disc, move.target, move.source)] * (rand.random() < 0.1)
            moves.append(move)
        largest = max(index for index, move in enumerate(moves) if move.disc == discs)
        moves = moves[:rand.choice([len(moves), rand.randint(largest + 1, len(moves))])]
        stacks = tower(discs)
        for move in moves:
            assert (move.source, move.target) in ALLOWED["classic"]
            play(stacks, move)
        return discs, moves, distance(stacks, "classic")


class Refusals(Case):
    def test_a_line_that_starts_like_a_move_is_never_skipped(self):
        damaged = {
            SENTENCE: [
                "Move disk 3 from A to", "Move disk 3 from A", "Move disk 3", "Move disk", "Move",
                "Move disk 3 from to C",
                "Move disk 3 from A to None", "Move disk 3 from ? to ?",
                "Move disk 3 from A to 3", "Move disk 99 from A to C",
                "Move disk 3 from A to Move disk 1 from B to A",
                "Move disk 3 from A to Q", "Move disk 3 from 1 to 3", "Move disk -1 from A to C",
                "Move disk None from A to C", "Move disk 3 from A to C, move disk 1 from",
                "Move disk  from  to ", "Move disk 3 not found", "Move disk 2.5 from A to C",
            ],
            ARROW: ["A ->", "A -> ?", "A -> 3", "A -> B -> C", "A -> null", "1 -> 3", "A <-> C",
                    "A -> C, B ->", "-> C"],
            "{x} -> {y}": ["1 ->", "1 -> x", "1 -> 33", "1 -> 7", "1 -> -1", "1 1 1 1 -> 3"],
            PAIR: ["1", "1 x", "1 ?", "1 3 2", "1 33", "1 3 oops", "-1 3", "A C", "1 C", "1,-3",
                   "1 None"],
            "({d}, {x}, {y})": ["(3, 1,", "(3,", "(3, 1, None)", "(3, 1, 3, 2, 1)"],
            "Move from {a} to {b}": ["Move from A", "Move from A to", "Move from here to there"],
            "Step {k}: " + SENTENCE: ["Step 4: Move disk 3", "Step 4: error", "Step 4:"],
            "{k}. " + ARROW: ["4. A ->", "4. oops"],
        }
        for number in (1, 4, 7):
            self.expect([with_line(SENTENCE, number, "Move disk 3 from A to"),
                         with_line(ARROW, number, "A ->"), with_line(PAIR, number, "1 x")],
                        verdict="unreadable", line=number)
        self.expect([with_line(p, 4, line) for p, lines in damaged.items() for line in lines],
                    verdict="unreadable", line=4, says="Move disc 1 from A to C")

    def test_a_damaged_move_after_what_would_be_a_smaller_solution(self):
        self.expect(["Move disc 1 from A to C\nMove disc 2 from A to <big>\n",
                     spell(SENTENCE, THREE, "", "Move disk 4 from A\n")],
                    verdict="unreadable", says="cannot be read as a move")

    def test_a_line_that_may_be_a_whole_move_is_named_in_a_warning(self):
        table = "disc,from,to\n"
        slips = ["Move disk 3 to C", "Move disk 3 from A too C", "Move disk from A to C",
                 "Move disk x from A to C", "Move disk 3 from A to B to C"]
        self.expect([*(with_line(SENTENCE, 4, slip) for slip in slips),
                     with_line("| {k} | {d} | {a} → {b} |", 4, "| 4 | | A → C |"),
                     with_line("{k}. " + ARROW, 4, "A -> C"),
                     table + with_line("{d},{a},{b}", 3, "1 C B")],
                    verdict="perfect", says="Line 4 is written differently")
        self.expect([table + with_line("{d},{a},{b}", 1, "n/a,A,C")],
                    says="Line 2 looks like a move")

    def test_a_value_that_a_program_left_out(self):
        texts = []
        for pegs, row, column in itertools.product(("ABC", (0, 1, 2)), range(3), range(3)):
            moves = [[1, pegs[0], pegs[1]], [2, pegs[0], pegs[2]], [1, pegs[1], pegs[2]]]
            moves[row][column] = None
            objects = [dict(zip(("disc", "from", "to"), move)) for move in moves]
            texts += [json.dumps(shape, indent=indent)
                      for shape in (moves, objects, {"moves": moves}) for indent in (None, 2)]
            patterns = ["({}, {}, {})", "{} {} {}", "Move disk {} from {} to {}"]
            patterns += ["{1} {2}", "{1} -> {2}", "{1}-{2}"] if column > 0 else []
            texts += [between.join(pattern.format(*move) for move in moves)
                      for pattern in patterns for between in ("\n", ", ")]
        texts += [text.replace("null", '"oops"').replace("None", "oops")
                  for text in texts if re.search("[([]|->", text)]
        self.expect(texts + ["[(NaN, 2), (1, 3), (2, 3)]"], verdict="unreadable")
        self.expect(["1 2\n1 3\n2 3\nundefined 3\n"], says="Line 4 looks like a move")
        self.expect([f"{line}\n1 2\n1 3\n2 3\n{line}\n"
                     for line in ("None", "undefined", "Errors: none", "Result: None",
                                  "(Lucas, 1883)", "solve(num, 1, 3)")],
                    verdict="perfect")
        self.expect([spell(SENTENCE + "\n3 -> 2 -> None\nB -> None\nC: None", THREE)],
                    verdict="perfect")

    def test_damage_is_named(self):
        keys = spell('{{"disk": {d}, "source": "{a}", "target": "{b}"}}', THREE[:6])
        texts = [
            "A->C A-B C->B A->C B->A B->C A->C", "1-3, 1-2, -2, 1-3, 2-1, 2-3, 1-3",
            "AC AB CB AC BA B AC", "[(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, )]",
            with_line("{a} {b}", 1, "A"), with_line("{a}{b}", 7, "C"),
            with_line("{x}-{y}", 5, "-1"), with_line("{x}-{y}", 7, "1-"),
            "move;from;to\n" + with_line("{k};{side};{side2}", 1, "1;leftright"),
            spell(SENTENCE + " A: {A}, B: {B}, C: {C}", THREE).replace("C: [3]\n", "C: [3]", 1),
        ]
        self.expect([keys + '{"disk": 1, "source": "A", "source": "A", "target": "C"}'], line=7)
        for text, verdict in zip(texts, check_all(texts)):
            with self.subTest(text=text, message=verdict["message"]):
                self.assertTrue(verdict["warnings"] or verdict.get("moves") == 7
                                and verdict["verdict"] == "perfect"
                                or "cannot be read as a move" in verdict["message"])

    def test_a_damaged_row_of_a_table(self):
        rows = ["3,A,", "3,,", ",A,C", "3,A,C,B", "3,A,3", "x,A,C", "3", "3,A,C D"]
        self.expect(["disc,from,to\n" + with_line("{d},{a},{b}", 4, row) for row in rows],
                    verdict="unreadable", line=5)
        self.expect(["disc,from,to\n" + with_line("{d},{a},{b}", 1, f"{cell},A,C")
                     for cell in ("", "#VALUE!")], verdict="unreadable", line=2)
        rows = ["| 4 | 3 | A → |", "| 4 | 3 | A → B → C |"]
        self.expect(["| Move | Disc | Route |\n" + with_line("| {k} | {d} | {a} → {b} |", 4, row)
                     for row in rows], verdict="unreadable", line=5)

    def test_no_cut_of_a_list_passes_for_the_whole(self):
        for pattern in (SENTENCE, "{k}. {x} -> {y}", "[{d}, {x}, {y}]"):
            text = spell(pattern, THREE, "3 discs\n").rstrip("]\n")
            for verdict in check_all([text[:cut] for cut in range(len(text))]):
                self.assertNotIn(verdict["verdict"], ("perfect", "solved"), verdict)

    def test_what_holds_no_move(self):
        self.expect([
            "", " \n\n", "Hello, world!\n", "1 left\n2 right\n1 left\n", "7\n", "13\n12\n32\n",
            "1 3 1 2 3\n", "We go from A to C today.\n", "[3] [2] [1]\n", "A: 3 2 1\nB:\nC:\n",
        ], verdict="unreadable", says="A line that works")

    def test_what_is_ambiguous(self):
        self.expect([spell(PAIR, THREE, "A -> C\n"),
                     spell(ARROW, THREE, "Move disk 3 from A to C in the middle.\n")],
                    verdict="perfect", says="Line 1 looks like a move")
        self.expect([spell("{k}: {x} -> {y}", solution(4)).replace("5:", "4:", 1)],
                    verdict="perfect", says="numbering of the steps breaks at line 5")
        self.expect(["S -> T\n", "U -> V\n", "aux1 -> aux2\n"], verdict="unreadable")
        self.expect(["left -> middle\n", "source -> spare\n", "X -> Z\n"], "--rules=four-pegs",
                    verdict="unreadable", says="unclear")
        self.expect(["A -> D\n", "1 4\n"], verdict="unreadable", says="--rules=four-pegs")
        self.expect([spell(ARROW, solution(2), "n = 2\n") + spell(ARROW, THREE, "n = 3\n")],
                    verdict="unreadable", line=5, says="another puzzle")

    def test_a_skipped_line_that_looks_like_a_move_is_pointed_out(self):
        lines = ["B -> A", "Invalid move: disk 3 from A to B", "Move the big disk from A to B",
                 "Afterwards somebody must move disk 3 from A to B"]
        self.expect([with_line(SENTENCE, 4, line, replace=False) for line in lines],
                    verdict="perfect", says="Line 4 looks like a move")
        self.expect([spell(PAIR, THREE, "Answer: ")], verdict="perfect", says="was counted as one")

    def test_bare_values_that_fail_at_once_are_doubted(self):
        self.expect(["1 0 0\n2 0 0\n0 0 0\n2 1 0\n0 0 0\n0 1 2\n"],
                    says="line 1 may have been misread")

    def test_the_reading_does_not_depend_on_what_would_pass(self):
        self.expect(["1: 1 -> 3\n3: 1 -> 2\n"], verdict="illegal", says="read as discs")
        self.expect([spell(SENTENCE, THREE, "", "Again:\n") * 2],
                    verdict="unreadable", line=9, says="several solutions")


class Counts(Case):
    def test_a_count_of_moves_implies_the_size(self):
        start = solution(4)[:3]
        self.expect([spell(PAIR, start, "15\n"), spell(SENTENCE, start, "", "Total moves: 15\n"),
                     spell(ARROW, start, "Minimum number of moves: 15\n"),
                     spell(ARROW, start, "The fifteen moves are:\n"),
                     spell("Step {k} of 15: " + SENTENCE, start)],
                    verdict="unfinished", discs=4, moves=3)
        self.expect([spell(PAIR, start, f"{2**64 - 1}\n")], verdict="unfinished", discs=64)
        self.expect([spell(ARROW, start, "1,023 moves\n")], verdict="unfinished", discs=10)

    def test_a_stated_size_is_used(self):
        headings = ["4 disks", "Disks: 4", "N=4", "Number of disk: 4", "Disk count: 4", "4",
                    "Tower of Hanoi with four discs", "A 4-disc tower", "num_disks = 4",
                    "Enter disk number: 4", "Move 4 disks from A to C", "hanoi(4)", "4 disk(s)",
                    "The number of disks is 4", "How many rings?\n4", "Tower of Hanoi (n=4)"]
        self.expect([spell(p, THREE, heading + "\n") for heading in headings
                     for p in (SENTENCE, PAIR)] + [spell(ARROW, THREE, "", "Solved 4 disks.\n")],
                    verdict="unfinished", discs=4, says="states 4 discs")
        self.expect([spell(SENTENCE, THREE, "2 disks\n")], verdict="illegal", says="no disc 3")
        self.expect([spell(SENTENCE, THREE, "65 disks\n")], verdict="unreadable", says="at most 64")

    def test_a_list_that_disagrees_is_never_perfect(self):
        self.expect([spell(PAIR, THREE, "8\n"), spell(SENTENCE, THREE, "", "Total: 6\n"),
                     spell(ARROW, THREE, "3 discs\n", "It took 15 moves\n"),
                     spell(ARROW, THREE, "", "9 total moves\n")],
                    verdict="unreadable", says="but the list holds 7")
        self.expect([spell(ARROW, THREE, "Minimum: 5\n")], verdict="unreadable", says="but it is 7")
        self.expect([spell(ARROW, THREE, "4 discs\n")], "--discs=3",
                    verdict="unreadable", says="states 4 discs")
        self.expect([spell(ARROW, DETOUR, "7\n")], verdict="solved", says="states 7 moves")

    def test_an_inferred_size_is_said_to_be(self):
        self.expect([spell(PAIR, THREE)], says="inferred to be 3 discs. Use --discs")
        for verdict in (check_all([spell(PAIR, THREE, "3 discs\n")])
                        + check_all([spell(PAIR, THREE)], "--discs=3")):
            self.assertEqual(verdict["message"], "Solved in 7 moves, the fewest possible.")

    def test_a_fault_comes_before_an_impossible_size(self):
        self.expect(["1 3\n" * 100], verdict="illegal", line=2)
        self.expect(["Move disk 16 from A to B\n"], "--rules=cyclic",
                    verdict="unreadable", says="at most 15")


if __name__ == "__main__":
    unittest.main()
