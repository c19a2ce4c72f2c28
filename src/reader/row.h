/* Cells as a student. It hides what each field may hold, and which separator a line goes by.
 *
 * Where a function takes a `header`, NULL stands for none. Where it takes `known`, that is the
 * dialect of the case so far, or DIALECT_UNKNOWN. Without a header a row of either dialect is
 * valid, but a bad row is blamed as one of the known dialect. */
#ifndef SCHOLAR_READER_ROW_H
#define SCHOLAR_READER_ROW_H

#include "cells.h"
#include "values.h"

/* The highest score in the classic dialect. */
enum { MAX_CLASSIC_SCORE = 100 };

/* Past this many cells, a column with no name is like any other that is ignored. */
enum { MAX_SPACERS = 256 };

/* Runs of tabs in a header may line its names up, or may be spacers: empty columns with no name.
 * The header's layout takes them for blanks. This is what it is if they are spacers. */
typedef struct {
    size_t cells; /* how many the header's line has by tabs; 0 if the header has no such reading */
    Dialect dialect;
    size_t columns[ROW_FIELDS];
    bool is_spacer[MAX_SPACERS];
} Spaced;

/* A map from fields to columns. Each dialect has one, and so does each header. */
typedef struct {
    Dialect dialect;
    Field fields[ROW_FIELDS];   /* in the dialect's own order */
    size_t columns[ROW_FIELDS]; /* where each of those is, counting from 0 */
    size_t width;               /* how many columns there are up to the last named one */
    bool is_header;             /* only a header has the members below */
    Separator separator;
    size_t fewest_cells; /* a row with fewer cells has lost one */
    size_t most_cells;   /* a row with more has gained one */
    Spaced spaced;
} Layout;

/* The layout of `dialect`, or the classic one if that is unknown. The result is static. */
const Layout *layout_of(Dialect dialect);

/* The layout of the `known` dialect or, if that is unknown, of the one that six `cells` suit. */
const Layout *layout_for(Dialect known, const Cells *cells);

/* The layout of the rows that take the runs of tabs in `header` for spacers. */
Layout layout_with_spacers(const Layout *header);

/* Whether a line of so many `cells`, empty ones too, has neither lost nor gained one. */
bool matches_width(const Layout *header, size_t cells);

/* Whether rows may ignore line breaks: there is no header, or it is just a dialect's six words. */
bool rows_may_wrap(const Layout *header);

/* Why a line or a cell was refused. It outlives the line. */
typedef struct {
    enum { FAULT_VALUE, FAULT_OPEN_QUOTE, FAULT_BAD_QUOTE, FAULT_WIDTH } kind;
    Place place;
    Field field;          /* the field that has a bad value or no cell, or else FIELD_NONE */
    const char *expected; /* for FAULT_VALUE: what the field may hold, as a static string */
    Excerpt found;        /* the text at `place` */

    /* Only row_parse sets these. They tell of the way of splitting that came nearest to a row. */
    Separator separator;
    size_t cells; /* how many cells that gave */
    Excerpt line;
} Fault;

/* A student as read. The student's name points into the Row, so a Row must not be copied. */
typedef struct {
    Student student;
    Separator separator; /* what split its line, or BY_NOTHING if it had no line to itself */
    size_t cells;        /* how many cells its line has */
    Fault near_west;     /* a province that may_mean_west; its field is FIELD_NONE if none does */
    char name[MAX_NAME + 1];
} Row;

/* Each row_ function fills in `row`. If it is given bad text, it returns false and sets `fault`. */

/* Reads `line` as a row, as its header says or, if there is none, by any separator. */
bool row_parse(Row *row, const Line *line, const Layout *header, Dialect known, Fault *fault);

/* Reads the picked `cells` as a row, whatever the line's other cells hold. */
bool row_read(Row *row, const Cells *cells, const Layout *header, Dialect known, Fault *fault);

/* Reads `cell`, in `line`, as the field at `index` in `layout`. */
bool row_read_field(Row *row, const Layout *layout, size_t index, const Line *line,
                    const Cell *cell, Fault *fault);

/* Reads one word of a row whose words arrive one by one. Call it with each `index` from 0 to 5, and
 * with the same `row` and `fault` each time. `line` need not outlive the call. */
bool row_feed(Row *row, size_t index, const Line *line, const Cell *word, const Layout *header,
              Dialect known, Fault *fault);

/* Whether `line` has valid values where `header` has its fields, whatever its other cells hold. */
bool holds_student(const Line *line, const Layout *header);

/* Whether `line` has as many cells as `header`, and a number for one of the scores. */
bool resembles_student(const Line *line, const Layout *header);

/* Sets `fault` to say that `found`, in `line`, is not the `expected` value. Returns false. */
bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected);

#endif
