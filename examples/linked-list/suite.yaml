version: 1
name: linked-list
title: Linked lists
files: [list.c]
provided: [list.h]
starter: starter
model: model

functions:
  prototypes: |
    struct node *append(struct node *head, int value);
    struct node *reverse(struct node *head);
    int pop(struct node **head);
    struct node *remove_all(struct node *head, int value);
    void free_list(struct node *head);
  frees: [remove_all, free_list]

require: [no-memory-errors]

stages:
  - id: building
    marks: 3
    tests:
      - id: append-to-empty
        calls: append([], 1) => [1]
      - id: append
        calls: append([1, 2], 3) => [1, 2, 3]
      - id: reverse
        calls: |
          reverse([]) => []
          reverse([1, 2, 3]) => [3, 2, 1]

  - id: removing
    marks: 3
    tests:
      - id: pop
        calls: |
          struct node *list = [4, 5];
          pop(&list) => 4
          show(list) => [5]
      - id: remove
        calls: remove_all([1, 2, 3], 2) => [1, 3]
      - id: remove-at-both-ends
        hidden: true
        calls: remove_all([7, 7, 1, 7], 7) => [1]

  - id: leaks
    title: Everything that is taken out is freed
    marks: 2
    require: [no-leaks, no-memory-errors]
    tests:
      - id: remove-first
        calls: remove_all([1, 2], 1) => [2]
      - id: free-list
        calls: |
          struct node *list = append([], 1);
          list = append(list, 2);
          show(list) => [1, 2]
          free_list(list);
