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

/* One way of splitting a line, as an error tells of it. It outlives the line, but not the header.
 */
typedef struct {
    const Layout *header; /* the header's layout that the line went by, or NULL */
    Separator separator;
    size_t cells;   /* how many there are; the empty ones at the end count only under a header */
    bool fits;      /* their number is no reason to suspect a shift */
    bool overflows; /* it has a value past the header's last named column */
    bool is_sparse; /* it lacks so many of the header's fields that it may be no student */
    bool has_wide_comma;
    Excerpt line;
} Shape;

/* The shape of `cells`, which were picked from the columns of `header` if there is one. */
Shape shape_of(const Cells *cells, const Layout *header);

/* Why a line is no row. */
typedef struct {
    Fault fault;
    Shape shape; /* the splitting that came nearest to a row */
} Misfit;

/* Whether rows may ignore line breaks: there is no header, or it is just a dialect's six words. */
bool rows_may_wrap(const Layouts *header);

/* Whether a row that had no header may belong to `header`, and would be read in another order under
 * it. `of_row` is that row's separator. Blanks and tabs count as one here. `header` is not NULL. */
bool may_reorder_row(const Layouts *header, Separator of_row);

/* Reads `line` as a row, as its header says or, if there is none, by any separator. `known` is the
 * dialect of the case so far. If the line is no row, this returns false and sets `misfit`. */
bool row_from_line(Row *row, const Line *line, const Layouts *header, Dialect known,
                   Misfit *misfit);

#endif
