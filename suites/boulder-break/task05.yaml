# Each test has a true case and a false one, so that a constant result passes nothing.
- id: 05
  title: The one and only
  marks: 10
  tests:
    - id: handout
      calls: |
        int eight_exits[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(eight_exits,
            "1111111111" "1000000001" "1000000001" "1000000001" "1EEEEEEEE1"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(eight_exits);
        int exit_at_4_4[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_4_4,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000E00001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_4_4);

    - id: no-exit
      calls: |
        int no_exit[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(no_exit,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(no_exit);
        int exit_at_2_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_2_9,
            "1111111111" "1000000001" "100000000E" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_2_9);
        int gap_but_no_exit[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_but_no_exit,
            "1111111111" "1000000001" "1000000000" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(gap_but_no_exit);

    - id: top-side
      calls: |
        int exit_at_0_3[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_0_3,
            "111E111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_0_3);
        int exits_at_0_3_and_0_7[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_3_and_0_7,
            "111E111E11" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exits_at_0_3_and_0_7);

    - id: bottom-side
      calls: |
        int exit_at_9_3[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_9_3,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111E111111");
        IsExitUnique(exit_at_9_3);
        int exits_at_9_3_and_9_7[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_9_3_and_9_7,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111E111E11");
        IsExitUnique(exits_at_9_3_and_9_7);

    - id: left-side
      calls: |
        int exit_at_3_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_3_0,
            "1111111111" "1000000001" "1000000001" "E000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_3_0);
        int exits_at_3_0_and_7_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_3_0_and_7_0,
            "1111111111" "1000000001" "1000000001" "E000000001" "1000000001"
            "1000000001" "1000000001" "E000000001" "1000000001" "1111111111");
        IsExitUnique(exits_at_3_0_and_7_0);

    - id: right-side
      calls: |
        int exit_at_3_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_3_9,
            "1111111111" "1000000001" "1000000001" "100000000E" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_3_9);
        int exits_at_3_9_and_7_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_3_9_and_7_9,
            "1111111111" "1000000001" "1000000001" "100000000E" "1000000001"
            "1000000001" "1000000001" "100000000E" "1000000001" "1111111111");
        IsExitUnique(exits_at_3_9_and_7_9);

    - id: corners
      calls: |
        int exit_at_0_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_0_0,
            "E111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_0_0);
        int exit_at_0_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_0_9,
            "111111111E" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_0_9);
        int exit_at_9_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_9_0,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "E111111111");
        IsExitUnique(exit_at_9_0);
        int exit_at_9_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_9_9,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111111111E");
        IsExitUnique(exit_at_9_9);
        int exits_at_0_0_and_9_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_0_and_9_9,
            "E111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111111111E");
        IsExitUnique(exits_at_0_0_and_9_9);
        int exits_at_0_9_and_9_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_9_and_9_0,
            "111111111E" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "E111111111");
        IsExitUnique(exits_at_0_9_and_9_0);

    - id: border-and-inside
      calls: |
        int exits_at_0_5_and_6_2[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_5_and_6_2,
            "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "10E0000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exits_at_0_5_and_6_2);
        int exit_at_6_2[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_6_2,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "10E0000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_6_2);
        int exits_at_0_5_and_6_2_and_9_1[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_5_and_6_2_and_9_1,
            "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "10E0000001" "1000000001" "1000000001" "1E11111111");
        IsExitUnique(exits_at_0_5_and_6_2_and_9_1);

    - id: hidden-1
      hidden: true
      calls: |
        int exit_at_1_1[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_1_1,
            "1111111111" "1E00000001" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exit_at_1_1);
        int exits_at_1_1_and_8_8[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_1_1_and_8_8,
            "1111111111" "1E00000001" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "10000000E1" "1111111111");
        IsExitUnique(exits_at_1_1_and_8_8);
        int exit_at_8_8[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_8_8,
            "1111111111" "1000000001" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "10000000E1" "1111111111");
        IsExitUnique(exit_at_8_8);
        int exits_at_1_8_and_8_1[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_1_8_and_8_1,
            "1111111111" "10000000E1" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "1E00000001" "1111111111");
        IsExitUnique(exits_at_1_8_and_8_1);

    - id: hidden-2
      hidden: true
      calls: |
        int exits_at_4_0_and_4_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_4_0_and_4_9,
            "1111111111" "1000000001" "1000110001" "1010100001" "E00101100E"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exits_at_4_0_and_4_9);
        int exits_at_0_6_and_9_6[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_0_6_and_9_6,
            "111111E111" "1000000001" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111111E111");
        IsExitUnique(exits_at_0_6_and_9_6);
        int exit_at_5_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_5_0,
            "1111011111" "1000000001" "1000110001" "1010100001" "1001011001"
            "E000000001" "1000000001" "1000000001" "1000000001" "1111111110");
        IsExitUnique(exit_at_5_0);
        int exits_at_3_9_and_4_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_3_9_and_4_0,
            "1111111111" "1000000001" "1000110001" "101010000E" "E001011001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(exits_at_3_9_and_4_0);

    - id: hidden-3
      hidden: true
      calls: |
        int solid[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(solid,
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111"
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111");
        IsExitUnique(solid);
        int exit_at_9_8[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_9_8,
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111"
            "1111111111" "1111111111" "1111111111" "1111111111" "11111111E1");
        IsExitUnique(exit_at_9_8);
        int all_exits[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(all_exits,
            "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE"
            "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE" "EEEEEEEEEE");
        IsExitUnique(all_exits);
        int exits_at_9_8_and_9_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exits_at_9_8_and_9_9,
            "1111111111" "1000000001" "1000110001" "1010100001" "1001011001"
            "1000000001" "1000000001" "1000000001" "1000000001" "11111111EE");
        IsExitUnique(exits_at_9_8_and_9_9);
        IsExitUnique(exit_at_9_8);

    - id: hidden-4
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "111E111111" "1000000001" "1000000001" "1000000001" "1000E00001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsExitUnique(cave);
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "100000000E" "1000000001" "1000000001" "1111111111");
        IsExitUnique(cave);
