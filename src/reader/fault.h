/* The words for a row that is refused or doubted. `header` is the one above it, or NULL. */
#ifndef SCHOLAR_READER_FAULT_H
#define SCHOLAR_READER_FAULT_H

#include "row.h"

/* The error for a line, or a cell, that has `fault`. */
Diagnostic fault_error(const Fault *fault, const Layout *header);

/* The error for a row that began at `start` and had no line to itself. The `cells` and the `line`
 * of `fault` must be those of the line where it began. */
Diagnostic wrapped_error(const Fault *fault, Place start);

/* The error for a valid row of the dialect `found`, where the other one is due. */
Diagnostic dialect_error(Place place, Dialect found);

/* Which doubts have been told. Each is told once for an input. */
typedef struct {
    bool of_quotes;
    bool of_width;
    bool of_west;
} Warned;

/* Tells `listener` of each new doubt about the valid `row`, which ends in `line`. */
void warn_of_row(Warned *warned, Listener listener, const Row *row, const Line *line,
                 const Layout *header);

#endif
