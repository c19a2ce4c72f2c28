/* A line as cells. It hides separators, trimming and quotes. A cell points into its line. */
#ifndef SCHOLAR_READER_CELLS_H
#define SCHOLAR_READER_CELLS_H

#include "lines.h"
#include "scholar/student.h"

/* What stands between cells. Blanks come in runs. All but BY_BLANKS know RFC 4180's quotes. */
typedef enum {
    BY_NOTHING,
    BY_BLANKS,
    BY_QUOTED_BLANKS,
    BY_TABS = '\t',
    BY_SEMICOLONS = ';',
    BY_COMMAS = ',',
    BY_BARS = '|'
} Separator;

/* Whether `separator` is runs of blanks. Any other is the one byte that is its value. */
static inline bool is_by_words(Separator separator)
{
    return separator == BY_BLANKS || separator == BY_QUOTED_BLANKS;
}

/* Whether it is worth splitting `line` by `separator`. It is not if the line lacks that byte or,
 * for BY_QUOTED_BLANKS, has no quote. This is much quicker than splitting. */
bool may_split(const Line *line, Separator separator);

/* Whether `line` holds the comma that a Chinese keyboard types, which separates nothing. */
bool holds_wide_comma(const Line *line);

/* How a cell is quoted. A cell of either of the last two kinds takes the rest of its line. */
typedef enum {
    QUOTES_NONE,
    QUOTES_CLOSED,
    QUOTE_OPEN,     /* the quote never closes */
    QUOTE_MISPLACED /* more text follows the closing quote */
} Quotes;

/* One piece of a line. With QUOTES_CLOSED, its text is what the quotes enclose, and a quote in that
 * text is still doubled. */
typedef struct {
    Text text; /* without blanks at either end */
    Quotes quotes;
} Cell;

/* Whether the quote of `cell` is open or misplaced. */
static inline bool has_bad_quote(const Cell *cell)
{
    return cell->quotes == QUOTE_OPEN || cell->quotes == QUOTE_MISPLACED;
}

/* A walk over the cells of a line, which must outlive it. */
typedef struct {
    const Line *line;
    Separator separator;
    size_t at; /* the offset of the next cell; start it at 0 */
} Splitter;

/* Takes the next cell. If there is none, it returns false and makes `cell` an empty one at the end
 * of the line. */
bool splitter_next(Splitter *splitter, Cell *cell);

/* A line, split, with as many of its cells at hand as a row has fields. */
typedef struct {
    const Line *line;
    Separator separator;
    size_t count;            /* how many cells the line has */
    size_t filled;           /* how many there are without the empty ones at the end */
    Cell last;               /* the last cell that is not empty */
    Cell picked[ROW_FIELDS]; /* a cell that the line lacks is empty, and at the line's end */
} Cells;

/* The index of `column` in `columns`, or ROW_FIELDS if it is not there. */
static inline size_t slot_of(size_t column, const size_t columns[ROW_FIELDS])
{
    size_t slot = 0;
    while (slot < ROW_FIELDS && columns[slot] != column)
        slot++;
    return slot;
}

/* Splits `line`, and picks the cells in `columns`, counting from 0. NULL picks the first ones. */
Cells cells_of(const Line *line, Separator separator, const size_t *columns);

/* As cells_of, but a quote that is open or misplaced is a character like any other. */
Cells cells_despite_quotes(const Line *line, Separator separator, const size_t *columns);

/* Whether `line` ends inside a quoted cell. Set `begins_in_quotes` if the line before it did. */
bool ends_in_quotes(const Line *line, Separator separator, bool begins_in_quotes);

/* What `line` holds, less the quotes and empty cells that a spreadsheet pads it with. */
Text unpadded(const Line *line);

/* As lines_next, but it skips lines that hold only padding and, `in_table`, rules like |---|---|.
 */
LinesResult next_filled_line(Lines *lines, Line *line, bool in_table, Diagnostic *error);

#endif
