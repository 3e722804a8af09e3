"""Ways to write a list of moves, as programs, spreadsheets and chat assistants do.

In a pattern, {k} and {k0} are the step from 1 and from 0, {n} the number of moves, {d} and {d0} the
disc, and the pegs are {a} {b} as letters, {x} {y} from 1, {x0} {y0} from 0, and so on as in PEGS.
{A} {B} {C} are the stacks after the move.
"""

import json

from program import play, tower

PEGS = {
    ("a", "b"): "ABC",
    ("la", "lb"): "abc",
    ("x", "y"): "123",
    ("x0", "y0"): "012",
    ("side", "side2"): ("left", "middle", "right"),
    ("role", "role2"): ("source", "auxiliary", "destination"),
    ("short", "short2"): ("src", "tmp", "dst"),
    ("game", "game2"): ("START", "REST", "HOME"),
    ("nth", "nth2"): ("first", "second", "third"),
    ("xyz", "xyz2"): "XYZ",
    ("sad", "sad2"): "SAD",
    ("lmr", "lmr2"): "LMR",
}


def lines(pattern, moves):
    """One for each move. The stacks stop changing at an illegal move."""
    stacks = tower(max(move.disc for move in moves))
    for index, move in enumerate(moves):
        fields = {"k": index + 1, "k0": index, "n": len(moves), "d": move.disc, "d0": move.disc - 1}
        for (source, target), names in PEGS.items():
            fields[source], fields[target] = names[move.source], names[move.target]
        if "{A}" in pattern:
            play(stacks, move)
        yield pattern.format(A=stacks[0], B=stacks[1], C=stacks[2], **fields)


def spell(pattern, moves, before="", after="", between="\n"):
    return before + between.join(lines(pattern, moves)) + "\n" + after


def as_json(shape, moves, wrap=lambda moves: moves, **options):
    return json.dumps(wrap([shape(m.disc, m.source, m.target) for m in moves]), **options)


# One move a line, with the disc.
WITH_DISCS = [
    "Move disk {d} from rod {a} to rod {b}",
    "MOVE DISC {d} FROM POLE {a} TO POLE {b}.",
    "move disk {d} from tower {la} to tower {lb}",
    "Move disk {d} from source {a} to destination {b}",
    "Move disk {d} from {a} to {b} using the spare",
    "Move disk {d} to {b} from {a}",
    "Move disk {d} from peg {x} (START) to peg {y} (HOME)",
    "Move disc no. {d} from post {x} onto post {y}",
    "Move the disk of size {d} from '{a}' to '{b}'",
    "Move disk [{d}] from [{a}] to [{b}]",
    "Move disk <{d}> from <{a}> to <{b}>",
    "Move disk{d} from rod{a} to rod{b}",
    "Move disk {d0} from {x0} to {y0}",
    "Move disk {d0} from {x} to {y}",
    "Move disk {d} from {x0} to {y0}",
    "Move disk {d} from the {side} peg to the {side2} peg",
    "Move disk {d} from {role} to {role2}",
    "Move disk {d} from {short} to {short2}",
    "Move disc {d} from {game} to {game2}",
    "Move disk {d} from the {nth} rod to the {nth2} rod",
    "Move disk {d} from {xyz} to {xyz2}",
    "Move disk {d} from {sad} to {sad2}",
    "Move disk {d} from {lmr} to {lmr2}",
    "Move disk {d}: {a} -> {b}",
    "Move disk {d} from {a} -> {b}",
    "Move disk {d} {x} --> {y}",
    "Move {d} from {a} to {b}",
    "Move {d} from {x} to {y}",
    "Move {d} disk from {a} to {b}",
    "Move the {d}th disk from {a} to {b}",
    "Moving ring {d} from {a} to {b}...",
    "Disk {d} moved from {a} to {b}",
    "Disk {d} is moved from rod {a} to rod {b}",
    "Disk {d} moves from {x} to {y}",
    "Take disc {d} from {a} and put it on {b}.",
    "Take disk {d} from rod {a} to rod {b}",
    "Shift plate {d} from pillar {a} to pillar {b}",
    "Disk {d}: {a} → {b}",
    "Disk {d}: {a} {b}",
    "disk {d} {x}-{y}",
    "D{d}: {a}=>{b}",
    "d{d} P{x} -> P{y}",
    "{a} -> {b} (disk {d})",
    "{a} -> {b} : {d}",
    "{a} --{d}--> {b}",
    "{x} --{d}--> {y}",
    "{d} -> {a} -> {b}",
    "{d}: {a} to {b}",
    "{d} {a} {b}",
    "{a} {b} {d}",
    "{d} {x} {y}",
    "{d0} {x0} {y0}",
    "{d},{x},{y}",
    "{d}.0,{x}.0,{y}.0",
    "{d}\t{a}\t{b}",
    "({d}, '{a}', '{b}')",
    "[{d}, {x0}, {y0}],",
    "move({d}, {la}, {lb}).",
    "Move(disk={d}, source='{a}', target='{b}')",
    "disk={d} from={a} to={b}",
    "disk: {d}, from: {x}, to: {y}",
    '{{"disk": {d}, "from": "{a}", "to": "{b}"}}',
    "{{'from_rod': {x0}, 'to_rod': {y0}, 'disk': {d}}}",
    "{k} {d} {x} {y}",
    "{k}. {d}: {x} -> {y}",
    "{k}) Move disk {d} from {a} to {b}",
    "{k:03}: Move disk {d} from {a} to {b}",
    "[{k}/{n}] Move disk {d} from {a} to {b}",
    "Step {k} of {n}: move disc {d} from {a} to {b}",
    "Step {k0} - Move disk {d} from {a} to {b}",
    "Step {k}: {d} {a} {b}",
    "Move {k}: Disk {d} from {a} to {b}",
    "Move #{k}: move {d} from {a} to {b}",
    "{k}. **Move disk {d}** from **{a}** to **{b}**",
    "1. Move disk {d} from `{a}` to `{b}`",
    "- Move Disk {d} from Peg {a} to Peg {b}",
    "> • Move disk {d} from {a} ➡️ {b}",
    "<li>Move disk {d} from {a} to {b}</li>",
    "\x1b[1;32mMove disk \x1b[0m{d} from {a} to \x1b[31m{b}\x1b[0m",
    "2024-01-31 09:05:59,250 INFO root: Move disk {d} from {a} to {b}",
    "INFO:hanoi:Move disk {d} from {a} to {b}",
    '[1] "Move disk {d} from {a} to {b}"',
    "('Move disk', {d}, 'from', '{a}', 'to', '{b}')",
    "Move disk {d} from {a} to {b} (moves so far: {k})",
    "Move disk {d} from {a} to {b}   A={A} B={B} C={C}",
    "Move disk {d} from {a} to {b} → A: {A}, B: {B}, C: {C}",
    "{k}. Disk {d}: $\\text{{{a}}} \\rightarrow \\text{{{b}}}$",
    "| {k} | Move disk {d} from {a} to {b} |",
    "Move disk {d} to rod {b}",
    "Disk {d} -> {b}",
]

# One move a line, without it.
WITHOUT_DISCS = [
    "Move a disk from post {la} to post {lb}",
    "Move the top disk from {a} to {b}",
    "Move top disc from tower {x} to tower {y}.",
    "moving disk from {a} to {b}",
    "Move 1 disk from {a} to {b}",
    "{k}. Move one disk from {x} to {y}",
    "Move from {a} to {b}",
    "Move {a} to {b}",
    "Move {x} to {y}",
    "Move disk: {x} -> {y}",
    "Move: {a} -> {b}",
    "Move {k}: {x} -> {y}",
    "Move {a} {b}",
    "move({la},{lb})",
    "From {x} to {y}",
    "from: {a}, to: {b}",
    "{a} to {b}",
    "{side} to {side2}",
    "{role} -> {role2}",
    "{role} {role2}",
    "{role},{role2}",
    "{a} -> {b}",
    "{a}->{b}",
    "{a}>{b}",
    "{a} ==> {b}",
    "{a} ⟶ {b}",
    "{a} -&gt; {b}",
    "{b} <- {a}",
    "{b} ← {a}",
    "Peg {x} → Peg {y}",
    "Tower {x} - Tower {y}",
    "{x0} -> {y0}",
    "{x} {y}",
    "{x0} {y0}",
    "{x}-{y}",
    "{x} — {y}",
    "{x},{y}",
    "{x};{y}",
    "{x}\t{y}",
    "{x}:{y}",
    "{x} {y}  # top disk",
    "({x}, {y})",
    "<{a}, {b}>",
    "['{a}', '{b}']",
    "{a} {b}",
    "{a}{b}",
    "{la}{lb}",
    "{k}. {a} → {b}",
    "{k}.{x0}->{y0}",
    "1. {a} → {b}",
    "{k}) {x}-{y}",
    "{k} - {x} -> {y}",
    "{k0}: {x} {y}",
    "{k},{a},{b}",
    "#{k} {a} -> {b}",
    "Step {k}: {x} -> {y}",
    "Step {k}: {a} {b}",
    "{a} -> {b} ({k})",
    "- {a} → {b}",
    "12:30:01 {a} -> {b}",
    '{{"src": "{a}", "dst": "{b}"}}',
    '{{"to": {y}, "from": {x}}}',
    "{a} -> {b}   {A} {B} {C}",
]

# A heading, then the pattern of a row.
TABLES = [
    ("from,to", "{a},{b}"),
    ("to,from", "{y},{x}"),
    ("from,to,disk", "{x},{y},{d}"),
    ("Step,Disk,From,To", "{k},{d},{x},{y}"),
    ("Disk;Step;From Peg;To Peg;;", "{d};{k};{x};{y};;"),
    (",disk,from_rod,to_rod", "{k0},{d},{x0},{y0}"),
    ('"disc","source","target","note"', '"{d}","{a}","{b}","fine, 2 so far"'),
    ("source,destination", "{a},{b}"),
    ("disk,source,destination", "{d},{role},{role2}"),
    ("sep=;\nmove;from;to", "{k};{side};{side2}"),
    ("\tDisc\tFrom\tTo", "\t{d}\t{a}\t{b}"),
    ("Time\tFrom\tTo", "0.{k}5\t{x}\t{y}"),
    ("| Step | Disk | From | To |\n|:-:|:-:|:-:|:-:|\n| 0 | - | - | - |",
     "| {k} | {d} | {a} | {b} |"),
    ("| # | **Disk moved** | **From** | **To** |\n|-|-|-|-|",
     "| {k} | Disk {d} | Rod {a} | Rod {b} |"),
    ("Route | Disc\n--- | ---", "{x} → {y} | {d}"),
    ("| Step | Disk | From → To |\n|---|---|---|", "| {k} | {d} | {a}-{b} |"),
    ("| Step | Move |\n|---|---|", "| {k} | {a} → {b} |"),
    ("| Step | Action | Source | Spare | Target |",
     "| {k} | Disk {d}: {a} → {b} | {A} | {B} | {C} |"),
    ("+----+\n│ Disk │ From │ To │\n+----+", "│ {d} │ {x} │ {y} │"),
    ("Step  Disk  From  To\n----  ----  ----  --", "{k:4}  {d:4}  {x:>4}  {y:>2}"),
    ("   from  to  disk", "{k0}  {x}  {y}  {d}"),
    ("From To", "{a}    {b}"),
    ("Each move is (from, to, disk):", "({x}, {y}, {d})"),
    ("Format: [disk, from, to]", "[{d}, {x0}, {y0}]"),
]

# The pattern, what goes between moves, and what surrounds them.
ON_ONE_LINE = [
    ("{x}-{y}", " ", "", ""),
    ("{x},{y}", " ", "", ""),
    ("{x} {y}", ", ", "", ""),
    ("{x} {y}", ",", "", ""),
    ("{x}, {y}", "; ", "", ""),
    ("{a} {b}", " ", "", ""),
    ("{a}{b}", " ", "", ""),
    ("{d} {a} {b}", " ", "", ""),
    ("{a}->{b}", " ", "", ""),
    ("{x}→{y}", ", ", "The moves are ", ""),
    ("{a} to {b}", ", ", "Solution: ", ""),
    ("{a}->{b}", ", ", "Move ", ""),
    ("{x}-{y}", ", ", "Answer: ", ""),
    ("({x}, {y})", ", ", "moves = [", "]"),
    ("({x},{y})", "", "", ""),
    ("('{a}','{b}')", ",", "[", "]"),
    ("({d}, {x0}, {y0})", ", ", "[", "]"),
    ("{k}. {a} → {b}", "  ", "", ""),
    ("{k}: {x}-{y}", ", ", "", ""),
    ("{a} → {b} (disk {d})", ", ", "", ""),
    ("Move disk {d} from {a} to {b}", "", "", ""),
    ("Move disk {d} from {x} to {y}", ". Then ", "First, ", ""),
    ("Move disk {d} from {a} to {b}", "\\n", "'", "'"),
    ("'Move disk {d} from {a} to {b}'", ", ", "[", "]"),
]

# What stands before and after a list for {discs} discs and {moves} moves.
SURROUNDINGS = [
    ("Tower of Hanoi\n==============\n\n", "\nDone!\n"),
    ("$ python3 hanoi.py\nEnter the number of disks: {discs}\n", "Total moves = {moves}\n$ \n"),
    ("Enter number of disks (1-10): {discs}\n", "Solved in {moves} steps.\nTime: 0.002 s\n"),
    ("How many discs?\n{discs}\n", "Process finished with exit code 0\n"),
    ("Enter the number of disks: ", "Total number of moves: {moves}\n"),
    ("n = {discs}\n", "Moves: 2^{discs} - 1 = {moves}\n"),
    ("{moves}\n", ""),
    ("{discs}\n{moves}\n", ""),
    ("", "{moves}\n"),
    ("Name: Ada L.\nStudent ID: 20240117\nCS 101, Lab 3\n2024-01-31\n", "Elapsed: 12 ms\n"),
    ("Solving Tower of Hanoi with {discs} disks from A to C using B:\n", "All disks are on C.\n"),
    ("Move {discs} disks from A to C\n", "Move count: {moves}\nRecursive calls: 22\n"),
    ("Source: A, Auxiliary: B, Destination: C\nDisks: {discs}\n", "Minimum moves: {moves}\n"),
    ("Initial state:\nA: [3, 2, 1]\nB: []\nC: []\n\n",
     "\nFinal state:\nA: []\nB: []\nC: [3, 2, 1]\n"),
    (
        "Sure! Here is the solution for the **{discs}-disk** Tower of Hanoi:\n\n```text\n",
        "```\n\nThat takes 2ⁿ − 1 = {moves} moves. Let me know if you want it for 9 disks!\n",
    ),
    (
        "## Rules\n1. Only one disk can be moved at a time.\n"
        "2. A larger disk may not sit on a smaller disk.\n\n## Solution ({discs} disks)\n",
        "\nIn general n disks need 2^n - 1 moves.\nFor 10 disks, it takes 1,023 moves.\n",
    ),
    (
        "```python\ndef hanoi(n, source, target, spare):\n    if n == 1:\n"
        '        print(f"Move disk 1 from {{source}} to {{target}}")\n        return\n'
        "    # Move n-1 disks from source to spare\n    hanoi(n - 1, source, spare, target)\n"
        "    # Move disk n from source to target\n"
        '    print(f"Move disk {{n}} from {{source}} to {{target}}")\n'
        "hanoi({discs}, 'A', 'C', 'B')\n```\nOutput:\n```\n",
        "```\n",
    ),
]

JSON_SHAPES = [
    lambda d, a, b: [a, b],
    lambda d, a, b: [d, a + 1, b + 1],
    lambda d, a, b: ["ABC"[a], "ABC"[b]],
    lambda d, a, b: f"{'ABC'[a]}->{'ABC'[b]}",
    lambda d, a, b: {"from": a, "to": b},
    lambda d, a, b: {"disk": d, "from": "ABC"[a], "to": "ABC"[b]},
    lambda d, a, b: {"fromPeg": a + 1, "toPeg": b + 1, "disc": d},
    lambda d, a, b: {"to": "ABC"[b], "disk": d, "from": "ABC"[a]},
    lambda d, a, b: {"disk": d, "source": "ABC"[a], "destination": "ABC"[b]},
    lambda d, a, b: {"destination": b, "disk": d, "source": a},
    lambda d, a, b: {"source": a, "target": b, "disk": d},
]
