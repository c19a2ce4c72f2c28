/* Step 7: the state machine that groups sorted lines into cases. */
#ifndef SCHOLAR_READER_CASES_H
#define SCHOLAR_READER_CASES_H

#include "header.h"
#include "sorter.h"
#include "wrap.h"

#include <stdbool.h>
#include <stdint.h>

/* The case being read. All zero is one that has not begun. */
typedef struct {
    Count count;    /* its value is 0 if there is none to hold the rows to */
    bool saw_count; /* even one that is ignored */
    bool has_header;
    Header header;
    Dialect dialect;
    uint64_t rows;
} Case;

/* Start with `listener`, `ignore_count` and what `sorter` needs set, and everything else zero. */
typedef struct {
    Listener listener; /* for warnings */
    bool ignore_count;
    Case current;
    Count announced;   /* the number of cases; its value is 0 if the input gives none */
    uint64_t finished; /* cases */
    bool line_waits;   /* the sorter's current line has yet to be dealt with */
    bool warned_of_west;
    Diagnostic error;
    Sorter sorter;
    Wrap wrap;
} Cases;

/* What one step of the machine brought. */
typedef enum {
    STEP_NOTHING,
    STEP_STUDENT, /* it is in `sorter.row` */
    STEP_CASE_END,
    STEP_END,
    STEP_ERROR /* it is in `error` */
} Step;

/* Deals with one line, or one wrapped row. Not to be called after STEP_END or STEP_ERROR. */
Step cases_step(Cases *cases);

#endif
