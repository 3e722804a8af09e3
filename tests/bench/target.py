"""A benchmark reports on its targets and never fails on one: the figures vary with the machine."""


def judge(target, holds):
    print(f"{'Met' if holds else 'MISSED'}: {target}")
