/* The report for scripts: a tab-separated line per student. */
#ifndef SCHOLAR_REPORT_LIST_H
#define SCHOLAR_REPORT_LIST_H

#include "output.h"
#include "scholar/rules.h"

#include <stddef.h>

/* The room for what follows a name: the amount, and every award's name. */
enum { MAX_TAIL = 16 + MAX_AWARDS * (MAX_AWARD_NAME + 1) };

/* What follows a name depends only on the set of awards, so each such tail is worded once. */
typedef struct {
    size_t lengths[1 << MAX_AWARDS]; /* 0 until the tail is worded */
    char tails[1 << MAX_AWARDS][MAX_TAIL];
} List;

/* Readies `list` for its first student. */
void list_init(List *list);

/* Writes the name, the amount, and the awards joined by commas or else "-". */
void list_student(List *list, Output *output, Text name, Winnings winnings);

#endif
