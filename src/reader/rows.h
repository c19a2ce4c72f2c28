/* Step 5: six cells read as a student, by a map from columns to fields. */
#ifndef SCHOLAR_READER_ROWS_H
#define SCHOLAR_READER_ROWS_H

#include "fields.h"
#include "scholar/diagnostic.h"
#include "scholar/student.h"

#include <stdbool.h>
#include <stddef.h>

/* The highest score in the classic dialect. */
enum { MAX_CLASSIC_SCORE = 100 };

/* What each of six cells means. Each dialect has a layout, and so does each header. */
typedef struct {
    Dialect dialect;
    Field fields[ROW_FIELDS];
    bool digit_flags; /* 1 and 0 are flags; without a header they would blur the dialects */
} Layout;

/* A student and where it came from. The name views its cell's text or `unquoted_name`, so a Row
 * must not be copied. */
typedef struct {
    Student student;
    Place place;
    Cell province; /* empty in the classic dialect */
    char unquoted_name[MAX_NAME + 1];
} Row;

/* The dialect that the fourth of six cells shows: classic for a flag, province for a number. */
Dialect dialect_shown(const Cell *cells);

/* The layout of `dialect`, which is not unknown. The result is static. */
const Layout *layout_of(Dialect dialect);

/* The layout of the `known` dialect, or if that is unknown, of the one that six cells are closest
 * to. The result is static. */
const Layout *layout_for(const Cell *cells, Dialect known);

/* Reads six cells into `row`. Returns how many were valid before the first that was not, so
 * ROW_FIELDS means success. */
size_t row_read(Row *row, const Cell *cells, const Layout *layout);

/* Reads six cells that have no header into `row`. Returns whether they are a row of either dialect.
 */
bool row_read_either(Row *row, const Cell *cells);

/* Reads one cell into `row`. Returns NULL, or in static words what it should have held. */
const char *row_read_field(Row *row, Field field, const Cell *cell, const Layout *layout);

/* The error for a `cell` that is not the `expected` value of `field`. */
Diagnostic field_error(Field field, const Cell *cell, const char *expected);

/* The error for six cells that row_read refused with the same `layout`. */
Diagnostic row_error(const Cell *cells, const Layout *layout);

/* The error for a valid row in a case of the other dialect. */
Diagnostic dialect_error(const Row *row);

#endif
