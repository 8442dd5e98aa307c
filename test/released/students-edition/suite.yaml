# Written by: stagemark bundle --for students
version: 1
name: total
title: Running total
files:
  - name: total.c
    aliases:
      - sum.c
    optional: false
provided: [ start.h ]
starter: starter
flags: [ -DSTEP=1 ]
marking:
  due: 2026-03-30 18:00
  time_zone: Australia/Sydney
  late:
    deduct: 5%
limits: { cpu: 2s, wall: 3s, memory: 256MB, output: 1MB }
stages:
  - id: "01"
    title: Adding
    marks: 6
    tests:
      - id: two
        stdin: |
          3 4
        weight: 2
        hint: Add them.
      - id: written
        stdin: |
          1
        stdout: |
          Total: 1
  - id: "02"
    marks: 4
    tests:
      - id: saved
        args: [ out.txt ]
        stdin: |
          5
        expected_files:
          - out.txt
        compare: { exact: true }
