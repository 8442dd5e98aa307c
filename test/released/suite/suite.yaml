version: 1
name: total
title: Running total
files: [{ name: total.c, aliases: [sum.c] }]
provided: [start.h]
starter: starter
flags: -DSTEP=1
model: model/total.c
limits: { cpu: 2s }
marking: { due: 2026-03-30 18:00, time_zone: Australia/Sydney, late: { deduct: 5% } }
stages:
  - id: 01
    title: Adding
    marks: 6
    tests:
      - { id: two, stdin: 3 4, weight: 2, hint: Add them. }
      - { id: written, stdin: 1, stdout: "Total: 1" }
      - { id: many, stdin: 1 2 3 4, hidden: true }
  - id: 02
    marks: 4
    tests:
      - { id: saved, stdin: 5, args: out.txt, expected_files: [out.txt], compare: { exact: true } }
      - { id: negative, stdin: -9, hidden: true }
