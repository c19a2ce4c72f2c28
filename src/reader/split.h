/* A line as a row. It hides which separator a line goes by, and how many cells it must have.
 *
 * Where a function takes a `header`, NULL stands for none unless the contract rules that out. */
#ifndef SCHOLAR_READER_SPLIT_H
#define SCHOLAR_READER_SPLIT_H

#include "row.h"

/* The layouts that a header gives. Runs of tabs in it may only line its names up, or may be
 * spacers: columns with no name. Where it reads either way, it has a layout for each. */
typedef struct {
    Layout own;       /* takes such runs for blanks */
    Layout spaced;    /* takes them for spacers */
    bool has_spacers; /* if it has none, `spaced` is not in use */
} Layouts;

/* Whether a line of so many `cells`, empty ones too, has neither lost nor gained one. */
bool matches_width(const Layout *header, size_t cells);

/* Whether rows may ignore line breaks: there is no header, or it is just a dialect's six words. */
bool rows_may_wrap(const Layouts *header);

/* Reads `line` as a row, as its header says or, if there is none, by any separator. `known` is the
 * dialect of the case so far. If the line is no row, this returns false and sets `fault`. */
bool row_from_line(Row *row, const Line *line, const Layouts *header, Dialect known, Fault *fault);

#endif
