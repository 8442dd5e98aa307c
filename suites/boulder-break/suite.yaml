# Boulder Break: the C project of ENGGEN 131 (2022), University of Auckland, by Paul Denny.
version: 1
name: boulder-break
title: Boulder Break
files:
  - name: boulder_break.c
    aliases: [project2.c]
starter: starter
engine: boulder-break

functions:
  prototypes: |
    void InitialiseStory(char *paragraph);
    void PrintCave(int cave[CAVE_SIZE][CAVE_SIZE]);
    void InitialiseCave(int cave[CAVE_SIZE][CAVE_SIZE], char *layout);
    int IsBorderComplete(int cave[CAVE_SIZE][CAVE_SIZE]);
    int IsExitUnique(int cave[CAVE_SIZE][CAVE_SIZE]);
    int IsExitAccessible(int cave[CAVE_SIZE][CAVE_SIZE]);
    void AddItem(int cave[CAVE_SIZE][CAVE_SIZE], int row, int col, char *element);
    void RotateCave(int cave[CAVE_SIZE][CAVE_SIZE]);
    int MakeMove(int cave[CAVE_SIZE][CAVE_SIZE], char move);
  truthy: [IsBorderComplete, IsExitUnique, IsExitAccessible]
  define: { CAVE_SIZE: 10 }

limits: { cpu: 500ms, output: 64KB }

marking:
  slips: {}

# The starter code defines its functions above main, so it needs no prototypes.
style: { off: [prototype] }

stages:
  - task01.yaml
  - task02.yaml
  - task03.yaml
  - task04.yaml
  - task05.yaml
  - task06.yaml
  - task07.yaml
  - task08.yaml
  - task09.yaml
  - task10.yaml
