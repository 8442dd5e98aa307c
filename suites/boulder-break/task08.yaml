# Most tests have no items, so that they do not depend on AddItem. The exit prints like empty space, so one test, and only
# one, asks IsExitUnique for it.
- id: 08
  title: Rotate the cave
  marks: 10
  tests:
    - id: once
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1110000011" "1100000011" "1000000001" "100000000E"
                             "1001000001" "1100000011" "1110000011" "1111100111" "1111111111");
        RotateCave(cave);
        PrintCave(cave);

    - id: twice
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1E11111111" "1010000001" "1010000001" "1000000001" "1000100001"
                             "1000000001" "1000000001" "1000000011" "1000000001" "1111111111");
        RotateCave(cave);
        RotateCave(cave);
        PrintCave(cave);

    - id: five-times
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1100000001" "1000000001" "1000000001" "1000010001"
                             "1000000001" "1001000001" "1000000001" "E000000001" "1111111111");
        RotateCave(cave);
        RotateCave(cave);
        RotateCave(cave);
        RotateCave(cave);
        RotateCave(cave);
        PrintCave(cave);

    - id: items
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "111E111111");
        AddItem(cave, 1, 1, "player");
        AddItem(cave, 2, 7, "boulder");
        AddItem(cave, 5, 4, "treasure");
        AddItem(cave, 8, 6, "hole");
        RotateCave(cave);
        PrintCave(cave);

    - id: exit-is-kept
      hint: "RotateCave must turn the exit too, and keep it an exit: it only looks like empty space."
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "111E111111" "1000000001" "1010000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        RotateCave(cave);
        IsExitUnique(cave);
        RotateCave(cave);
        IsExitUnique(cave);
        RotateCave(cave);
        IsExitUnique(cave);
        RotateCave(cave);
        IsExitUnique(cave);
        RotateCave(cave);
        PrintCave(cave);

    - id: hidden-1
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11111111E1" "1101100001" "1100101101" "1111110011" "1011011101"
                             "1001001011" "1110001111" "1111101011" "1000111011" "1111111111");
        RotateCave(cave);
        PrintCave(cave);

    - id: hidden-2
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1010011111" "1011010011" "1000001101" "1100100011"
                             "1110110101" "1001110001" "1000010101" "1111000101" "1E11111111");
        RotateCave(cave);
        PrintCave(cave);

    - id: hidden-3
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "E011011001" "1111111101" "1100000101" "1110010011"
                             "1011001111" "1110111001" "1011111001" "1110011101" "1111111111");
        RotateCave(cave);
        RotateCave(cave);
        RotateCave(cave);
        PrintCave(cave);

    - id: hidden-4
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1001000001"
                             "1000000001" "1010000001" "1000100101" "100000000E" "1111111111");
        AddItem(cave, 4, 4, "player");
        AddItem(cave, 1, 8, "boulder");
        AddItem(cave, 4, 5, "boulder");
        AddItem(cave, 5, 4, "treasure");
        AddItem(cave, 5, 5, "hole");
        AddItem(cave, 8, 1, "hole");
        AddItem(cave, 8, 8, "treasure");
        RotateCave(cave);
        PrintCave(cave);
