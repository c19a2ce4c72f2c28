#include "fields.h"

#include <string.h>

const Separator SEPARATORS[SEPARATOR_COUNT] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};

/* The offset of the first byte in [start, end) that is no blank, or else `end`. */
static size_t skip_blanks(const Line *line, size_t start, size_t end)
{
    size_t width = 0;
    while (start < end && (width = blank_width(line, start)) > 0)
        start += width;
    return start;
}

/* The offset just past the last byte in [start, end) that is no blank, or else `start`. */
static size_t drop_blanks(const Line *line, size_t start, size_t end)
{
    while (end > start) {
        size_t last = end - 1;
        while (last > start && is_continuation(line->text.bytes[last]))
            last--;
        if (blank_width(line, last) != end - last)
            break;
        end = last;
    }
    return end;
}

/* Cells are filled in place: copying one just after writing it stalls the processor. */
static inline void set_cell(Cell *cell, const Line *line, size_t start, size_t end, Quoting quoting)
{
    start = skip_blanks(line, start, end);
    cell->text = (Text){line->text.bytes + start, drop_blanks(line, start, end) - start};
    cell->place = line_place(line, start);
    cell->quoting = quoting;
}

/* The offset of the first `byte` from `start` on, or else the line's length. */
static size_t find_byte(const Line *line, size_t start, char byte)
{
    const char *found = memchr(line->text.bytes + start, byte, line->text.length - start);
    return found ? (size_t)(found - line->text.bytes) : line->text.length;
}

static bool next_word(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    const size_t start = skip_blanks(line, splitter->offset, line->text.length);
    size_t end = start;
    while (end < line->text.length && blank_width(line, end) == 0)
        end++;
    set_cell(cell, line, start, end, CELL_BARE);
    splitter->offset = end;
    return end > start;
}

static void take_quoted(Splitter *splitter, size_t opening, Cell *cell)
{
    const Line *line = splitter->line;
    size_t closing = find_byte(line, opening + 1, '"');
    while (text_starts_with(text_after(line->text, closing), "\"\""))
        closing = find_byte(line, closing + 2, '"');
    size_t end = find_byte(line, closing, (char)splitter->separator);
    if (closing < line->text.length && skip_blanks(line, closing + 1, end) == end) {
        set_cell(cell, line, opening + 1, closing, CELL_QUOTED);
    } else {
        end = line->text.length;
        set_cell(cell, line, opening, end, CELL_MISQUOTED);
    }
    splitter->offset = end + 1;
}

static bool next_cell(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    if (splitter->offset > line->text.length)
        return false;
    const size_t end = find_byte(line, splitter->offset, (char)splitter->separator);
    set_cell(cell, line, splitter->offset, end, CELL_BARE);
    splitter->offset = end + 1;
    if (cell->text.length > 0 && cell->text.bytes[0] == '"')
        take_quoted(splitter, (size_t)(cell->text.bytes - line->text.bytes), cell);
    return true;
}

Cell whole_line(const Line *line)
{
    Cell cell;
    set_cell(&cell, line, 0, line->text.length, CELL_BARE);
    return cell;
}

Splitter splitter_of(const Line *line, Separator separator)
{
    return (Splitter){line, separator, 0};
}

bool splitter_next(Splitter *splitter, Cell *cell)
{
    return splitter->separator == BY_BLANKS ? next_word(splitter, cell) : next_cell(splitter, cell);
}

void split_columns(Split *split, const Line *line, Separator separator, const size_t *columns)
{
    Splitter splitter = splitter_of(line, separator);
    size_t picked = 0;
    split->count = 0;
    split->last = 0;
    split->misquoted = false;
    for (size_t column = 0;; column++) {
        Cell ignored;
        const bool wanted = picked < ROW_FIELDS && column == columns[picked];
        Cell *cell = wanted ? &split->picked[picked] : &ignored;
        if (!splitter_next(&splitter, cell))
            break;
        picked += wanted;
        if (cell->text.length > 0) {
            split->count = column + 1;
            split->last = (size_t)(cell->text.bytes - line->text.bytes);
            split->misquoted = cell->quoting == CELL_MISQUOTED;
        }
    }
    while (picked < ROW_FIELDS)
        set_cell(&split->picked[picked++], line, line->text.length, line->text.length, CELL_BARE);
}

void split_line(Split *split, const Line *line, Separator separator)
{
    static const size_t first_six[ROW_FIELDS] = {0, 1, 2, 3, 4, 5};
    split_columns(split, line, separator, first_six);
}

bool may_split(const Line *line, Separator separator)
{
    if (separator == BY_BLANKS && !line->is_printable_ascii)
        return true;
    return find_byte(line, 0, (char)separator) < line->text.length;
}

bool is_tab_row(const Line *line)
{
    if (!may_split(line, BY_TABS))
        return false;
    Split split;
    split_line(&split, line, BY_TABS);
    return split.count == ROW_FIELDS;
}
