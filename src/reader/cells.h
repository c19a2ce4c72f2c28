/* A line as cells. It hides separators, trimming and quotes. */
#ifndef SCHOLAR_READER_CELLS_H
#define SCHOLAR_READER_CELLS_H

#include "lines.h"

/* The number of fields that make a student, in either dialect. */
enum { ROW_FIELDS = 6 };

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

/* How a cell was written. */
typedef enum {
    CELL_BARE,
    CELL_QUOTED,   /* its text is what stood between the quotes, with "" still doubled */
    CELL_OPEN,     /* it has no closing quote, so its text is the rest of the line */
    CELL_MISQUOTED /* more follows its closing quote, and its text is the same */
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
    size_t offset; /* where the next cell, or the blanks before it, would begin */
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
    Cell last;     /* of those, if any. No other can be open or misquoted. */
} Split;

/* Splits `line` and picks the cells in six ascending `columns`, which count from 0, or the first
 * six if that is NULL. */
void split_line(Split *split, const Line *line, Separator separator, const size_t *columns);

/* What `line` holds once the quotes and empty cells that a spreadsheet pads it with are taken off.
 * It is empty for a line with nothing else. */
Text unpadded(const Line *line);

#endif
