/* A line as cells. It hides separators, trimming and quotes. */
#ifndef SCHOLAR_READER_CELLS_H
#define SCHOLAR_READER_CELLS_H

#include "lines.h"

/* The number of fields that make a student, in either dialect. */
enum { ROW_FIELDS = 6 };

/* What stands between cells. Blanks come in runs and know no quotes; the others follow RFC 4180. */
typedef enum { BY_BLANKS = ' ', BY_TABS = '\t', BY_SEMICOLONS = ';', BY_COMMAS = ',' } Separator;

/* What messages call `separator`, such as "commas". The string is static. */
const char *separator_name(Separator separator);

/* A quick test that is false only if `line` holds no `separator`. */
bool may_split(const Line *line, Separator separator);

/* How a cell was written. */
typedef enum {
    CELL_BARE,
    CELL_QUOTED,   /* its text is what stood between the quotes, with "" still doubled */
    CELL_MISQUOTED /* no closing quote ends it, so its text is the rest of the line */
} Quoting;

/* One trimmed piece of a line. It views the line's text. */
typedef struct {
    Text text;
    Quoting quoting;
} Cell;

/* Walks through a line's cells. The line must outlive it. */
typedef struct {
    const Line *line;
    Separator separator;
    size_t offset; /* past the line's length once the last cell is taken */
} Splitter;

/* A splitter at the start of `line`. */
Splitter splitter_of(const Line *line, Separator separator);

/* Takes the next cell, which may be empty. Returns false when there is none, and `cell` is then
 * empty and at the line's end. */
bool cell_next(Splitter *splitter, Cell *cell);

/* A whole line, split. */
typedef struct {
    Cell picked[ROW_FIELDS]; /* empty, and at the line's end, where the line is too short */
    Separator separator;
    size_t count;  /* of all the cells */
    size_t filled; /* the same, short of empty ones at the end */
    Cell last;     /* of those, if any. No other can be misquoted. */
} Split;

/* Splits `line` and picks the cells in six ascending `columns`, which count from 0, or the first
 * six if that is NULL. */
void split_line(Split *split, const Line *line, Separator separator, const size_t *columns);

/* What `line` holds once the quotes and empty cells that a spreadsheet pads it with are taken off.
 * It is empty for a line with nothing else. */
Text unpadded(const Line *line);

#endif
