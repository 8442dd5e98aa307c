# Stage 4: kangaroos and baby chickens.
- id: 04_01
  title: Riding Kangaroos
  marks: 7.5
  tests:
    - id: bad-places-for-a-kangaroo
      stdin: |
        5 5
        k -1 3
        k 10 3
        k 3 -1
        k 3 10
        k 0 9
        k 9 0
        t 1 1
        k 1 1
        c 1 2
        k 1 2
        r 3
        k 3 4
        k 0 9
        e
        q
    - id: two-three-two-three
      stdin: |
        2 1
        k 2 2
        e
        d
        d
        s
        a
        w
        p
        q
    - id: jump-over-features
      stdin: |
        9 4
        k 8 4
        t 7 4
        r 5
        v 5 4 r
        c 4 4
        w t 2 4 1 1
        c 1 5
        t 1 6
        e
        w
        w
        w
        w
        d
        p
        q
    - id: land-on-a-coin
      stdin: |
        4 8
        k 4 7
        c 4 5
        c 4 2
        x 10
        e
        a
        a
        a
    - id: dismount-at-a-tree
      stdin: |
        5 2
        k 5 3
        t 5 5
        e
        d
        d
        a
        d
        p
        q
    - id: dismount-at-a-car
      stdin: |
        7 3
        k 6 3
        r 4
        v 4 3 l
        e
        w
        w
        w
        q
    - id: dismount-at-a-tunnel
      stdin: |
        2 2
        k 3 2
        w t 5 2 7 7
        e
        s
        s
        s
        s
        q
    - id: sequence-continues
      stdin: |
        1 0
        k 1 1
        k 1 2
        k 2 2
        e
        d
        w
        d
        a
        s
        d
        d
        q
    - id: rest-while-riding
      stdin: |
        6 1
        k 6 2
        r 2
        v 2 2 r
        d
        d
        R
        d
        R
        w
        p
        q
    - id: land-on-a-road
      stdin: |
        7 4
        k 6 4
        r 4
        e
        w
        w
        q
    - id: ride-into-headlights
      stdin: |
        7 4
        k 6 4
        r 4
        v 4 3 r
        t 1 4
        e
        w
        w
        w
        w
        q
    - id: jump-up-scrolls
      stdin: |
        6 7
        k 5 7
        t 8 1
        c 3 7
        r 1
        v 1 2 r
        s
        w
        w
        w
        w
        a
        q
    - id: jump-off-the-top
      stdin: |
        1 3
        k 1 4
        t 7 7
        s
        d
        w
        w
        q
    - id: jumps-leave-the-board-alone
      stdin: |
        7 1
        k 7 3
        k 6 3
        r 5
        t 3 6
        e
        d
        d
        w
        d
        w
        s
        q
    - id: features-on-a-kangaroo
      hidden: true
      stdin: |
        8 8
        k 2 3
        c 2 3
        t 2 3
        r 2
        v 2 3 l
        w t 2 3 5 5
        w t 6 6 7 1
        k 6 6
        r 4
        v 4 4 r
        k 4 4
        k 4 5
        e
        q
    - id: off-the-right-and-bottom
      hidden: true
      stdin: |
        8 7
        k 8 8
        k 7 8
        e
        d
        d
        w
        s
        s
        p
        q
    - id: land-on-each-edge
      hidden: true
      stdin: |
        7 8
        k 7 7
        e
        a
        s
        w
        d
        w
        a
        w
        a
        a
        a
        q
    - id: sequence-over-three-rides
      hidden: true
      stdin: |
        5 0
        k 5 1
        t 5 6
        k 4 3
        r 0
        v 0 5 r
        k 2 6
        e
        d
        d
        d
        w
        w
        d
        w
        w
        d
        s
        s
        q
    - id: onto-another-kangaroo
      hidden: true
      stdin: |
        3 1
        k 3 2
        k 3 4
        k 6 4
        e
        d
        d
        s
        d
        a
        a
        p
        q
    - id: run-over-while-riding
      hidden: true
      stdin: |
        6 5
        k 6 6
        r 4
        v 4 3 r
        t 8 2
        s
        d
        R
        w
    - id: scrolling-brings-back-coins-only
      hidden: true
      stdin: |
        9 2
        c 8 2
        c 9 3
        k 6 2
        k 8 7
        s
        d
        a
        w
        w
        w
        w
        w
        d
        s
        p
        q
    - id: riding-on-the-top-row
      hidden: true
      stdin: |
        0 3
        k 0 4
        t 5 5
        r 7
        v 7 1 r
        s
        d
        d
        w
        w
        p
        q
    - id: jump-at-a-moving-car
      hidden: true
      stdin: |
        6 4
        k 5 4
        r 3
        v 3 2 r
        k 5 5
        d
        w
        R
        w
        d
        R
        w
        q
    - id: jump-to-the-top-row-scrolls
      hidden: true
      stdin: |
        2 3
        k 2 4
        t 9 1
        c 8 6
        s
        d
        w
        q

- id: 04_02
  title: Opening a Daycare
  marks: 7.5
  tests:
    - id: babies-follow-round-corners
      stdin: |
        7 2
        b
        b
        b
        e
        w
        w
        d
        d
        s
        q
    - id: too-many-babies
      stdin: |
        2 2
        b
        b
        t 7 7
        b
        b
        b
        b
        e
        d
        d
        d
        d
        d
        q
    - id: no-baby-without-a-step
      stdin: |
        0 4
        b
        b
        t 0 6
        e
        R
        w
        d
        d
        p
        s
        q
    - id: baby-blocks-penny
      stdin: |
        4 4
        b
        b
        b
        e
        d
        a
        s
        a
        w
        p
        q
    - id: babies-cross-a-road
      stdin: |
        6 4
        b
        b
        r 5
        v 5 3 r
        c 4 4
        e
        w
        w
        w
        w
        w
        q
    - id: baby-is-run-over
      stdin: |
        6 4
        b
        r 5
        v 5 2 r
        d
        w
        w
        s
        q
    - id: babies-scroll
      stdin: |
        7 4
        b
        b
        t 2 2
        s
        w
        w
        w
        a
        w
        q
    - id: baby-scrolls-off
      stdin: |
        9 3
        b
        b
        b
        b
        t 9 6
        s
        w
        w
        w
        w
    - id: babies-through-a-tunnel
      stdin: |
        2 1
        b
        b
        w t 2 4 7 5
        e
        d
        d
        d
        d
        d
        d
        q
    - id: babies-in-the-pouch
      stdin: |
        5 1
        b
        b
        k 5 4
        t 5 9
        e
        d
        d
        d
        d
        d
        w
        w
        w
        q
    - id: last-baby-just-escapes
      hidden: true
      stdin: |
        7 5
        b
        b
        r 6
        v 6 1 r
        d
        w
        w
        w
        w
        p
        q
    - id: last-baby-is-run-over
      hidden: true
      stdin: |
        2 4
        b
        b
        b
        b
        r 3
        v 3 9 l
        d
        s
        s
        s
        s
        s
    - id: blocked-by-a-baby-while-scrolling
      hidden: true
      stdin: |
        3 3
        b
        r 8
        v 8 2 r
        t 1 6
        s
        s
        w
        R
        d
        w
        p
        q
    - id: short-line-survives-the-scroll
      hidden: true
      stdin: |
        9 6
        b
        b
        b
        c 8 6
        s
        w
        w
        w
        w
        w
        w
        p
        q
    - id: babies-on-the-top-row
      hidden: true
      stdin: |
        0 1
        b
        b
        c 9 2
        s
        d
        w
        w
        w
        p
        q
    - id: babies-and-tunnels-while-scrolling
      hidden: true
      stdin: |
        9 2
        b
        b
        b
        w t 7 2 4 6
        w t 9 3 1 9
        s
        d
        w
        w
        a
        w
        q
    - id: win-with-babies
      hidden: true
      stdin: |
        4 2
        b
        b
        x 10
        c 4 3
        c 3 4
        r 8
        v 8 8 l
        d
        d
        d
        w
    - id: penny-is-run-over-with-babies
      hidden: true
      stdin: |
        2 5
        b
        b
        b
        r 3
        v 3 8 l
        d
        s
        R
        R
    - id: dismount-and-walk-back
      hidden: true
      stdin: |
        6 3
        b
        b
        b
        k 6 5
        t 6 7
        r 2
        v 2 2 r
        d
        d
        d
        d
        a
        a
        s
        d
        q
    - id: run-over-before-a-scroll
      hidden: true
      stdin: |
        5 6
        b
        b
        b
        r 4
        v 4 9 l
        t 9 1
        s
        w
        w
        w
    - id: safe-in-the-pouch
      hidden: true
      stdin: |
        5 2
        b
        b
        r 4
        v 4 6 l
        k 2 2
        d
        w
        w
        w
        R
        R
        q
    - id: run-over-from-behind
      hidden: true
      stdin: |
        4 3
        b
        b
        r 5
        v 5 0 r
        d
        s
        d
        d
    - id: tunnel-saves-a-baby-from-the-scroll
      hidden: true
      stdin: |
        9 2
        b
        w t 7 2 4 6
        s
        w
        w
        w
        q
    - id: no-baby-without-a-scroll
      hidden: true
      stdin: |
        0 4
        b
        b
        t 9 4
        s
        w
        d
        q
