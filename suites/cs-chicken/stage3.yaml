# Stage 3: cars, scrolling and tunnels.
- id: 03_01
  title: Losing the Game
  marks: 5
  tests:
    - id: onto-headlights
      stdin: |
        5 3
        r 4
        v 4 4 l
        e
        w
        w
        q
    - id: rest-in-headlights
      stdin: |
        3 6
        r 4
        v 4 5 r
        e
        s
        R
        d
        q
    - id: into-a-car-facing-left
      stdin: |
        6 4
        r 5
        v 5 4 l
        e
        w
    - id: into-a-car-facing-right
      stdin: |
        2 7
        r 3
        v 3 7 r
        e
        s
    - id: through-headlights-into-a-car
      stdin: |
        5 3
        r 4
        v 4 2 r
        e
        w
        a
        w
        q
    - id: into-the-back-of-a-car
      hidden: true
      stdin: |
        8 1
        c 8 2
        r 7
        v 7 3 r
        e
        d
        R
        w
        p
        d
    - id: blocked-in-headlights
      hidden: true
      stdin: |
        8 0
        r 9
        v 9 1 l
        c 7 0
        e
        s
        a
        s
        p
        w
        w
        q

- id: 03_02
  title: Driving Game Mode
  marks: 5
  tests:
    - id: cars-drive
      stdin: |
        8 5
        r 2
        v 2 3 r
        r 5
        v 5 6 l
        d
        a
        R
        q
    - id: turn-at-right-edge
      stdin: |
        8 5
        r 2
        r 3
        v 2 8 r
        d
        R
        R
        R
        q
    - id: turn-at-left-edge
      stdin: |
        8 5
        r 3
        r 4
        v 4 1 l
        d
        R
        R
        R
        q
    - id: cars-meet
      stdin: |
        8 5
        r 2
        v 2 3 r
        v 2 6 l
        d
        R
        R
        R
        q
    - id: three-cars-in-a-jam
      stdin: |
        9 4
        r 1
        v 1 5 r
        v 1 6 l
        v 1 7 l
        r 5
        v 5 4 l
        v 5 3 r
        v 5 2 r
        d
        R
        q
    - id: run-over
      stdin: |
        3 5
        r 2
        v 2 2 r
        d
        w
        R
        R
        s
        q
    - id: walk-into-a-moving-car
      stdin: |
        5 4
        r 4
        v 4 3 r
        r 1
        v 1 6 l
        d
        R
        w
    - id: statistics-do-not-move-cars
      stdin: |
        7 7
        r 1
        v 1 2 r
        d
        p
        a
        p
        R
        q
    - id: blocked-move-moves-cars
      stdin: |
        0 4
        t 0 5
        r 9
        v 9 6 l
        d
        w
        d
        p
        q
    - id: win-before-the-cars-move
      stdin: |
        6 2
        x 5
        c 6 4
        r 3
        v 3 4 r
        d
        d
        d
    - id: other-cars-drive-on-after-a-hit
      stdin: |
        6 5
        r 2
        v 2 3 r
        r 5
        v 5 1 r
        v 5 4 r
        v 5 8 r
        r 8
        v 8 6 l
        d
        w
    - id: top-and-bottom-rows
      hidden: true
      stdin: |
        5 4
        r 0
        r 9
        v 0 8 r
        v 0 1 l
        v 9 1 l
        v 9 8 r
        c 4 4
        d
        w
        w
        R
        q
    - id: cars-in-convoy
      hidden: true
      stdin: |
        7 1
        r 2
        v 2 1 r
        v 2 3 r
        r 4
        v 4 8 l
        v 4 6 l
        d
        R
        d
        R
        q
    - id: queue-at-the-edge
      hidden: true
      stdin: |
        9 5
        r 2
        v 2 9 l
        v 2 8 r
        r 5
        v 5 8 r
        v 5 6 r
        r 6
        v 6 1 l
        v 6 2 r
        d
        R
        R
        q
    - id: step-into-headlights
      hidden: true
      stdin: |
        6 5
        r 5
        v 5 6 l
        d
        w
    - id: narrow-escape
      hidden: true
      stdin: |
        4 4
        r 3
        v 3 6 l
        r 1
        v 1 0 r
        v 1 1 l
        d
        w
        s
        R
        w
        p
        q
    - id: head-on
      hidden: true
      stdin: |
        2 3
        r 1
        v 1 5 l
        d
        w
        d
    - id: into-the-last-corner
      hidden: true
      stdin: |
        3 4
        r 9
        v 9 8 r
        d
        a
        R
        R
        q
    - id: hit-from-the-right-in-traffic
      hidden: true
      stdin: |
        3 4
        r 1
        v 1 7 l
        r 4
        v 4 1 l
        v 4 5 l
        v 4 8 l
        r 7
        v 7 2 r
        d
        s
    - id: other-cars-drive-on-after-a-meeting
      hidden: true
      stdin: |
        7 3
        r 2
        v 2 1 l
        v 2 4 r
        v 2 5 l
        v 2 8 r
        d
        R
        q

- id: 03_03
  title: Scrolling Game Mode
  marks: 5
  tests:
    - id: scroll-once
      stdin: |
        4 4
        t 2 0
        c 6 9
        t 9 3
        r 1
        s
        w
        q
    - id: scrolling-starts-at-row-six
      stdin: |
        9 5
        t 3 2
        r 2
        s
        w
        w
        w
        w
        q
    - id: only-moving-up-scrolls
      stdin: |
        3 5
        t 7 2
        s
        a
        s
        d
        R
        p
        w
        q
    - id: blocked-move-does-not-scroll
      stdin: |
        5 5
        t 3 5
        c 8 1
        s
        w
        w
        p
        q
    - id: cars-drive-and-scroll
      stdin: |
        5 1
        r 8
        v 8 3 r
        r 2
        v 2 7 l
        s
        w
        w
        a
        w
        q
    - id: coin-comes-back
      stdin: |
        7 3
        c 7 4
        c 8 8
        s
        d
        w
        w
        w
        w
        w
        q
    - id: top-row
      stdin: |
        0 5
        t 9 4
        t 8 2
        s
        w
        R
        a
        d
        w
        p
        q
    - id: top-row-tree
      stdin: |
        0 3
        t 8 3
        r 4
        v 4 2 r
        s
        w
        w
        p
        q
    - id: top-row-coin
      stdin: |
        0 6
        c 9 6
        s
        w
        w
        p
        q
    - id: top-row-car
      stdin: |
        0 5
        r 9
        v 9 4 r
        s
        w
        s
        q
    - id: loss-stops-the-scroll
      stdin: |
        5 4
        r 3
        v 3 1 r
        t 8 8
        s
        w
        R
        w
    - id: win-stops-the-scroll
      hidden: true
      stdin: |
        4 7
        x 5
        c 2 7
        r 6
        v 6 2 r
        s
        w
        w
    - id: from-row-one
      hidden: true
      stdin: |
        1 9
        t 9 9
        t 0 0
        c 0 9
        s
        w
        w
        p
        q
    - id: several-coins-come-back
      hidden: true
      stdin: |
        9 1
        c 9 0
        c 8 0
        c 8 1
        t 9 9
        s
        a
        w
        d
        w
        w
        w
        w
        w
        p
        q
    - id: top-row-near-misses
      hidden: true
      stdin: |
        0 2
        r 9
        v 9 2 r
        r 8
        v 8 5 l
        s
        w
        w
        s
        p
        q
    - id: top-row-car-after-a-scroll
      hidden: true
      stdin: |
        0 6
        r 8
        v 8 8 l
        c 9 6
        s
        w
        w
    - id: collect-one-coin-again-and-again
      hidden: true
      stdin: |
        0 9
        c 9 9
        s
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        w
        p
        q
    - id: walk-into-a-car-going-up
      hidden: true
      stdin: |
        6 0
        r 4
        v 4 1 l
        t 9 7
        s
        w
        w
    - id: only-collected-coins-come-back
      hidden: true
      stdin: |
        7 3
        t 9 6
        c 9 6
        c 7 4
        s
        d
        a
        d
        w
        w
        w
        w
        q
    - id: no-scroll-no-coin
      hidden: true
      stdin: |
        0 3
        c 0 4
        t 0 5
        s
        d
        w
        d
        w
        w
        w
        w
        w
        w
        w
        w
        w
        q

- id: 03_04
  title: Wombat Tunnels
  marks: 5
  tests:
    - id: tunnel-numbers
      stdin: |
        5 5
        w t 0 0 9 9
        w t 2 6 7 1
        w t 0 9 9 0
        e
        q
    - id: first-opening-off-map
      stdin: |
        5 5
        w t -1 2 3 4
        w t 10 2 3 4
        w t 2 -1 3 4
        w t 2 10 3 4
        w t 1 2 3 4
        e
        q
    - id: opening-occupied
      stdin: |
        5 6
        t 1 1
        c 2 2
        w t 1 1 7 7
        w t 7 7 1 1
        w t 2 2 7 7
        w t 7 7 2 2
        w t 5 6 7 7
        w t 7 7 5 6
        w t 6 5 5 7
        e
        q
    - id: too-many-tunnels
      stdin: |
        5 5
        w t 1 0 8 9
        w t 1 1 8 8
        w t 1 2 8 7
        w t 1 3 8 6
        w t 1 4 8 5
        w t 1 5 8 4
        w t 1 6 8 3
        w t 1 7 8 2
        w t 1 8 8 1
        w t 1 9 7 5
        w t 3 3 4 4
        w t 1 1 4 4
        w t 3 3 4 10
        e
        s
        s
        p
        q
    - id: through-and-back
      stdin: |
        2 2
        w t 2 3 7 6
        e
        d
        a
        p
        q
    - id: up-and-down-a-tunnel
      stdin: |
        8 2
        w t 3 6 7 2
        e
        w
        s
        q
    - id: exit-is-a-tree
      stdin: |
        4 2
        w t 4 3 7 6
        t 7 7
        t 8 6
        e
        d
        w
        d
        s
        p
        q
    - id: exit-is-off-the-board
      stdin: |
        4 4
        w t 3 4 0 2
        w t 5 4 9 6
        w t 4 3 2 0
        w t 4 5 6 9
        e
        w
        s
        a
        d
        p
        q
    - id: exit-onto-a-coin
      stdin: |
        1 1
        x 10
        w t 1 2 6 5
        c 6 6
        c 2 2
        e
        d
        w
        a
        s
    - id: tunnel-while-driving
      stdin: |
        8 2
        r 1
        v 1 3 r
        w t 8 3 4 6
        t 3 6
        d
        d
        s
        a
        w
        R
        q
    - id: exit-row-six-scrolls
      stdin: |
        9 1
        w t 8 1 7 6
        t 2 2
        s
        w
        q
    - id: exit-row-seven-does-not-scroll
      stdin: |
        3 1
        w t 2 1 8 6
        t 5 3
        s
        w
        q
    - id: second-opening-off-map
      hidden: true
      stdin: |
        6 2
        w t 3 4 -1 2
        w t 3 4 10 2
        w t 3 4 2 -1
        w t 3 4 2 10
        w t 3 4 1 2
        e
        q
    - id: tunnels-and-other-features
      hidden: true
      stdin: |
        9 3
        w t 1 1 2 2
        c 1 1
        t 2 2
        r 1
        v 2 2 r
        r 4
        v 4 4 r
        w t 4 0 6 6
        w t 6 6 4 0
        w t 4 5 6 6
        w t 6 6 4 5
        w t 4 4 6 6
        w t 2 2 6 6
        w t 6 6 1 1
        w t 6 6 7 7
        e
        q
    - id: openings-in-line
      hidden: true
      stdin: |
        4 1
        w t 0 0 9 9
        w t 4 2 4 7
        w t 5 8 8 8
        e
        d
        s
        w
        a
        q
    - id: openings-on-the-edges
      hidden: true
      stdin: |
        1 9
        w t 0 0 2 9
        w t 9 9 1 1
        t 8 0
        e
        s
        w
        a
        d
        s
        q
    - id: exit-onto-a-road
      hidden: true
      stdin: |
        8 1
        r 3
        v 3 5 r
        w t 7 1 4 6
        w t 9 1 2 5
        e
        w
        s
        s
    - id: openings-scroll-round
      hidden: true
      stdin: |
        5 4
        w t 8 7 1 2
        w t 9 1 3 5
        s
        w
        w
        s
        d
        w
        p
        q
    - id: tunnels-that-do-not-scroll
      hidden: true
      stdin: |
        5 3
        w t 4 3 0 6
        w t 5 4 8 1
        r 2
        v 2 1 r
        s
        w
        d
        p
        q
    - id: run-over-at-the-exit
      hidden: true
      stdin: |
        9 7
        r 2
        v 2 4 l
        w t 8 7 3 3
        s
        w
    - id: first-tunnel-after-a-scroll
      hidden: true
      stdin: |
        6 5
        w t 0 1 4 5
        s
        w
        w
        q
    # In memory, the tile past the side of the board is the far end of the next row.
    - id: no-tunnel-past-the-left-edge
      hidden: true
      stdin: |
        7 0
        w t 6 9 2 5
        e
        a
        w
        d
        q
    - id: no-tunnel-past-the-right-edge
      hidden: true
      stdin: |
        3 9
        w t 4 0 7 4
        e
        d
        s
        a
        q
    - id: refused-tunnel-leads-nowhere
      hidden: true
      stdin: |
        5 5
        w t 1 1 5 5
        w t 5 5 9 3
        w t 5 6 7 2
        e
        d
        a
        q
    - id: coin-at-the-exit-comes-back
      hidden: true
      stdin: |
        3 1
        w t 2 1 8 6
        c 7 6
        s
        w
        w
        w
        w
        w
        q
