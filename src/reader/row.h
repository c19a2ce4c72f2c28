/* Cells as a student. It hides what each field may hold, and which separator a line goes by. */
#ifndef SCHOLAR_READER_ROW_H
#define SCHOLAR_READER_ROW_H

#include "cells.h"
#include "scholar/diagnostic.h"
#include "scholar/student.h"
#include "values.h"

/* The fields that make a student in either dialect, and the highest score in the classic one. */
enum { ROW_FIELDS = 6, MAX_CLASSIC_SCORE = 100 };

/* A map from fields to columns. Each dialect has one, and so does each header. */
typedef struct {
    Dialect dialect;
    Field fields[ROW_FIELDS];   /* in the dialect's own order */
    size_t columns[ROW_FIELDS]; /* where each of those is, counting from 0 */
    size_t width;               /* a header's columns, ignored ones too; 0 for a dialect's layout */
    size_t fewest_cells;        /* under a header, of a row that has lost none */
    size_t most_cells;          /* of the header's line, empty ones too */
    Separator separator;        /* under a header, that of every row */
} Layout;

/* The layout of `dialect`, or the classic one if that is unknown. The result is static. */
const Layout *layout_of(Dialect dialect);

/* As layout_of, but an unknown dialect is taken to be the one that six `cells` are closest to. */
const Layout *layout_for(Dialect known, const Cells *cells);

/* As much of some text as a message shows. It outlives the text. */
typedef struct {
    size_t length;
    char bytes[sizeof(Quoted)];
} Excerpt;

/* Copies the start of `text`. */
Excerpt excerpt_of(Text text);

/* Why a line or a cell was refused. It outlives the line. */
typedef struct {
    enum { FAULT_VALUE, FAULT_OPEN_QUOTE, FAULT_BAD_QUOTE, FAULT_WIDTH } kind;
    Place place;
    Field field;          /* whose value is bad or, for FAULT_WIDTH, has no cell; or FIELD_NONE */
    const char *expected; /* for FAULT_VALUE, in static words */
    Excerpt found;
    Separator separator; /* for a line, that of the reading to blame */
    size_t cells;        /* for a line, how many that reading found */
    Excerpt line;        /* for a line */
} Fault;

/* Whether a line of so many `cells`, empty ones too, has neither lost nor gained one. */
bool matches_width(const Layout *header, size_t cells);

/* A student as read. The name views its line or `name`, so a Row must not be copied. */
typedef struct {
    Student student;
    Fault near_west; /* its field is set only if the province is not "west" but may mean that */
    char name[MAX_NAME + 1];
} Row;

/* Reads `line` under `header` or, if that is NULL, as a row of either dialect by any separator, and
 * leaves it split in `cells`. Returns false if it is no row, and sets `fault`, in terms of the
 * `known` dialect if there is one. */
bool row_parse(Row *row, Cells *cells, const Line *line, const Layout *header, Dialect known,
               Fault *fault);

/* Whether rows may ignore line breaks under `header`: it is NULL, or just a dialect's six words. */
bool rows_may_wrap(const Layout *header);

/* Whether the six fields of `line` are valid under `header`, whatever its other cells hold. */
bool holds_student(const Line *line, const Layout *header, Cells *scratch);

/* Whether `line` has as many cells as `header`, and a number for one of the scores. */
bool resembles_student(const Line *line, const Layout *header, Cells *scratch);

/* As row_parse without a header, for a line that is split into six `cells`. */
bool row_read(Row *row, const Cells *cells, Dialect known, Fault *fault);

/* As row_read, for a row whose words arrive one by one, with `index` from 0 to 5, and whose lines
 * need not outlive the call. The word is in `column`. Pass the same `fault` for each. */
bool row_feed(Row *row, size_t index, const Cells *words, size_t column, const Layout *header,
              Dialect known, Fault *fault);

/* Reads the cell in `column` as the field at `index` in `layout`. Returns false and sets `fault` if
 * it holds no such value. */
bool row_read_field(Row *row, const Layout *layout, size_t index, const Cells *cells, size_t column,
                    Fault *fault);

/* Sets `fault` to say that `found`, in `line`, is not the `expected` value. Returns false. */
bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected);

/* Puts `fault` into words. `header` is the one that the line was read under, or NULL. */
Diagnostic fault_error(const Fault *fault, const Layout *header);

/* Puts the `fault` of a row whose words had no line to themselves into words. It began at `start`.
 */
Diagnostic wrapped_error(const Fault *fault, Place start);

/* The warning for a valid row with a number of `cells` that does not match `header`. */
Diagnostic width_warning(Place place, size_t cells, const Layout *header);

/* The warning for a quote that may have swallowed rows. */
Diagnostic quote_warning(Place place);

/* The warning for a province that may have been meant to be "west". */
Diagnostic province_warning(const Fault *province);

/* The error for a valid row of the dialect `found`, where the other one is due. */
Diagnostic dialect_error(Place place, Dialect found);

#endif
