#ifndef LIST_H
#define LIST_H

struct node {
    int data;
    struct node *next;
};

// Adds a value at the end, and returns the list.
struct node *append(struct node *head, int value);

// Turns the list round without making new nodes, and returns its new head.
struct node *reverse(struct node *head);

// Takes the first node off a list that is not empty, frees it, and returns its value.
int pop(struct node **head);

// Takes out and frees every node that holds the value, and returns what is left.
struct node *remove_all(struct node *head, int value);

// Frees every node.
void free_list(struct node *head);

#endif
