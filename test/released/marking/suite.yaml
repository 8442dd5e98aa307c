version: 1
name: double
files: [double.sh]
run: sh double.sh
stages:
  - id: 01
    marks: 4
    tests:
      - { id: two, stdin: 2, stdout: 4 }
      - { id: five, stdin: 5, stdout: 10 }
  - id: 02
    marks: 6
    tests:
      - { id: secret, stdin: 4321, stdout: 8642, hidden: true }
marking:
  tests: 80
  manual: [{ id: style, marks: 20 }]
  due: 2026-03-30 18:00
  time_zone: Australia/Sydney
  late: { ceiling: 5%, cutoff: 5 days }
