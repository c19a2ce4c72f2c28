#include "cells.h"

#include <string.h>

const char *separator_name(Separator separator)
{
    return separator == BY_TABS         ? "tabs"
           : separator == BY_SEMICOLONS ? "semicolons"
           : separator == BY_COMMAS     ? "commas"
                                        : "blanks";
}

/* The offset of the first `byte` from `start` on, or else the line's length. */
static size_t find_byte(const Line *line, size_t start, char byte)
{
    const char *found = memchr(line->text.bytes + start, byte, line->text.length - start);
    return found ? (size_t)(found - line->text.bytes) : line->text.length;
}

bool may_split(const Line *line, Separator separator)
{
    return separator == BY_BLANKS || find_byte(line, 0, (char)separator) < line->text.length;
}

/* The offset of the first byte in [start, end) that is no blank, or else `end`. */
static size_t skip_blanks(const Line *line, size_t start, size_t end)
{
    size_t width = 0;
    while (start < end && (width = blank_width(line, start)) > 0)
        start += width;
    return start;
}

/* The bytes in [start, end), without the blanks at either side. */
static Text trimmed(const Line *line, size_t start, size_t end)
{
    start = skip_blanks(line, start, end);
    while (end > start) {
        size_t last = end - 1;
        while (last > start && is_continuation(line->text.bytes[last]))
            last--;
        if (blank_width(line, last) != end - last)
            break;
        end = last;
    }
    return (Text){line->text.bytes + start, end - start};
}

static bool take_word(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    const size_t start = skip_blanks(line, splitter->offset, line->text.length);
    size_t end = start;
    while (end < line->text.length && blank_width(line, end) == 0)
        end++;
    *cell = (Cell){{line->text.bytes + start, end - start}, CELL_BARE};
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
        *cell = (Cell){trimmed(line, opening + 1, closing), CELL_QUOTED};
    } else {
        end = line->text.length;
        *cell = (Cell){trimmed(line, opening, end), CELL_MISQUOTED};
    }
    splitter->offset = end + 1;
}

Splitter splitter_of(const Line *line, Separator separator)
{
    return (Splitter){line, separator, 0};
}

bool cell_next(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    if (splitter->offset > line->text.length) {
        *cell = (Cell){text_after(line->text, line->text.length), CELL_BARE};
        return false;
    }
    if (splitter->separator == BY_BLANKS)
        return take_word(splitter, cell);
    const size_t end = find_byte(line, splitter->offset, (char)splitter->separator);
    *cell = (Cell){trimmed(line, splitter->offset, end), CELL_BARE};
    splitter->offset = end + 1;
    if (text_starts_with(cell->text, "\""))
        take_quoted(splitter, (size_t)(cell->text.bytes - line->text.bytes), cell);
    return true;
}

void split_line(Split *split, const Line *line, Separator separator, const size_t *columns)
{
    Splitter splitter = splitter_of(line, separator);
    size_t picked = 0;
    Cell cell;
    split->separator = separator;
    split->filled = 0;
    split->last = (Cell){line->text, CELL_BARE};
    for (split->count = 0; cell_next(&splitter, &cell); split->count++) {
        if (picked < ROW_FIELDS && (!columns || columns[picked] == split->count))
            split->picked[picked++] = cell;
        if (cell.text.length > 0) {
            split->filled = split->count + 1;
            split->last = cell;
        }
    }
    while (picked < ROW_FIELDS)
        split->picked[picked++] = cell;
}

Text unpadded(const Line *line)
{
    static const Separator paddings[] = {BY_TABS, BY_SEMICOLONS, BY_COMMAS};
    Text shortest = trimmed(line, 0, line->text.length);
    const bool is_quoted = text_starts_with(shortest, "\"");
    for (size_t i = 0; i < sizeof paddings / sizeof paddings[0]; i++) {
        if (!is_quoted && !may_split(line, paddings[i]))
            continue;
        Split split;
        split_line(&split, line, paddings[i], NULL);
        if (split.filled <= 1 && split.picked[0].text.length < shortest.length)
            shortest = split.picked[0].text;
    }
    return shortest;
}
