# Nearly every test prints the cave once, at the end, so that a stray blank line from PrintCave costs only Task 2.
- id: 09
  title: Make a move
  marks: 10
  tests:
    - id: walk-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E001000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 7, 3, "player");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: walk-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100000100E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 6, "player");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: walk-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000100001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 6, 7, "player");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: walk-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000010001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 2, "player");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: treasure-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 6, "player");
        AddItem(cave, 3, 6, "treasure");
        AddItem(cave, 5, 6, "treasure");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: treasure-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 3, "player");
        AddItem(cave, 4, 3, "treasure");
        AddItem(cave, 6, 3, "treasure");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: treasure-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 3, 6, "player");
        AddItem(cave, 3, 3, "treasure");
        AddItem(cave, 3, 5, "treasure");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: treasure-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 3, "player");
        AddItem(cave, 6, 4, "treasure");
        AddItem(cave, 6, 6, "treasure");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: fall-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 2, "player");
        AddItem(cave, 3, 2, "hole");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: fall-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 4, 7, "player");
        AddItem(cave, 6, 7, "hole");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: fall-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 7, 5, "player");
        AddItem(cave, 7, 3, "hole");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: fall-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 4, "player");
        AddItem(cave, 2, 6, "hole");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: escape-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111E11111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 4, "player");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: escape-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "11111E1111");
        AddItem(cave, 7, 5, "player");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: escape-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "E000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 2, "player");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: escape-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "100000000E"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 4, 7, "player");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: roll-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 8, 2, "player");
        AddItem(cave, 3, 3, "treasure");
        AddItem(cave, 4, 4, "boulder");
        AddItem(cave, 7, 2, "boulder");
        AddItem(cave, 7, 3, "boulder");
        AddItem(cave, 7, 4, "boulder");
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: roll-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 7, "player");
        AddItem(cave, 2, 5, "boulder");
        AddItem(cave, 2, 6, "boulder");
        AddItem(cave, 2, 7, "boulder");
        AddItem(cave, 5, 5, "boulder");
        AddItem(cave, 6, 6, "treasure");
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: roll-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 7, 8, "player");
        AddItem(cave, 5, 4, "boulder");
        AddItem(cave, 5, 7, "boulder");
        AddItem(cave, 6, 3, "treasure");
        AddItem(cave, 6, 7, "boulder");
        AddItem(cave, 7, 7, "boulder");
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: roll-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 1, "player");
        AddItem(cave, 2, 2, "boulder");
        AddItem(cave, 3, 2, "boulder");
        AddItem(cave, 3, 6, "treasure");
        AddItem(cave, 4, 2, "boulder");
        AddItem(cave, 4, 5, "boulder");
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: stuck-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E000010001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 5, "player");
        AddItem(cave, 4, 6, "treasure");
        AddItem(cave, 4, 7, "boulder");
        AddItem(cave, 5, 5, "boulder");
        AddItem(cave, 5, 6, "boulder");
        AddItem(cave, 5, 7, "boulder");
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: stuck-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100010000E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 4, "player");
        AddItem(cave, 4, 2, "boulder");
        AddItem(cave, 4, 3, "boulder");
        AddItem(cave, 4, 4, "boulder");
        AddItem(cave, 5, 2, "boulder");
        AddItem(cave, 5, 3, "treasure");
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: stuck-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000100001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 4, 6, "player");
        AddItem(cave, 2, 4, "boulder");
        AddItem(cave, 2, 5, "boulder");
        AddItem(cave, 3, 4, "treasure");
        AddItem(cave, 3, 5, "boulder");
        AddItem(cave, 4, 5, "boulder");
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: stuck-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 3, "player");
        AddItem(cave, 5, 4, "boulder");
        AddItem(cave, 6, 4, "boulder");
        AddItem(cave, 6, 5, "treasure");
        AddItem(cave, 7, 4, "boulder");
        AddItem(cave, 7, 5, "boulder");
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: fill-hole-up
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "E000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 7, 7, "player");
        AddItem(cave, 3, 7, "hole");
        AddItem(cave, 6, 7, "boulder");
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: fill-hole-down
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 2, "player");
        AddItem(cave, 3, 2, "boulder");
        AddItem(cave, 6, 2, "hole");
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: fill-hole-left
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        AddItem(cave, 2, 7, "player");
        AddItem(cave, 2, 3, "hole");
        AddItem(cave, 2, 6, "boulder");
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: fill-hole-right
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 7, 2, "player");
        AddItem(cave, 7, 3, "boulder");
        AddItem(cave, 7, 6, "hole");
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: print-between-moves
      compare: { ignore_blank_lines: true }
      hint: "PrintCave must leave the cave as it is: the exit only looks like empty space."
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "E000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 2, "player");
        AddItem(cave, 2, 2, "hole");
        AddItem(cave, 5, 2, "boulder");
        AddItem(cave, 6, 1, "treasure");
        PrintCave(cave);
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        PrintCave(cave);
        MakeMove(cave, 'a');

    - id: hidden-1
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000011" "1000000001" "1000000001"
                             "1000000001" "1000000001" "E000000001" "1000000001" "1111111111");
        AddItem(cave, 8, 8, "player");
        AddItem(cave, 1, 6, "hole");
        AddItem(cave, 3, 4, "hole");
        AddItem(cave, 3, 7, "hole");
        AddItem(cave, 4, 5, "hole");
        AddItem(cave, 5, 4, "boulder");
        AddItem(cave, 5, 5, "treasure");
        AddItem(cave, 5, 7, "hole");
        AddItem(cave, 7, 4, "boulder");
        AddItem(cave, 7, 5, "boulder");
        AddItem(cave, 7, 6, "boulder");
        AddItem(cave, 7, 7, "boulder");
        AddItem(cave, 7, 8, "boulder");
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: hidden-2
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "100000000E" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1100000001" "1000000001" "1111111111");
        AddItem(cave, 1, 1, "player");
        AddItem(cave, 2, 1, "boulder");
        AddItem(cave, 2, 2, "boulder");
        AddItem(cave, 2, 3, "boulder");
        AddItem(cave, 2, 4, "boulder");
        AddItem(cave, 2, 5, "boulder");
        AddItem(cave, 4, 2, "hole");
        AddItem(cave, 4, 4, "treasure");
        AddItem(cave, 4, 5, "boulder");
        AddItem(cave, 5, 4, "hole");
        AddItem(cave, 6, 2, "hole");
        AddItem(cave, 6, 5, "hole");
        AddItem(cave, 8, 3, "hole");
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: hidden-3
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1010000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111E11");
        AddItem(cave, 1, 8, "player");
        AddItem(cave, 1, 7, "boulder");
        AddItem(cave, 2, 3, "hole");
        AddItem(cave, 2, 5, "hole");
        AddItem(cave, 2, 7, "boulder");
        AddItem(cave, 3, 1, "hole");
        AddItem(cave, 3, 7, "boulder");
        AddItem(cave, 4, 4, "hole");
        AddItem(cave, 4, 5, "treasure");
        AddItem(cave, 4, 7, "boulder");
        AddItem(cave, 5, 3, "hole");
        AddItem(cave, 5, 5, "boulder");
        AddItem(cave, 5, 7, "boulder");
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: hidden-4
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000101" "1111111111");
        AddItem(cave, 8, 1, "player");
        AddItem(cave, 4, 2, "boulder");
        AddItem(cave, 4, 4, "boulder");
        AddItem(cave, 4, 6, "hole");
        AddItem(cave, 5, 2, "boulder");
        AddItem(cave, 5, 4, "treasure");
        AddItem(cave, 5, 5, "hole");
        AddItem(cave, 6, 2, "boulder");
        AddItem(cave, 6, 8, "hole");
        AddItem(cave, 7, 2, "boulder");
        AddItem(cave, 7, 4, "hole");
        AddItem(cave, 7, 6, "hole");
        AddItem(cave, 8, 2, "boulder");
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-5
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "100000000E" "1111111111");
        AddItem(cave, 3, 2, "player");
        AddItem(cave, 1, 1, "boulder");
        AddItem(cave, 2, 2, "treasure");
        AddItem(cave, 3, 1, "hole");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-6
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "E000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 7, "player");
        AddItem(cave, 6, 8, "hole");
        AddItem(cave, 7, 7, "treasure");
        AddItem(cave, 8, 8, "boulder");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: hidden-7
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111111E1" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 7, 3, "player");
        AddItem(cave, 7, 2, "treasure");
        AddItem(cave, 8, 1, "boulder");
        AddItem(cave, 8, 3, "hole");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: hidden-8
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1E11111111");
        AddItem(cave, 2, 6, "player");
        AddItem(cave, 1, 6, "hole");
        AddItem(cave, 1, 8, "boulder");
        AddItem(cave, 2, 7, "treasure");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: hidden-9
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111111E1" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 8, "player");
        AddItem(cave, 1, 8, "treasure");
        AddItem(cave, 2, 8, "hole");
        AddItem(cave, 4, 8, "boulder");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: hidden-10
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1E11111111");
        AddItem(cave, 4, 1, "player");
        AddItem(cave, 5, 1, "boulder");
        AddItem(cave, 7, 1, "hole");
        AddItem(cave, 8, 1, "treasure");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);

    - id: hidden-11
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "E000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 5, "player");
        AddItem(cave, 1, 1, "treasure");
        AddItem(cave, 1, 2, "hole");
        AddItem(cave, 1, 4, "boulder");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        PrintCave(cave);

    - id: hidden-12
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "100000000E" "1111111111");
        AddItem(cave, 8, 4, "player");
        AddItem(cave, 8, 5, "boulder");
        AddItem(cave, 8, 7, "hole");
        AddItem(cave, 8, 8, "treasure");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-13
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1E11111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 1, "player");
        AddItem(cave, 1, 1, "hole");
        AddItem(cave, 2, 1, "treasure");
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');

    - id: hidden-14
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "11111111E1");
        AddItem(cave, 6, 8, "player");
        AddItem(cave, 7, 8, "treasure");
        AddItem(cave, 8, 8, "hole");
        MakeMove(cave, 's');
        MakeMove(cave, 's');

    - id: hidden-15
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "E000000001" "1111111111");
        AddItem(cave, 8, 3, "player");
        AddItem(cave, 8, 1, "hole");
        AddItem(cave, 8, 2, "treasure");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');

    - id: hidden-16
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "100000000E" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 6, "player");
        AddItem(cave, 1, 7, "treasure");
        AddItem(cave, 1, 8, "hole");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');

    - id: hidden-17
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1110000011" "1100000001" "1000000001" "100000000E"
                             "1000110001" "1000000001" "1100000011" "1110000111" "1111111111");
        AddItem(cave, 4, 1, "player");
        AddItem(cave, 2, 2, "treasure");
        AddItem(cave, 2, 5, "boulder");
        AddItem(cave, 4, 3, "boulder");
        AddItem(cave, 4, 8, "hole");
        AddItem(cave, 6, 2, "hole");
        AddItem(cave, 6, 5, "boulder");
        AddItem(cave, 6, 8, "treasure");
        AddItem(cave, 8, 3, "treasure");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-18
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111E11111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 5, "player");
        AddItem(cave, 2, 1, "hole");
        AddItem(cave, 5, 4, "boulder");
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 'a');
        MakeMove(cave, 's');
        MakeMove(cave, 'a');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'w');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        MakeMove(cave, 'w');
        PrintCave(cave);

    - id: hidden-19
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "111111E111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 4, 1, "player");
        AddItem(cave, 4, 2, "boulder");
        AddItem(cave, 4, 5, "hole");
        AddItem(cave, 4, 8, "treasure");
        MakeMove(cave, 'd');
        AddItem(cave, 4, 2, "boulder");
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-20
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "100000000E" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 3, "player");
        AddItem(cave, 3, 5, "hole");
        MakeMove(cave, 'd');
        MakeMove(cave, 'd');
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "111111E111");
        AddItem(cave, 7, 6, "player");
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        InitialiseCave(cave, "1111E11111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 2, "player");
        MakeMove(cave, 's');
        MakeMove(cave, 'd');
        PrintCave(cave);

    - id: hidden-21
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "100000000E" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 6, "player");
        MakeMove(cave, 'd');
        RotateCave(cave);
        MakeMove(cave, 's');
        MakeMove(cave, 's');
        PrintCave(cave);
