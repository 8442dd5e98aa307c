# Stage 1: the Setup Phase. The engine adds a second form of each input, with e and q, for programs that go on to stage 2.
- id: 01_01
  title: Spawn Player
  marks: 7
  tests:
    - id: middle
      stdin: |
        4 6
    - id: top-left-corner
      stdin: |
        0 0
    - id: bottom-right-corner
      stdin: |
        9 9
    - id: left-edge
      hidden: true
      stdin: |
        7 0

- id: 01_02
  title: Validate Player Spawn
  marks: 7
  tests:
    - id: row-too-small
      stdin: |
        -1 4
        0 4
    - id: row-too-big
      stdin: |
        10 4
        11 4
        9 4
    - id: column-too-small
      stdin: |
        4 -1
        4 0
    - id: column-too-big
      stdin: |
        4 10
        4 9
    - id: refused-many-times
      hidden: true
      stdin: |
        10 10
        -1 -1
        -3 12
        25 3
        3 100
        10 0
        0 10
        9 0

- id: 01_03
  title: Add Simple Features
  marks: 7
  tests:
    - id: coin-and-tree
      stdin: |
        5 5
        c 2 8
        t 6 1
    - id: no-features
      stdin: |
        3 6
    - id: corners
      stdin: |
        4 4
        c 0 0
        t 0 9
        t 9 0
        c 9 9
    - id: around-penny
      hidden: true
      stdin: |
        6 3
        c 5 3
        t 7 3
        c 6 2
        t 6 4
        c 3 6
    - id: many-features
      hidden: true
      stdin: |
        1 8
        t 0 0
        c 0 9
        c 9 0
        t 9 9
        t 8 1
        c 2 3
        c 2 4
        t 2 5
        t 3 2
        c 4 2
        c 7 7
        t 6 9

- id: 01_04
  title: Add Harder Features
  marks: 7
  tests:
    - id: top-and-bottom-roads
      stdin: |
        4 3
        r 0
        r 9
    - id: car-facing-right
      stdin: |
        5 5
        r 3
        v 3 6 r
    - id: car-facing-left
      stdin: |
        5 5
        r 7
        v 7 2 l
    - id: headlights-on-edge-columns
      stdin: |
        5 5
        r 1
        v 1 1 l
        v 1 8 r
    - id: car-on-headlights
      stdin: |
        2 2
        r 7
        v 7 2 r
        v 7 3 r
    - id: cars-in-corners
      hidden: true
      stdin: |
        4 5
        r 0
        r 9
        v 0 0 r
        v 0 9 l
        v 9 0 r
        v 9 9 l
    - id: crowded-road
      hidden: true
      stdin: |
        3 1
        r 6
        v 6 1 r
        v 6 3 l
        v 6 7 l
        v 6 8 r
        v 6 6 l

- id: 01_05
  title: Validate Feature Spawns
  marks: 7
  tests:
    - id: coin-off-map
      stdin: |
        5 5
        c -1 3
        c 10 3
        c 3 -1
        c 3 10
        c 9 9
    - id: tree-off-map
      stdin: |
        5 5
        t -1 3
        t 10 3
        t 3 -1
        t 3 10
        t 0 0
    - id: road-off-map
      stdin: |
        5 5
        r -1
        r 10
        r 9
        r 0
    - id: car-off-map
      stdin: |
        5 5
        r 0
        r 9
        v -1 4 r
        v 10 4 l
        v 0 10 l
        v 9 -1 r
        v 0 4 r
    - id: occupied-tile
      stdin: |
        5 5
        c 2 3
        t 2 3
        c 2 3
        t 6 7
        c 6 7
        t 6 7
        r 8
        c 8 2
    - id: on-penny
      stdin: |
        3 6
        c 3 6
        t 3 6
        c 6 3
        c 3 7
        t 4 6
    - id: deforesting
      stdin: |
        5 5
        t 2 3
        t 2 6
        r 2
        r 7
        t 3 8
        r 3
    - id: road-over-coin
      stdin: |
        5 5
        c 4 6
        r 4
        t 2 1
        c 2 6
        r 2
        c 7 1
        t 7 6
        r 7
        r 6
    - id: car-off-road
      stdin: |
        3 2
        v 2 3 r
        c 4 4
        v 4 4 l
        t 6 6
        v 6 6 r
        v 3 2 l
    - id: nose-to-nose
      stdin: |
        5 5
        r 2
        v 2 3 r
        v 2 4 l
        r 7
        v 7 6 l
        v 7 5 r
        v 7 6 r
    - id: roads-are-occupied
      hidden: true
      stdin: |
        6 1
        r 2
        v 2 4 r
        v 2 8 l
        c 2 0
        t 2 1
        c 2 4
        t 2 4
        c 2 5
        t 2 5
        c 2 8
        t 2 8
    - id: road-checks-edge-columns
      hidden: true
      stdin: |
        5 4
        t 1 0
        t 8 9
        t 2 2
        r 1
        r 8
        v 8 9 l
        c 0 0
        c 9 9
        r 0
        r 9
        r 3
    - id: road-over-road
      hidden: true
      stdin: |
        8 8
        r 3
        r 3
        r 6
        v 6 2 r
        r 6
        t 1 1
        r 1
        r 1
    - id: car-on-car
      hidden: true
      stdin: |
        7 4
        r 2
        v 2 3 r
        v 2 3 l
        v 2 3 r
        v 2 7 l
        v 2 7 r
        v 2 4 r
    - id: refusals-change-nothing
      hidden: true
      stdin: |
        1 1
        c 4 2
        t 4 8
        r 4
        v 4 5 r
        t 4 6
        v 3 10 l
        v 12 -2 r
        c 40 40
        v 3 9 l
        v 5 0 r
    - id: lit-beside-a-jam
      hidden: true
      stdin: |
        8 2
        r 3
        v 3 4 r
        v 3 5 l
        v 3 8 l
        v 3 1 r
        v 3 5 r
