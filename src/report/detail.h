/* The two reports on each student: the list for scripts, and the explanation for people.
 * A failure to write shows in the stream's error flag. */
#ifndef SCHOLAR_REPORT_DETAIL_H
#define SCHOLAR_REPORT_DETAIL_H

#include "scholar/rules.h"

#include <stdio.h>

/* The room that the longest tail needs. */
enum { MAX_TAIL = 16 + MAX_AWARDS * (MAX_AWARD_NAME + 1) };

/* A tail is what follows a name in the list. It depends only on the set of awards, so each tail is
 * spelled once and kept here. Start a List with all its `lengths` zero. */
typedef struct {
    size_t lengths[1 << MAX_AWARDS];
    char tails[1 << MAX_AWARDS][MAX_TAIL];
} List;

/* Writes the name, the amount, and the awards joined by commas or else "-", between tabs. */
void list_student(List *list, FILE *stream, Text name, Winnings winnings);

/* Writes the name and amount, then a line for each row of the rule table, and flushes them:
 * somebody may be waiting at a terminal. */
void explain_student(FILE *stream, const Student *student, Winnings winnings);

#endif
