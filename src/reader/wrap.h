/* Rows that ignore line breaks, as scanf does: several on a line, or one over several lines. */
#ifndef SCHOLAR_READER_WRAP_H
#define SCHOLAR_READER_WRAP_H

#include "sorter.h"

#include <stdbool.h>

/* The words of the sorter's current line that no row has taken yet. All zero means none. */
typedef struct {
    bool has_word;
    Cell word;     /* the first of them */
    Splitter rest; /* the others */
    /* A line with a field too few or too many only looks wrapped, and the trouble shows later.
     * `suspicion` is the error that such a line would get on its own. */
    bool has_suspicion;
    Diagnostic suspicion;
    bool at_line_start;
    char kept[ROW_FIELDS][MAX_LINE]; /* a row's words outlive their lines here */
} Wrap;

/* Starts at the first word of `line`, which is no row for the reason in `suspicion`. */
void wrap_from_start(Wrap *wrap, const Line *line, const Diagnostic *suspicion);

/* Starts at the second word of `line`, after the count that is its first. */
void wrap_after_count(Wrap *wrap, const Line *line);

/* Reads the next six words into `sorter->row`, moving the sorter on as needed. Returns false and
 * sets `error` if they are no row. `dialect` is that of the case, and may be unknown. */
bool wrap_next_row(Wrap *wrap, Sorter *sorter, Dialect dialect, Diagnostic *error);

#endif
