/* Cells as a student. It hides what each field may hold, and which separator a line goes by.
 * Where a function takes a `header`, NULL stands for none. Without one a row may be in either
 * dialect, but a fault is in terms of the `known` one if that is not DIALECT_UNKNOWN. */
#ifndef SCHOLAR_READER_ROW_H
#define SCHOLAR_READER_ROW_H

#include "cells.h"
#include "values.h"

/* The highest score in the classic dialect. */
enum { MAX_CLASSIC_SCORE = 100 };

/* A map from fields to columns. Each dialect has one, and so does each header. */
typedef struct {
    Dialect dialect;
    Field fields[ROW_FIELDS];   /* in the dialect's own order */
    size_t columns[ROW_FIELDS]; /* where each of those is, counting from 0 */
    size_t width;               /* the columns up to the last named one */
    bool is_header;             /* only a header has the members below */
    Separator separator;
    size_t fewest_cells; /* of a row that has lost none */
    size_t most_cells;   /* of a row that has gained none */
} Layout;

/* The layout of `dialect`, or the classic one if that is unknown. The result is static. */
const Layout *layout_of(Dialect dialect);

/* As layout_of, but an unknown dialect is taken to be the one that six `cells` are closest to. */
const Layout *layout_for(Dialect known, const Cells *cells);

/* Whether a line of so many `cells`, empty ones too, has neither lost nor gained one. */
bool matches_width(const Layout *header, size_t cells);

/* Whether rows may ignore line breaks: there is no header, or it is just a dialect's six words. */
bool rows_may_wrap(const Layout *header);

/* Why a line or a cell was refused. It outlives the line. */
typedef struct {
    enum { FAULT_VALUE, FAULT_OPEN_QUOTE, FAULT_BAD_QUOTE, FAULT_WIDTH } kind;
    Place place;
    Field field;          /* whose value is bad or, for FAULT_WIDTH, has no cell; or FIELD_NONE */
    const char *expected; /* for FAULT_VALUE, in static words */
    Excerpt found;
    Separator separator; /* of the reading to blame; only row_parse sets the members from here on */
    size_t cells;        /* how many that reading found */
    Excerpt line;
} Fault;

/* A student as read. The name views `name`, so a Row must not be copied. */
typedef struct {
    Student student;
    Separator separator; /* of its line, or BY_NOTHING if it had no line to itself */
    size_t cells;        /* of its line */
    Fault near_west;     /* its field is set only if the province is not "west" but may mean that */
    char name[MAX_NAME + 1];
} Row;

/* Each of the next four returns false and sets `fault` if what it is given is not valid. */

/* Reads `line` as a row, by the header's separator or else by any. */
bool row_parse(Row *row, const Line *line, const Layout *header, Dialect known, Fault *fault);

/* Reads the picked `cells` as a row, whatever the line's other cells hold. */
bool row_read(Row *row, const Cells *cells, const Layout *header, Dialect known, Fault *fault);

/* Reads `cell`, in `line`, as the field at `index` in `layout`. */
bool row_read_field(Row *row, const Layout *layout, size_t index, const Line *line,
                    const Cell *cell, Fault *fault);

/* Reads a row whose words arrive one by one, with `index` from 0 to 5. Their lines need not outlive
 * the call. Pass the same `fault` for each word. */
bool row_feed(Row *row, size_t index, const Line *line, const Cell *word, const Layout *header,
              Dialect known, Fault *fault);

/* Whether `line` has as many cells as `header`, and a number for one of the scores. */
bool resembles_student(const Line *line, const Layout *header);

/* Sets `fault` to say that `found`, in `line`, is not the `expected` value. Returns false. */
bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected);

#endif
