"""Compares a program's output with the answer as the default output validator of Kattis's problem format does.

Usage: python3 kattis-compare.py [FLAG...] INPUT EXPECTED ACTUAL
"""
import math
import re
import sys
from itertools import zip_longest

flags = sys.argv[1:-3]
absolute = relative = None
for flag, value in zip(flags, flags[1:]):
    if flag in ("float_tolerance", "float_absolute_tolerance"):
        absolute = float(value)
    if flag in ("float_tolerance", "float_relative_tolerance"):
        relative = float(value)

NUMBER = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")


def words(path):
    with open(path, "rb") as file:
        text = file.read()
    if "case_sensitive" not in flags:
        text = text.lower()
    return re.findall(rb"\s+|\S+", text) if "space_change_sensitive" in flags else text.split()


def number(word):
    return float(word) if word and NUMBER.fullmatch(word) and math.isfinite(float(word)) else None


def close(wanted, got):
    answer, value = number(wanted), number(got)
    if answer is None or value is None:
        return False
    error = abs(answer - value)
    return (absolute is not None and error <= absolute) or (relative is not None and error <= relative * abs(answer))


def shown(word):
    return "the end of the output" if word is None else repr(word[:40].decode(errors="replace"))


for wanted, got in zip_longest(words(sys.argv[-2]), words(sys.argv[-1])):
    if wanted != got and not close(wanted, got):
        print("Expected", shown(wanted), "but found", shown(got) + ".")
        sys.exit(1)
