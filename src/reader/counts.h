/* A count of students or of cases, and the errors for an input that does not live up to it. */
#ifndef SCHOLAR_READER_COUNTS_H
#define SCHOLAR_READER_COUNTS_H

#include "fields.h"
#include "scholar/diagnostic.h"

#include <stdbool.h>
#include <stdint.h>

/* A count as the input gives it. */
typedef struct {
    uint64_t value; /* may be past MAX_COUNT */
    Place place;
} Count;

/* Reads `cell` as a count. Returns false if it is none. */
bool count_read(Count *count, const Cell *cell);

/* Whether `found` is all that `count` promised. A count of 0 stands for none, and is never met. */
bool count_is_met(Count count, uint64_t found);

/* The error, placed at `count`, for only `found` of the `noun` (singular) that it counts. */
Diagnostic too_few_error(Count count, const char *noun, uint64_t found);

/* The error, placed at `extra`, for text after the last `noun` (singular) that `count` allows. */
Diagnostic too_many_error(Count count, const char *noun, const Cell *extra);

/* The error for a count past MAX_COUNT. */
Diagnostic huge_count_error(Count count);

/* The error for an input without a single student. */
Diagnostic no_students_error(Place place);

#endif
