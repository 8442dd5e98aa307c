# Each test has a true case and a false one, so that a constant result passes nothing.
- id: 04
  title: No more gaps
  marks: 10
  tests:
    - id: handout
      calls: |
        int exit_at_1_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_at_1_0,
            "1111111111" "E000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_at_1_0);
        int gap_at_1_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_1_0,
            "1111111111" "0000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_1_0);

    - id: top-side
      calls: |
        int exit_on_top[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_on_top,
            "11111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_on_top);
        int gap_at_0_1[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_1,
            "10111E1111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_1);
        int gap_at_0_4[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_4,
            "11110E1111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_4);
        int gap_at_0_8[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_8,
            "11111E1101" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_8);

    - id: bottom-side
      calls: |
        int exit_on_bottom[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_on_bottom,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "11111E1111");
        IsBorderComplete(exit_on_bottom);
        int gap_at_9_1[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_1,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "10111E1111");
        IsBorderComplete(gap_at_9_1);
        int gap_at_9_4[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_4,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "11110E1111");
        IsBorderComplete(gap_at_9_4);
        int gap_at_9_8[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_8,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "11111E1101");
        IsBorderComplete(gap_at_9_8);

    - id: left-side
      calls: |
        int exit_on_left[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_on_left,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "E000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_on_left);
        int gap_at_1_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_1_0,
            "1111111111" "0000000001" "1000000001" "1000000001" "1000000001"
            "E000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_1_0);
        int gap_at_4_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_4_0,
            "1111111111" "1000000001" "1000000001" "1000000001" "0000000001"
            "E000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_4_0);
        int gap_at_8_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_8_0,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "E000000001" "1000000001" "1000000001" "0000000001" "1111111111");
        IsBorderComplete(gap_at_8_0);

    - id: right-side
      calls: |
        int exit_on_right[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_on_right,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_on_right);
        int gap_at_1_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_1_9,
            "1111111111" "1000000000" "1000000001" "1000000001" "1000000001"
            "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_1_9);
        int gap_at_4_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_4_9,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000000"
            "100000000E" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_4_9);
        int gap_at_8_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_8_9,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "100000000E" "1000000001" "1000000001" "1000000000" "1111111111");
        IsBorderComplete(gap_at_8_9);

    - id: top-left-corner
      calls: |
        int exit_in_corner[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_in_corner,
            "E111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_in_corner);
        int gap_at_0_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_0,
            "0111111111" "1000000001" "1000000001" "1000000001" "100000000E"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_0);

    - id: top-right-corner
      calls: |
        int exit_in_corner[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_in_corner,
            "111111111E" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_in_corner);
        int gap_at_0_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_9,
            "1111111110" "1000000001" "1000000001" "1000000001" "100000000E"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_9);

    - id: bottom-left-corner
      calls: |
        int exit_in_corner[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_in_corner,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "E111111111");
        IsBorderComplete(exit_in_corner);
        int gap_at_9_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_0,
            "1111111111" "1000000001" "1000000001" "1000000001" "100000000E"
            "1000000001" "1000000001" "1000000001" "1000000001" "0111111111");
        IsBorderComplete(gap_at_9_0);

    - id: bottom-right-corner
      calls: |
        int exit_in_corner[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_in_corner,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "111111111E");
        IsBorderComplete(exit_in_corner);
        int gap_at_9_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_9,
            "1111111111" "1000000001" "1000000001" "1000000001" "100000000E"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111110");
        IsBorderComplete(gap_at_9_9);

    - id: any-number-of-exits
      calls: |
        int no_exit[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(no_exit,
            "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(no_exit);
        int four_exits[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(four_exits,
            "11E1111111" "1000000001" "1000000001" "100000000E" "1000000001"
            "1000000001" "1000000001" "E000000001" "1000000001" "111111E111");
        IsBorderComplete(four_exits);
        int gap_at_9_3[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_3,
            "11EE111111" "1000000001" "1000000001" "1000000001" "1000000001"
            "1000000001" "1000000001" "1000000001" "1000000001" "1110111111");
        IsBorderComplete(gap_at_9_3);

    - id: hidden-1
      hidden: true
      calls: |
        int gap_at_0_2[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_2,
            "1101111111" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_2);
        int gap_at_0_3[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_3,
            "1110111111" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_3);
        int gap_at_0_5[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_5,
            "1111101111" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_5);
        int complete[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(complete,
            "1111111111" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(complete);
        int gap_at_0_6[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_6,
            "1111110111" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_6);
        int gap_at_0_7[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_0_7,
            "1111111011" "E000000001" "1001001001" "1001000001" "1010001101"
            "1000000001" "1000000001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(gap_at_0_7);

    - id: hidden-2
      hidden: true
      calls: |
        int gap_at_9_2[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_2,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1101111111");
        IsBorderComplete(gap_at_9_2);
        int gap_at_9_3[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_3,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1110111111");
        IsBorderComplete(gap_at_9_3);
        int gap_at_9_5[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_5,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1111101111");
        IsBorderComplete(gap_at_9_5);
        int gap_at_9_6[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_6,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1111110111");
        IsBorderComplete(gap_at_9_6);
        int complete[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(complete,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1111111111");
        IsBorderComplete(complete);
        int gap_at_9_7[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_7,
            "1111111111" "100000000E" "1010100101" "1000000001" "1000100001"
            "1000001001" "1000001001" "1001000001" "1000000001" "1111111011");
        IsBorderComplete(gap_at_9_7);

    - id: hidden-3
      hidden: true
      calls: |
        int gap_at_2_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_2_0,
            "1111111111" "1000000001" "0000000101" "1000010001" "1000000001"
            "1000000001" "1000110001" "1001010001" "1000000001" "1E11111111");
        IsBorderComplete(gap_at_2_0);
        int gap_at_3_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_3_0,
            "1111111111" "1000000001" "1000000101" "0000010001" "1000000001"
            "1000000001" "1000110001" "1001010001" "1000000001" "1E11111111");
        IsBorderComplete(gap_at_3_0);
        int gap_at_5_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_5_0,
            "1111111111" "1000000001" "1000000101" "1000010001" "1000000001"
            "0000000001" "1000110001" "1001010001" "1000000001" "1E11111111");
        IsBorderComplete(gap_at_5_0);
        int complete[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(complete,
            "1111111111" "1000000001" "1000000101" "1000010001" "1000000001"
            "1000000001" "1000110001" "1001010001" "1000000001" "1E11111111");
        IsBorderComplete(complete);
        int gap_at_6_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_6_0,
            "1111111111" "1000000001" "1000000101" "1000010001" "1000000001"
            "1000000001" "0000110001" "1001010001" "1000000001" "1E11111111");
        IsBorderComplete(gap_at_6_0);
        int gap_at_7_0[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_7_0,
            "1111111111" "1000000001" "1000000101" "1000010001" "1000000001"
            "1000000001" "1000110001" "0001010001" "1000000001" "1E11111111");
        IsBorderComplete(gap_at_7_0);

    - id: hidden-4
      hidden: true
      calls: |
        int gap_at_2_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_2_9,
            "11111111E1" "1000000001" "1000000100" "1010010101" "1010000001"
            "1000000001" "1000000001" "1000100101" "1000000001" "1111111111");
        IsBorderComplete(gap_at_2_9);
        int gap_at_3_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_3_9,
            "11111111E1" "1000000001" "1000000101" "1010010100" "1010000001"
            "1000000001" "1000000001" "1000100101" "1000000001" "1111111111");
        IsBorderComplete(gap_at_3_9);
        int complete[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(complete,
            "11111111E1" "1000000001" "1000000101" "1010010101" "1010000001"
            "1000000001" "1000000001" "1000100101" "1000000001" "1111111111");
        IsBorderComplete(complete);
        int gap_at_5_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_5_9,
            "11111111E1" "1000000001" "1000000101" "1010010101" "1010000001"
            "1000000000" "1000000001" "1000100101" "1000000001" "1111111111");
        IsBorderComplete(gap_at_5_9);
        int gap_at_6_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_6_9,
            "11111111E1" "1000000001" "1000000101" "1010010101" "1010000001"
            "1000000001" "1000000000" "1000100101" "1000000001" "1111111111");
        IsBorderComplete(gap_at_6_9);
        int gap_at_7_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_7_9,
            "11111111E1" "1000000001" "1000000101" "1010010101" "1010000001"
            "1000000001" "1000000001" "1000100100" "1000000001" "1111111111");
        IsBorderComplete(gap_at_7_9);

    - id: hidden-5
      hidden: true
      calls: |
        int two_gaps[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(two_gaps,
            "1110111111" "1000000001" "1010000001" "1000000101" "1000001001"
            "1000000001" "1000000101" "1000010001" "1000000001" "1110111111");
        IsBorderComplete(two_gaps);
        int solid[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(solid,
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111"
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111");
        IsBorderComplete(solid);
        int all_open[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(all_open,
            "0000000000" "0000000000" "0000000000" "0000000000" "0000000000"
            "0000000000" "0000000000" "0000000000" "0000000000" "0000000000");
        IsBorderComplete(all_open);
        int exit_inside[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(exit_inside,
            "1111111111" "1E00000001" "1000000001" "1000100001" "1010100001"
            "1011000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(exit_inside);
        int gap_at_9_9[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(gap_at_9_9,
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111111"
            "1111111111" "1111111111" "1111111111" "1111111111" "1111111110");
        IsBorderComplete(gap_at_9_9);
        IsBorderComplete(solid);
        IsBorderComplete(two_gaps);

    - id: hidden-6
      hidden: true
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "E000000000" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(cave);
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "000000000E" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(cave);
        InitialiseCave(cave, "1111011111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111E11111");
        IsBorderComplete(cave);
        InitialiseCave(cave, "1111111111" "1000000001" "1000000001" "1000000001" "1000000001"
                             "E000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(cave);

    - id: hidden-7
      hidden: true
      compare: { ignore_blank_lines: true }
      calls: |
        int cave[CAVE_SIZE][CAVE_SIZE] = {0};
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "E000000001" "1000000001"
                             "1000000001" "1000000001" "100000000E" "1000000001" "111111E111");
        IsBorderComplete(cave);
        IsBorderComplete(cave);
        PrintCave(cave);
        InitialiseCave(cave, "11E1111111" "1000000001" "1000000001" "1000000001" "1000000000"
                             "1000000001" "1000000001" "1000000001" "1000000001" "1111111111");
        IsBorderComplete(cave);
