/* Step 3: a line split into the cells that hold its fields. */
#ifndef SCHOLAR_READER_FIELDS_H
#define SCHOLAR_READER_FIELDS_H

#include "lines.h"

#include <stdbool.h>
#include <stddef.h>

/* The number of fields that make a student, in either dialect. */
enum { ROW_FIELDS = 6 };

/* What stands between cells. Blanks come in runs and know no quotes; the others follow RFC 4180. */
typedef enum { BY_BLANKS = ' ', BY_TABS = '\t', BY_SEMICOLONS = ';', BY_COMMAS = ',' } Separator;

/* Every separator, in the order in which a row without a header is tried. */
enum { SEPARATOR_COUNT = 4 };
extern const Separator SEPARATORS[SEPARATOR_COUNT];

/* How a cell was written. */
typedef enum {
    CELL_BARE,
    CELL_QUOTED,   /* its text is what stood between the quotes, with "" still doubled */
    CELL_MISQUOTED /* no closing quote ends it, so its text is the rest of the line */
} Quoting;

/* One trimmed piece of a line. It views the line's text. */
typedef struct {
    Text text;
    Place place;
    Quoting quoting;
} Cell;

/* All of `line` as one cell. */
Cell whole_line(const Line *line);

/* Walks through a line's cells. The line must outlive it. */
typedef struct {
    const Line *line;
    Separator separator;
    size_t offset; /* past the line's length once the last cell is taken */
} Splitter;

/* A splitter at the start of `line`. */
Splitter splitter_of(const Line *line, Separator separator);

/* Takes the next cell, which may be empty. Returns false when there is none. */
bool splitter_next(Splitter *splitter, Cell *cell);

/* A whole line, split. */
typedef struct {
    Cell picked[ROW_FIELDS]; /* empty, and placed at the line's end, where the line is too short */
    size_t count;            /* of all the cells, short of empty ones at the end */
    size_t last;             /* the offset of the last cell counted */
    bool misquoted;          /* that cell is CELL_MISQUOTED, as no other can be */
} Split;

/* Splits `line` and picks the cells in the six ascending `columns`, which count from 0. */
void split_columns(Split *split, const Line *line, Separator separator, const size_t *columns);

/* Splits `line` and picks its first six cells. */
void split_line(Split *split, const Line *line, Separator separator);

/* A quick test that is false only if `line` holds no `separator`. */
bool may_split(const Line *line, Separator separator);

/* Whether tabs cut `line` into exactly six cells, which rules out every other way to read it. */
bool is_tab_row(const Line *line);

#endif
