# Each test also adds an item that must appear, so that doing nothing passes nothing.
- id: 07
  title: Treasure and danger
  marks: 10
  tests:
    - id: player
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 3, "player");
        PrintCave(cave);

    - id: hole
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 2, "hole");
        PrintCave(cave);

    - id: treasure
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 7, "treasure");
        PrintCave(cave);

    - id: boulder
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 7, 4, "boulder");
        PrintCave(cave);

    - id: beside-the-border
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 1, "boulder");
        AddItem(cave, 1, 8, "treasure");
        AddItem(cave, 8, 1, "hole");
        AddItem(cave, 8, 8, "player");
        AddItem(cave, 4, 8, "boulder");
        AddItem(cave, 8, 2, "hole");
        AddItem(cave, 1, 2, "treasure");
        PrintCave(cave);

    - id: on-a-wall
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 5, 5, "player");
        AddItem(cave, 0, 3, "boulder");
        AddItem(cave, 2, 6, "treasure");
        AddItem(cave, 9, 9, "hole");
        AddItem(cave, 3, 2, "player");
        PrintCave(cave);

    - id: on-an-item
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 1, "boulder");
        AddItem(cave, 3, 1, "treasure");
        AddItem(cave, 3, 2, "treasure");
        AddItem(cave, 3, 2, "hole");
        AddItem(cave, 3, 3, "hole");
        AddItem(cave, 3, 3, "player");
        AddItem(cave, 3, 4, "player");
        AddItem(cave, 3, 4, "boulder");
        PrintCave(cave);

    - id: second-player
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, 7, "player");
        AddItem(cave, 2, 2, "player");
        AddItem(cave, 8, 3, "player");
        AddItem(cave, 7, 7, "treasure");
        PrintCave(cave);

    - id: negative-row
      hint: Check the row and the column, at both ends, before using them as indexes.
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, -1, 3, "boulder");
        AddItem(cave, -2, 4, "player");
        AddItem(cave, 3, 3, "treasure");
        PrintCave(cave);

    - id: negative-column
      hint: Check the row and the column, at both ends, before using them as indexes.
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, -3, "boulder");
        AddItem(cave, 0, -1, "player");
        AddItem(cave, 6, 3, "treasure");
        PrintCave(cave);

    - id: row-too-large
      hint: Check the row and the column, at both ends, before using them as indexes.
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 10, 3, "boulder");
        AddItem(cave, 1000, 1000, "player");
        AddItem(cave, 3, 4, "hole");
        PrintCave(cave);

    - id: column-too-large
      hint: Check the row and the column, at both ends, before using them as indexes.
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
                             "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 12, "treasure");
        AddItem(cave, 9, 10, "player");
        AddItem(cave, 7, 3, "boulder");
        PrintCave(cave);

    - id: new-layout
      hint: InitialiseCave starts afresh, so the cave has no items and no player until they are added again.
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "100000000E"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 2, 2, "player");
        AddItem(cave, 3, 6, "boulder");
        AddItem(cave, 6, 3, "hole");
        AddItem(cave, 7, 7, "treasure");
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000010001" "1000000001" "1000000001" "1000000001" "11E1111111");
        AddItem(cave, 4, 7, "player");
        PrintCave(cave);

    - id: hidden-1
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, -1, 6, "player");
        AddItem(cave, -1, 6, "hole");
        AddItem(cave, -1, 6, "treasure");
        AddItem(cave, -1, 6, "boulder");
        AddItem(cave, 10, 8, "player");
        AddItem(cave, 10, 8, "hole");
        AddItem(cave, 10, 8, "treasure");
        AddItem(cave, 10, 8, "boulder");
        AddItem(cave, 5, 2, "player");
        PrintCave(cave);

    - id: hidden-2
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 0, -1, "player");
        AddItem(cave, 0, -1, "hole");
        AddItem(cave, 0, -1, "treasure");
        AddItem(cave, 0, -1, "boulder");
        AddItem(cave, 9, 10, "player");
        AddItem(cave, 9, 10, "hole");
        AddItem(cave, 9, 10, "treasure");
        AddItem(cave, 9, 10, "boulder");
        AddItem(cave, 2, 7, "player");
        PrintCave(cave);

    - id: hidden-3
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 6, -5, "player");
        AddItem(cave, 6, -5, "hole");
        AddItem(cave, 6, -5, "treasure");
        AddItem(cave, 6, -5, "boulder");
        AddItem(cave, 4, 14, "player");
        AddItem(cave, 4, 14, "hole");
        AddItem(cave, 4, 14, "treasure");
        AddItem(cave, 4, 14, "boulder");
        AddItem(cave, 8, 4, "player");
        PrintCave(cave);

    - id: hidden-4
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, -1, -1, "hole");
        AddItem(cave, 10, 10, "treasure");
        AddItem(cave, 1000, 4, "boulder");
        AddItem(cave, 4, 1000, "hole");
        AddItem(cave, -1000, 2, "treasure");
        AddItem(cave, 2, -1000, "boulder");
        AddItem(cave, -1, 25, "boulder");
        AddItem(cave, 11, -35, "treasure");
        AddItem(cave, 7, 1, "boulder");
        PrintCave(cave);

    - id: hidden-5
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 4, 1, "boulder");
        AddItem(cave, 4, 1, "player");
        AddItem(cave, 4, 1, "hole");
        AddItem(cave, 4, 1, "treasure");
        AddItem(cave, 4, 3, "treasure");
        AddItem(cave, 4, 3, "player");
        AddItem(cave, 4, 3, "hole");
        AddItem(cave, 4, 3, "boulder");
        AddItem(cave, 4, 5, "hole");
        AddItem(cave, 4, 5, "player");
        AddItem(cave, 4, 5, "treasure");
        AddItem(cave, 4, 5, "boulder");
        AddItem(cave, 4, 7, "player");
        AddItem(cave, 4, 7, "hole");
        AddItem(cave, 4, 7, "treasure");
        AddItem(cave, 4, 7, "boulder");
        PrintCave(cave);

    - id: hidden-6
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 3, 3, "player");
        AddItem(cave, 3, 3, "hole");
        AddItem(cave, 3, 3, "treasure");
        AddItem(cave, 3, 3, "boulder");
        AddItem(cave, 5, 0, "player");
        AddItem(cave, 5, 0, "hole");
        AddItem(cave, 5, 0, "treasure");
        AddItem(cave, 5, 0, "boulder");
        AddItem(cave, 1, 1, "player");
        AddItem(cave, 8, 8, "player");
        AddItem(cave, 1, 2, "player");
        PrintCave(cave);

    - id: hidden-7
      hidden: true
      calls: |
        int earlier[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(earlier,
            "1111111111" "1000000001" "1000001001" "1000000001" "100000000E"
            "1000010001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(earlier, 4, 4, "player");
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 8, 8, "player");
        AddItem(cave, 1, 1, "player");
        PrintCave(cave);

    - id: hidden-8
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 8, "player");
        AddItem(cave, 8, 1, "player");
        AddItem(cave, 5, 1, "boulder");
        AddItem(cave, 5, 2, "boulder");
        AddItem(cave, 6, 1, "hole");
        AddItem(cave, 6, 2, "hole");
        AddItem(cave, 7, 1, "treasure");
        AddItem(cave, 7, 2, "treasure");
        PrintCave(cave);

    - id: hidden-9
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1001000001" "1000000001"
                             "1000000001" "1000000101" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 8, 1, "player");
        AddItem(cave, 1, 8, "player");
        AddItem(cave, 8, 2, "player");
        PrintCave(cave);

    - id: hidden-10
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        AddItem(cave, 1, 3, "boulder");
        AddItem(cave, 2, 2, "treasure");
        AddItem(cave, 3, 6, "hole");
        AddItem(cave, 5, 5, "player");
        AddItem(cave, 7, 2, "hole");
        AddItem(cave, 8, 4, "treasure");
        AddItem(cave, 8, 7, "boulder");
        AddItem(cave, 4, 1, "player");
        AddItem(cave, 6, 8, "player");
        PrintCave(cave);
