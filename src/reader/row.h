/* Cells as a student. It hides what each field may hold.
 *
 * Where a function takes a `header`, NULL stands for none. Where it takes `known`, that is the
 * dialect of the case so far, or DIALECT_UNKNOWN. Without a header a row of either dialect is
 * valid, but a bad row is blamed as one of the known dialect. */
#ifndef SCHOLAR_READER_ROW_H
#define SCHOLAR_READER_ROW_H

#include "cells.h"
#include "values.h"

/* The highest score in the classic dialect. It is no enum, as it is compared with doubles. */
#define MAX_CLASSIC_SCORE 100

/* Positions in a row, in either dialect. The telling field is a flag in the classic dialect and a
 * number in the other, so it tells them apart. */
enum { TELLING_INDEX = 3, LAST_INDEX = 5 };

/* Past this many cells, a column with no name is like any other that is ignored. */
enum { MAX_SPACERS = 256 };

/* A map from fields to columns. Each dialect has one, and so does each header. */
typedef struct {
    Dialect dialect;
    Field fields[ROW_FIELDS];   /* in the dialect's own order */
    size_t columns[ROW_FIELDS]; /* where each of those is, counting from 0 */
    size_t width;               /* how many columns there are up to the last named one */
    bool from_header;           /* only a header has the members below */
    Separator separator;
    size_t cells;        /* how many its line has, empty ones too */
    bool may_stop_short; /* a row may end after the last column that is used */
    size_t most_cells;   /* a row with more may have gained one */
    Quoted last_used;    /* the name of the last column that is used */
    bool is_unnamed[MAX_SPACERS];
} Layout;

/* How many columns `layout` has up to the last one that is used. */
size_t used_width(const Layout *layout);

/* Whether a separator closes the header of `layout`: it ends in |, as in a Markdown table, or in
 * just one separator of any kind. More of them are a spreadsheet's padding. */
static inline bool has_closing_separator(const Layout *layout)
{
    return layout->separator == BY_BARS ? layout->cells > layout->width
                                        : layout->cells == layout->width + 1;
}

/* The layout of `dialect`, or the classic one if that is unknown. The result is static. */
const Layout *layout_of(Dialect dialect);

/* The layout of the `known` dialect or, if that is unknown, of the one that six `cells` suit. */
const Layout *layout_for(Dialect known, const Cells *cells);

/* Some text of the input, kept with its place for a message. It outlives its line. */
typedef struct {
    Place place;
    Excerpt text;
} Spot;

/* The spot of `text`, which is in `line`. */
Spot spot_of(const Line *line, Text text);

/* What can be wrong with a cell. */
typedef enum {
    FAULT_VALUE,
    FAULT_OPEN_QUOTE,
    FAULT_BAD_QUOTE,
    FAULT_STRAY_QUOTE,
    FAULT_WIDTH /* no one cell is to blame: there are too few or too many */
} FaultKind;

/* Why a row was refused. Only a FAULT_VALUE has the last two members. */
typedef struct {
    FaultKind kind;
    Spot found;
    Field field;
    const char *expected; /* what the field may hold, as a static string */
} Fault;

/* What a Fault's `expected` points to if the name is a label, such as "Total". */
extern const char IN_PLACE_OF_LABEL[];

/* A student as read. The student's name points into the Row, so a Row must not be copied. */
typedef struct {
    Student student;
    char name[MAX_NAME + 1];

    const Layout *header; /* the header's layout that split its line, or NULL */
    Separator separator;  /* what split its line, or BY_NOTHING if it had no line to itself */

    /* Each of these has an empty text if the row has no such thing. */
    Spot near_west; /* a province that may_mean_west */
    Spot leader;    /* a flag under a header */
    Spot western;   /* the same */
} Row;

/* Which flags are written as 1 or 0, and not as words. */
typedef struct {
    bool leader;
    bool western;
} DigitFlags;

/* Which flags `row` has as digits. */
DigitFlags digit_flags(const Row *row);

/* Each row_ function fills in `row`. If it is given bad text, it returns false and sets `fault`. */

/* Reads the picked `cells` as a row, whatever the line's other cells hold. */
bool row_from_cells(Row *row, const Cells *cells, const Layout *header, Dialect known,
                    Fault *fault);

/* Reads `cell`, in `line`, as the field at `index` in `layout`. */
bool row_set_field(Row *row, const Layout *layout, size_t index, const Line *line, const Cell *cell,
                   Fault *fault);

/* How many of the picked `cells` are valid values under `header`, which is not NULL. */
size_t count_valid(const Cells *cells, const Layout *header);

/* A row whose words arrive one by one. Its members are for row.c alone. */
typedef struct {
    Row *row;
    size_t words;         /* how many have arrived */
    const Layout *layout; /* the one that they suit */
    Dialect known;
    bool has_switched; /* `layout` is not the one that the row started out in */
} Draft;

/* Starts a draft of `row`, which must outlive it. */
Draft draft_start(Row *row, const Layout *header, Dialect known);

/* Reads the next of the row's six words. If it is bad, this returns false and `fault` says why the
 * row is. Pass the same `fault` each time. `line` need not outlive the call. */
bool draft_add(Draft *draft, const Line *line, const Cell *word, Fault *fault);

#endif
