#define START 0
