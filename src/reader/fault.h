/* The words for a row that is refused or doubted. */
#ifndef SCHOLAR_READER_FAULT_H
#define SCHOLAR_READER_FAULT_H

#include "split.h"

/* The error for a line, or a cell, that has `fault`. */
Diagnostic fault_error(const Fault *fault);

/* The error for a row that began at `start` and had no line to itself. The caller must first set
 * the `header` of `fault`, and its `cells` and `line` from the line where the row began. */
Diagnostic wrapped_error(const Fault *fault, Place start);

/* The error for a valid row of the dialect `found`, where the other one is due. */
Diagnostic dialect_error(Place place, Dialect found);

/* Which warnings about rows have been given. Each is given once for an input. */
typedef struct {
    bool of_width;
    bool of_west;
} Warned;

/* Gives `listener` each new warning that the valid `row` earns. `line` is where the row ends. */
void warn_of_row(Warned *warned, Listener listener, const Row *row, const Line *line);

#endif
