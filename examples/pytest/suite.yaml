version: 1
name: word-counts
title: Word counts
files: [words.py]
starter: starter
model: model
stages:
  - id: functions
    title: count and top
    marks: 8
    unit: test_words.py
    cases:
      test_top_breaks_ties: { hidden: true, weight: 2 }
      test_count_ignores_case: { hint: '"The" and "the" are one word.' }
  - id: program
    title: The whole program
    marks: 2
    tests:
      - { id: commonest, stdin: to be or not to be, stdout: "be\nto" }
