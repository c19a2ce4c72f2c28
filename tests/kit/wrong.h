/* A contestant's solution that makes one mistake on request. It shares no code with scholar.
 * The table in `mistakes` lists each, with the first case in ../cases that it fails. */
#ifndef TESTS_WRONG_H
#define TESTS_WRONG_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_WORD = 256 };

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

/* Memory for `count` things of `size` bytes, all zero, or else the end of the program. */
void *allocate(int count, size_t size);

/* Reads standard input into a new array, and sets `count`. Input that is not a count and its rows
 * ends the program with a failure. */
Entry *read_entries(int *count, bool classic);

/* Sets the amount and the number of awards. */
void score_entry(Entry *entry);

/* Print the answer of each dialect. */
void print_classic(const Entry *entries, int count);
void print_province(const Entry *entries, int count);

#endif
