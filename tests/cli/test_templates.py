"""Lists in any language, positions in place of moves, and what stands around either."""

import json
import unittest

from program import Move, check, play, solution, solve, tower
from spellings import spell
from test_reading import ARROW, DETOUR, LARGER_ON_SMALLER, PAIR, SENTENCE, THREE, Case

LANGUAGES = [
    ("Mover disco {d} de la torre {a} a la torre {b}", "latin-1"),
    ("Déplacer le disque {d} de {x} à {y}", "cp1252"),
    ("Bewege Scheibe {d} nach {b} von {a}", "ascii"),
    ("Sposta da {la} a {lb}", "ascii"),
    ("Lépés {k}: {a}-ról {b}-re", "iso8859-2"),
    ("Переложить диск {d} со стержня {x} на стержень {y}", "koi8-r"),
    ("Μετακίνηση {d}: {a} προς {b}", "cp1253"),
    ("انقل القرص {d} من {a} إلى {b}", "cp1256"),
    ("第{k}步：把{d}号盘从{x}柱移到{y}柱", "gbk"),
    ("把圓盤{d}從{a}移到{b}", "big5"),
    ("円盤{d}を{a}から{b}へ移動", "shift_jis"),
    ("{d}번 원반을 {a}에서 {b}로 옮긴다", "euc-kr"),
    ("डिस्क {d} को {a} से {b} पर ले जाएँ", "utf-8"),
]
NAMES = [
    ("Mover disco {} de {} para {}", ("partida", "apoio", "chegada")),
    ("Disque {} : {} -> {}", ("la gauche", "le milieu", "la droite")),
    ("Move disk {} from {} to {}", ("source", "storage", "far end")),
    ("Move disk {} from {} to {}", "KWJ"),
    ("Move disk {} from {} to {}", ("65", "66", "67")),
    ("Skiva {} fra\u030an {} till {}", ("va\u0308nster", "mitten", "ho\u0308ger")),
    ("Диск {}: {} => {}", ("левый", "средний", "правый")),
    ("把{}号盘从{}柱移到{}柱", ("起始", "辅助", "目标")),
    ("円盤{}を{}から{}へ", ("左", "中央", "右")),
    ("{1} {2}", ("red", "green", "blue")),
]


def named(pattern, names, moves):
    return "".join(pattern.format(m.disc, names[m.source], names[m.target]) + "\n" for m in moves)


def positions(moves, discs=3, pegs=3):
    stacks = tower(discs, pegs)
    found = [[list(stack) for stack in stacks]]
    for move in moves:
        stacks[move.target].append(stacks[move.source].pop())
        found.append([list(stack) for stack in stacks])
    return found


def drawn(disc, rod, base="", width=13):
    def draw(stacks):
        rows = [[disc(s[row]) if row < len(s) else rod for s in stacks]
                for row in reversed(range(sum(map(len, stacks))))]
        return "".join("".join(c.center(width) for c in row) + "\n" for row in rows) + base
    return draw


def listed(line, names="ABC", turn=1, between="\n"):
    return lambda stacks: between.join(
        line.format(name, stack[::turn], " ".join(map(str, stack[::turn])))
        for name, stack in zip(names, stacks)) + "\n"


WAYS_TO_SHOW = [
    drawn(lambda d: "#" * (2 * d - 1), "|", "=" * 39 + "\n"),
    drawn(lambda d: "*" * d + "|" + "*" * d, "|"),
    drawn(lambda d: "█" * (2 * d + 1), "│", "▀" * 39 + "\n\n"),
    drawn(lambda d: "<" + "=" * 2 * d + ">", "||", "----------- " * 3 + "\n"),
    drawn(lambda d: "X" * 2 * d, "", "      A            B            C\n"),
    drawn(lambda d: "@" * d + f"_{d}" + "@" * d, "||", "      1            2            3\n"),
    drawn(lambda d: f"[{d:^{2 * d + 1}}]", "|", "\n"),
    drawn(str, "|", "-" * 12 + "\n  1   2   3\n", 4),
    drawn(str, "0", "", 2),
    drawn(str, "", "-" * 12 + "\n", 4),
    drawn(lambda d: str(d) * (2 * d - 1), "|", "\n"),
    drawn(lambda d: " ".join("*" * d), "|", "\n"),
    listed("Tower {0}\n{1}"),
    listed("Peg {0} (from below): {1}"),
    listed("{0}: {1}"),
    listed("Peg {0}: {2}", "123", turn=-1),
    listed("[{0}] {2}", "012"),
    listed("{0} | {2}"),
    listed("{0} {2}"),
    listed("{0} = deque({1})", ("links", "Mitte", "rechts")),
    listed("{0}={1}", between=", "),
    listed("{0}: {2}", between="  "),
    listed("{1}", between=" "),
    listed("{1}"),
    listed("{2}", between=" | ", turn=-1),
    lambda stacks: f"State: {stacks}\n",
    lambda stacks: f"{[[d - 1 for d in stack] for stack in stacks]}\n",
    lambda stacks: f"{[stack + [0] * (4 - len(stack)) for stack in stacks]}\n",
    lambda stacks: json.dumps(dict(zip("ABC", stacks)), indent=2) + "\n",
]


def every_way(shown, heading=""):
    return ["".join(heading.format(k) + show(stacks) for k, stacks in enumerate(shown))
            for show in WAYS_TO_SHOW]


class Languages(Case):
    def texts(self, moves):
        return [spell(p, moves).encode(code) for p, own in LANGUAGES for code in (own, "utf-8")]

    def test_any_language_in_any_encoding(self):
        for discs in (2, 3, 5):
            self.expect(self.texts(solution(discs)), verdict="perfect", discs=discs, warnings=[])
        self.expect(self.texts(DETOUR), verdict="solved", first_detour=2)
        self.expect(self.texts(THREE[:5]), verdict="unfinished", moves=5)
        self.expect(self.texts(LARGER_ON_SMALLER), verdict="illegal", line=2)

    def test_other_digits(self):
        text = spell("قرص {d}: {x} -> {y}", THREE)
        self.expect_perfect([text.translate(str.maketrans("123", d)) for d in ("١٢٣", "１２３")])

    def test_pegs_with_names_of_their_own(self):
        for pattern, names in NAMES:
            texts = [title + named(pattern, names, solution(n))
                     for n in (3, 4) for title in ("", "Hanoi\n\nn? ")]
            self.expect(texts, verdict="perfect", says="assumed to be " + ", ".join(names))
            self.expect([named(pattern, names, THREE + [Move(2, 2, 1)] * 2)], verdict="illegal")

    def test_the_target_first(self):
        self.expect([spell("Na {b} z {a}", THREE)], verdict="illegal", says="exchanged")

    def test_a_base_case_in_other_words(self):
        text = spell("Mover disco {d} de {a} para {b}", solution(4))
        self.expect([text.replace("Mover disco 1 de", "Mova o disco 1 da torre")],
                    verdict="perfect", warnings=[])

    def test_roles_follow_the_task(self):
        text = spell("{role} -> {role2}", THREE)
        self.expect([text], "--from=B", "--goal=A", verdict="perfect", ends_on="A")
        self.expect([text + "auxiliary -> source\n"], says="Peg auxiliary has no disc")

    def test_five_pegs(self):
        self.expect([solve(6, "--rules=five-pegs", f"--format={form}")
                     for form in ("moves", "pairs", "pictures")],
                    "--rules=five-pegs", verdict="perfect", moves=15)
        self.expect(["A -> E\n"], verdict="unreadable", says="--rules=five-pegs")


class Positions(Case):
    def test_the_moves_are_the_differences(self):
        for discs in (3, 4):
            for heading in ("", "Step {}:\n", "\nMove: {}\n"):
                self.expect(every_way(positions(solution(discs), discs), heading),
                            verdict="perfect", discs=discs, moves=2**discs - 1, warnings=[])
        self.expect(every_way(positions(DETOUR)), verdict="solved", first_detour=2)
        self.expect(every_way(positions(THREE[:5])), verdict="unfinished", moves=5)

    def test_two_discs_without_rods(self):
        show = drawn(str, "", "-" * 12 + "\n", 4)
        self.expect(["".join(map(show, positions(solution(2), 2)))], verdict="perfect", warnings=[])

    def test_a_fault_far_into_a_long_text(self):
        shown = positions(solution(11), 11)
        texts = ["".join(map(WAYS_TO_SHOW[way], shown[:-3] + shown[-2:])) for way in (7, 14)]
        self.assertGreater(len(texts[0]), 2**18)
        self.expect(texts, verdict="illegal", says="Move 2045,")

    def test_the_start_may_be_left_out_and_a_repeat_is_no_move(self):
        shown = positions(THREE)
        self.expect_perfect(every_way(shown[1:]) + every_way(shown[:3] + shown[2:]))

    def test_a_leap_is_illegal_at_its_line(self):
        shown = positions(THREE)
        self.expect(every_way(shown[:2] + shown[3:]), verdict="illegal", says="No single move")
        self.expect(["3,2,1//\n3,2//1\n3/2,1/\n"], verdict="illegal", line=3)

    def test_a_larger_disc_on_a_smaller(self):
        shown = positions(THREE[:1] + [Move(2, 0, 2), Move(2, 2, 1)] + THREE[2:])
        self.expect(every_way(shown), verdict="illegal", says="cannot sit on the smaller")

    def test_a_disc_that_is_lost_or_out_of_order(self):
        text = "".join(f"{stacks}\n" for stacks in positions(THREE))
        self.expect([text.replace("[[3], [2, 1]", "[[3], [2]")], verdict="unreadable", line=4)
        self.expect([text.replace("[[3], [2, 1]", "[[3], [1, 2]")],
                    says="position at line 4 does not show each disc once and in order")

    def test_nested_arrays(self):
        self.expect([json.dumps(positions(THREE), indent=indent) for indent in (None, 1)],
                    verdict="perfect", moves=7, warnings=[])

    def test_our_own_pictures_without_their_headings(self):
        for rules, discs in [("classic", 1), ("classic", 2), ("classic", 6), ("four-pegs", 5)]:
            lines = solve(discs, f"--rules={rules}").splitlines(keepends=True)
            text = "".join(line for line in lines if not line.startswith("Step"))
            self.expect([text, "".join(lines)], f"--rules={rules}",
                        verdict="perfect", discs=discs, warnings=[])

    def test_moves_beside_positions_are_what_is_judged(self):
        stacks = tower(3)
        text = ""
        for move in THREE:
            play(stacks, move)
            text += f"Zet {move.disc} van A op C\n" + listed("{0}: {1}")(stacks)
        self.assertEqual(check(text)["verdict"], "illegal")


class Surroundings(Case):
    def test_a_crash_never_passes(self):
        crashes = [
            "Segmentation fault (core dumped)", "RangeError: Maximum call stack size exceeded",
            'Exception in thread "main" java.lang.StackOverflowError', "Stack overflow.",
            "thread 'main' panicked at src/main.rs:4:5", "panic: runtime error: index out of range",
            "hanoi.rb:2:in `move': stack level too deep (SystemStackError)",
            "Process finished with exit code -1073741571 (0xC00000FD)",
        ]
        self.expect([spell(p, THREE, "", crash + "\n") for crash in crashes for p in (ARROW, PAIR)],
                    verdict="unreadable", line=8, says="crashed")
        self.expect_perfect([spell(ARROW, THREE, line + "\n") for line in (
            "With help from Stack Overflow", "except ValueError:", "Exit code 0")])

    def test_a_title_that_stands_in_for_the_first_move_is_named(self):
        self.expect([spell(ARROW, THREE[1:], "Job: A -> C\n"), spell(PAIR, THREE[1:], "Go: 1 3\n")],
                    says="Line 1 is written differently")

    def test_a_prompt_in_any_language_before_the_first_move(self):
        self.expect([spell("Pasa de la torre {x} a la torre {y}", THREE, "Cantidad de discos: "),
                     spell(ARROW, THREE, "一共有几个圆盘：")], verdict="perfect", warnings=[])

    def test_a_trace_of_the_calls_is_no_doubt(self):
        self.expect([spell("solve({d}, {x}, {y}, 0)\n" * 2 + SENTENCE, THREE),
                     spell("[depth {d0}] hanoi({d}, {a}, {b})\n[depth {d0}] " + SENTENCE, THREE)],
                    verdict="perfect", warnings=[])

    def test_a_count_after_a_prompt_that_was_not_echoed(self):
        self.expect_perfect([spell(PAIR, THREE, "Enter the number of disks: 7\n")])

    def test_the_largest_disc_called_one(self):
        moves = [move._replace(disc=4 - move.disc) for move in THREE]
        self.expect([spell(SENTENCE, moves)], verdict="perfect", says="from the largest")

    def test_pairs_with_nothing_between(self):
        self.expect_perfect([spell(PAIR, THREE, between=" ")])

    def test_a_right_solution_for_another_size(self):
        self.expect([spell(ARROW, THREE)], "--discs=4", says="right solution for 3 discs")

    def test_too_many_kinds_of_line(self):
        words = ["".join("klmnopqrst"[int(c)] for c in str(n)) for n in range(60000)]
        self.expect(["\n".join(words)], verdict="unreadable", says="too many kinds")


if __name__ == "__main__":
    unittest.main()
