tests: 80
manual:
  - { id: style, title: Style, marks: 20 }
slips: {}

due: 2026-03-30 18:00
time_zone: Australia/Sydney
late:
  ceiling: 5%
  cutoff: 5 days
