/* Rows of maximums and minimums under a header. Max and Min may be people too, so this hides when
 * the numbers show that such a row is none. */
#ifndef SCHOLAR_READER_EXTREMES_H
#define SCHOLAR_READER_EXTREMES_H

#include "row.h"

/* The numbers of a row. */
typedef struct {
    double final_score;
    double class_score;
    int64_t papers;
} Numbers;

/* The search for a row of maximums. Its members are for extremes.c alone. */
typedef struct {
    Numbers suspect; /* those of the only row that may yet turn out to be one */
    Numbers others;  /* the highest of all the other rows */
    bool is_matched; /* those two are the same */
    Spot name;       /* the suspect's name, and where its row begins */
} Peak;

/* What the rows under one header have shown. Its members are for extremes.c alone. */
typedef struct {
    uint64_t rows;
    Peak highest;
    Peak lowest; /* it gets the numbers negated, which makes a minimum a maximum */
} Extremes;

/* Readies `extremes` for the first row under a header. */
void extremes_start(Extremes *extremes);

/* Takes `count` more `students`. The first begins at `place`, and each other one a line further on.
 * It stops at a student who shows that this row or an earlier one is a row of extremes. Returns how
 * many came before that student, or `count` if there is none. */
size_t extremes_take(Extremes *extremes, const Student *students, size_t count, Place place);

/* Whether extremes_take has found such a row. It has not if `extremes` is all zero. */
bool extremes_found(const Extremes *extremes);

/* The error for the row that was found. */
Diagnostic extremes_error(const Extremes *extremes);

#endif
