#include <stdlib.h>

#include "list.h"

struct node *append(struct node *head, int value) {
    struct node *node = malloc(sizeof *node);
    node->data = value;
    if (head == NULL) return node;
    struct node *last = head;
    while (last->next != NULL) last = last->next;
    last->next = node;
    return head;
}

struct node *reverse(struct node *head) {
    struct node *reversed = NULL;
    while (head != NULL) {
        struct node *rest = head->next;
        head->next = reversed;
        reversed = head;
        head = rest;
    }
    return reversed;
}

int pop(struct node **head) {
    struct node *first = *head;
    int value = first->data;
    *head = first->next;
    free(first);
    return value;
}

struct node *remove_all(struct node *head, int value) {
    struct node **link = &head;
    while (*link != NULL) {
        if ((*link)->data == value) pop(link);
        else link = &(*link)->next;
    }
    return head;
}

void free_list(struct node *head) {
    while (head != NULL) pop(&head);
}
