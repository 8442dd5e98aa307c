# yaml-language-server: $schema=../../dist/suite.schema.json
#
# Word count. Read text from standard input. A word is a run of letters, in any case.
#   Stage 1: print "Words: N" and "Different: N".
#   Stage 2: given a number K as an argument, also print the K commonest words, in lower case, as "word count".
#            Words with equal counts come in alphabetical order.
version: 1
name: word-count
title: Word count
files: [words.py]
starter: starter
model: model/words.py
generator: python3 random_text.py

stages:
  - id: 01
    title: Counting
    marks: 4
    tests:
      - id: one-line
        stdin: the cat sat on the mat
        stdout: |
          Words: 6
          Different: 5
      - id: letter-case
        stdin: Stop stop STOP
        hint: Upper and lower case spell the same word.
      - id: punctuation
        stdin: |
          Well, well... well!
          Is 2 a word? No.
        hint: Anything but a letter ends a word.
      - id: no-text
        hidden: true
      - id: blank-lines
        hidden: true
        stdin: "first\n\n\n   second first\n"

  - id: 02
    title: The commonest words
    marks: 6
    tests:
      - id: top-two
        args: 2
        stdin: red blue red green blue red
      - id: ties
        args: 3
        stdin: pear fig apple
        hint: Words with equal counts come in alphabetical order.
      - id: fewer-than-asked
        hidden: true
        args: 10
        stdin: only two only
