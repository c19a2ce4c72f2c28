/* Step 6: each line sorted once, by what it is on its own. Blank lines go no further. */
#ifndef SCHOLAR_READER_SORTER_H
#define SCHOLAR_READER_SORTER_H

#include "counts.h"
#include "header.h"
#include "lines.h"
#include "rows.h"

#include <stdbool.h>

/* What a line is. LINE_END stands in for a line at the end of input. */
typedef enum { LINE_BLANK, LINE_COUNT, LINE_HEADER, LINE_ROW, LINE_OTHER, LINE_END } LineKind;

/* The current line and where it came from. Start with everything zero but what `lines` needs. */
typedef struct {
    LineKind kind;
    Line line;
    Count count;         /* for LINE_COUNT */
    Row row;             /* for LINE_ROW */
    Separator separator; /* for LINE_ROW */
    Lines lines;
} Sorter;

/* Moves to the next line that is not blank. Rows follow `header`, or either dialect if it is NULL.
 * Returns false and sets `error` if there is neither a line nor a clean end of input. */
bool sorter_next(Sorter *sorter, const Header *header, Diagnostic *error);

#endif
