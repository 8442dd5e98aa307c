"""Compares a program's output with the expected output as UNSW's autotest does.

Usage: python3 autotest-compare.py OPTIONS [FILE...] INPUT EXPECTED ACTUAL

OPTIONS is JSON. Each FILE is one that the filter needs, and is named so that it is put beside this script.
"""
import json
import os
import re
import subprocess
import sys

options = json.loads(sys.argv[1])


def filtered(text):
    command = options.get("filter")
    if not command:
        return text
    env = dict(os.environ, PATH=os.environ["PATH"] + ":.", **options.get("env", {}))
    done = subprocess.run(["sh", "-c", command], input=text, capture_output=True, encoding="utf-8", env=env)
    if done.returncode != 0 or done.stderr:
        print("the filter failed:", done.stderr.strip(), file=sys.stderr)
        sys.exit(2)
    return done.stdout


def counts(character):
    if character == "\n":
        return True
    if "only" in options:
        return character in options["only"] or ord(character) > 0xFF
    return character not in options.get("ignored", "")


def comparable(text):
    text = filtered(text)
    if options.get("ignore_case"):
        text = text.lower()
    text = text.translate({ord(character): None for character in set(text) if not counts(character)})
    *lines, unfinished = text.split("\n")
    if options.get("ignore_blank_lines"):
        # A first line of spaces stays.
        lines = [line for index, line in enumerate(lines) if (line.strip() if index else line)]
    if not options.get("strict_spaces"):
        lines = [line.rstrip(" \t") for line in lines]
    return lines, unfinished


def read(path):
    # Python reads CR, LF and CRLF alike.
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


expected, actual = map(read, sys.argv[-2:])
if not expected or not actual:
    sys.exit(0 if expected == actual else 1)
wanted, got = comparable(expected), comparable(actual)
if wanted != got and wanted[0] == got[0] and wanted[1].rstrip() == got[1].rstrip():
    print("The spaces at the very end of the output differ, and there they count.")
sys.exit(0 if wanted == got else 1)
