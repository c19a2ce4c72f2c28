/* A line as cells. It hides separators, trimming and quotes. */
#ifndef SCHOLAR_READER_CELLS_H
#define SCHOLAR_READER_CELLS_H

#include "lines.h"

/* What stands between cells. Blanks come in runs. All but BY_BLANKS know RFC 4180's quotes. Each
 * value is a byte that a line must hold to be split so, short of tabs and wide blanks. */
typedef enum {
    BY_NOTHING,
    BY_BLANKS = ' ',
    BY_QUOTED_BLANKS = '"',
    BY_TABS = '\t',
    BY_SEMICOLONS = ';',
    BY_COMMAS = ',',
    BY_BARS = '|'
} Separator;

/* Whether `separator` is runs of blanks. */
static inline bool is_by_words(Separator separator)
{
    return separator == BY_BLANKS || separator == BY_QUOTED_BLANKS;
}

/* What messages call `separator`, such as "commas". The string is static. */
const char *separator_name(Separator separator);

/* A quick test that is false only if `line` holds no `separator`. */
bool may_split(const Line *line, Separator separator);

/* One trimmed piece of a line. It views the line's text. */
typedef struct {
    Text text;
    bool is_quoted; /* its text is what stood between the quotes, with "" still doubled */
} Cell;

/* A quote that never closes, or one with more behind it. Either cell takes the rest of its line. */
typedef enum { QUOTES_FINE, QUOTE_OPEN, QUOTE_MISPLACED } Quotes;

/* A line, split. It is large, though little of it is ever touched, so callers share one. */
typedef struct {
    const Line *line;
    Separator separator;
    size_t count;  /* of all the cells */
    size_t filled; /* the same, short of empty ones at the end */
    Quotes quotes; /* of the last cell */
    size_t bare; /* how many at the start are not quoted; this and `spans` are for cells.c alone */
    struct Span {
        uint16_t start;
        uint16_t length; /* with any quotes */
    } spans[MAX_LINE + 1];
} Cells;

/* Splits `line`, which must outlive the use of `cells`. */
void cells_split(Cells *cells, const Line *line, Separator separator);

/* The cell in `column`, counting from 0. Past the last, it is empty and at the line's end. */
Cell cell_at(const Cells *cells, size_t column);

/* Whether `line`, which begins inside a quoted cell, ends inside one. It overwrites `scratch`. */
bool keeps_quote_open(const Line *line, Separator separator, Cells *scratch);

/* The quote that opens the first cell with a line break and as many separators as a row has, or
 * NULL. Two stray quotes make such a cell of the rows between them. */
const char *find_swallowing_quote(const Cells *cells);

/* What `line` holds once the quotes and empty cells that a spreadsheet pads it with are taken off.
 * It is empty for a line with nothing else. It overwrites `scratch`. */
Text unpadded(const Line *line, Cells *scratch);

#endif
