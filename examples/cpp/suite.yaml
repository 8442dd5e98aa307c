# yaml-language-server: $schema=../../dist/suite.schema.json
#
# Brackets. Each line of standard input is a text with brackets in it: (), [] and {}.
#   Stage 1: print "balanced" if each bracket is closed by one of its kind, in the right order, and "unbalanced" if not.
#   Stage 2: given the argument "depth", print how deeply a balanced line nests, as "balanced 2".
version: 1
name: brackets
title: Brackets
files: [brackets.cpp]
starter: starter
model: model/brackets.cpp

stages:
  - id: 01
    title: Matching
    marks: 6
    tests:
      - id: nested
        stdin: "f(a[1], {b})"
        stdout: balanced
      - id: crossed
        stdin: |
          ([)]
          ((
      - id: closed-first
        stdin: ")("
        hint: What is on top of an empty stack?

  - id: 02
    title: Depth
    marks: 4
    tests:
      - id: deepest
        args: depth
        stdin: "() ([{}]) []"
      - id: no-brackets
        hidden: true
        args: depth
        stdin: |
          plain
          (]
