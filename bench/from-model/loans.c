// A lending desk. The first line is the most books that one reader may have, and each other line is a command.
//
// Stage 1: add TITLE COPIES, stock TITLE, list and quit.
// Stage 2: borrow READER TITLE and return READER TITLE.
// Stage 3: wait DAYS, fines for late books, owes READER and pay READER AMOUNT.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BOOKS 6
#define MAX_COPIES 20
#define MAX_ENTRIES 200
#define LOAN_DAYS 14
#define DAILY_FINE 2
#define MAX_FINE 30
#define BARRING_DEBT 10

struct book { char title[16]; int copies; int out; };
struct reader { char name[16]; int books; int debt; };
struct loan { struct reader *reader; struct book *book; int day; };

struct book books[MAX_BOOKS];
struct reader readers[MAX_ENTRIES];
struct loan loans[MAX_ENTRIES];
int book_count, reader_count, loan_count, limit, today;

void read_word(char *word) {
    if (scanf("%15s", word) != 1 || strlen(word) > 12) {
        // @unspecified: a word is missing, or has over 12 letters
        exit(1);
    }
}

int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1 || number < 1 || number > 1000) {
        // @unspecified: numbers are from 1 to 1000
        exit(1);
    }
    return number;
}

struct book *find_book(char *title) {
    for (int i = 0; i < book_count; i++) {
        if (strcmp(books[i].title, title) == 0) return &books[i];
    }
    return NULL;
}

struct book *read_book(void) {
    char title[16];
    read_word(title);
    struct book *book = find_book(title);
    if (book == NULL) {
        // @rule unknown: A title that has not been added is reported.
        printf("No book called %s.\n", title);
    }
    return book;
}

struct reader *read_reader(void) {
    char name[16];
    read_word(name);
    for (int i = 0; i < reader_count; i++) {
        if (strcmp(readers[i].name, name) == 0) return &readers[i];
    }
    strcpy(readers[reader_count].name, name);
    return &readers[reader_count++];
}

void add(void) {
    char title[16];
    read_word(title);
    int copies = read_number();
    struct book *book = find_book(title);
    if (copies + (book ? book->copies : 0) > MAX_COPIES) {
        // @rule copies: A book has at most 20 copies.
        printf("Too many copies.\n");
    } else if (book) {
        // @rule more: Adding a book again adds to its copies.
        book->copies += copies;
    } else if (book_count == MAX_BOOKS) {
        // @rule full: The shelves hold six titles.
        printf("The shelves are full.\n");
    } else {
        // @rule add: A new title goes on the shelves.
        strcpy(books[book_count].title, title);
        books[book_count++].copies = copies;
    }
}

void show(struct book *book) {
    printf("%s: %d of %d\n", book->title, book->copies - book->out, book->copies);
}

void list(void) {
    // @rule list: Books are listed in the order in which they were added.
    for (int i = 0; i < book_count; i++) show(&books[i]);
    printf("%d %s\n", book_count, book_count == 1 ? "title" : "titles");
}

int find_loan(struct reader *reader, struct book *book) {
    for (int i = 0; i < loan_count; i++) {
        if (loans[i].reader == reader && loans[i].book == book) return i;
    }
    return -1;
}

void borrow(void) {
    struct reader *reader = read_reader();
    struct book *book = read_book();
    if (book == NULL) return;
    if (reader->debt >= BARRING_DEBT) {
        // @rule barred: A reader who owes 10 or more cannot borrow.
        printf("%s must pay first.\n", reader->name);
    } else if (find_loan(reader, book) >= 0) {
        // @rule twice: Nobody has two copies of a book.
        printf("%s already has it.\n", reader->name);
    } else if (reader->books >= limit) {
        // @rule limit: A reader has no more books than the limit.
        printf("%s has too many books.\n", reader->name);
    } else if (book->out == book->copies) {
        // @rule none-left: A book whose copies are all out cannot be borrowed.
        printf("No copy is left.\n");
    } else {
        // @rule borrow: A loan is due in 14 days.
        loans[loan_count++] = (struct loan){reader, book, today};
        reader->books++;
        book->out++;
        printf("Due on day %d.\n", today + LOAN_DAYS);
    }
}

void give_back(void) {
    struct reader *reader = read_reader();
    struct book *book = read_book();
    if (book == NULL) return;
    int at = find_loan(reader, book);
    if (at < 0) {
        // @rule not-held: Only a book that the reader has can be returned.
        printf("%s does not have it.\n", reader->name);
        return;
    }
    int late = today - loans[at].day - LOAN_DAYS;
    if (late > 0) {
        // @rule fine: A late book costs 2 a day, up to 30.
        int fine = late * DAILY_FINE;
        if (fine > MAX_FINE) fine = MAX_FINE;
        reader->debt += fine;
        printf("Fined %d.\n", fine);
    }
    // @rule return: A returned copy can be borrowed again.
    loans[at] = loans[--loan_count];
    reader->books--;
    book->out--;
    printf("Thank you.\n");
}

void pay(void) {
    struct reader *reader = read_reader();
    int amount = read_number();
    if (amount > reader->debt) {
        // @rule change: Whatever is paid beyond the debt is given back.
        printf("Change: %d\n", amount - reader->debt);
        amount = reader->debt;
    }
    reader->debt -= amount;
}

int main(void) {
    limit = read_number();
    char command[16];
    for (read_word(command); strcmp(command, "quit") != 0; read_word(command)) {
        if (strcmp(command, "add") == 0) {
            add();
        } else if (strcmp(command, "stock") == 0) {
            struct book *book = read_book();
            if (book) show(book);
        } else if (strcmp(command, "list") == 0) {
            list();
        } else if (STAGE >= 2 && strcmp(command, "borrow") == 0) {
            borrow();
        } else if (STAGE >= 2 && strcmp(command, "return") == 0) {
            give_back();
        } else if (STAGE >= 3 && strcmp(command, "wait") == 0) {
            today += read_number();
        } else if (STAGE >= 3 && strcmp(command, "owes") == 0) {
            printf("Owes %d.\n", read_reader()->debt);
        } else if (STAGE >= 3 && strcmp(command, "pay") == 0) {
            pay();
        } else {
            // @unspecified: an unknown command
            return 1;
        }
    }
    printf("Goodbye.\n");
    return 0;
}
