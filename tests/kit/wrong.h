/* A contestant's solution that makes one mistake on request. It shares no code with scholar.
 * Each mistake is named for the case in ../cases that must expose it. */
#ifndef TESTS_WRONG_H
#define TESTS_WRONG_H

#include <stdbool.h>

enum { MAX_ENTRIES = 2000, MAX_WORD = 256 };

/* One student. */
typedef struct {
    char name[MAX_WORD];
    double final_score;
    double class_score;
    int papers;
    bool leader;
    bool western;
    int amount;
    int awards; /* how many */
} Entry;

/* Whether `mistake` is the one to make. */
bool makes(const char *mistake);

/* Reads standard input into `entries`, and returns how many there are. */
int read_entries(Entry *entries, bool classic);

/* Sets the amount and the number of awards. */
void score_entry(Entry *entry);

/* Print the answer of each dialect. */
void print_classic(const Entry *entries, int count);
void print_province(const Entry *entries, int count);

#endif
