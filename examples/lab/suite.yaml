version: 1
name: lab
title: "Lab 3: loops and lists"

# With no `files` of its own, the suite's keys are every exercise's. Each takes its own files from these folders.
model: model
starter: starter

marking:
  slips: {}

stages:
  - id: sum
    files: [sum.c]
    marks: 2
    tests:
      - { id: two, stdin: 3 4 }
      - { id: negative, stdin: -5 2 }
      - { id: large, stdin: 70000 1234, hidden: true }

  # Two stages with the same files are one exercise.
  - id: largest_1
    title: Positive numbers
    files: [largest.c]
    marks: 2
    tests:
      - { id: first, stdin: 9 2 4 }
      - { id: last, stdin: 1 2 8 }
  - id: largest_2
    title: Any numbers, with no array
    files: [largest.c]
    forbid: [array]
    marks: 1
    tests:
      - { id: negative, stdin: -7 -3 -9 }

  - id: words
    files: [words.py]
    marks: 2
    tests:
      - { id: three, stdin: one two three }
      - { id: spaces, stdin: "  far   apart " }

  - id: top
    files: [top.py]
    marks: 3
    tests:
      - id: one
        calls: top([3, 9], 1) => [9]
      - id: two
        calls: top([5, 1, 7], 2) => [7, 5]
