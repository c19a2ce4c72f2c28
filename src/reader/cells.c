#include "cells.h"

#include <string.h>

const char *separator_name(Separator separator)
{
    return separator == BY_TABS         ? "tabs"
           : separator == BY_SEMICOLONS ? "semicolons"
           : separator == BY_COMMAS     ? "commas"
           : separator == BY_BARS       ? "bars"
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

/* The offset of the first separator from `start` on, or else the line's length. */
static size_t find_separator(const Splitter *splitter, size_t start)
{
    const Line *line = splitter->line;
    if (!is_by_words(splitter->separator))
        return find_byte(line, start, (char)splitter->separator);
    while (start < line->text.length && blank_width(line, start) == 0)
        start++;
    return start;
}

/* Returns the offset at which the cell ends. */
static size_t take_quoted(const Splitter *splitter, size_t opening, Cell *cell)
{
    const Line *line = splitter->line;
    size_t closing = find_byte(line, opening + 1, '"');
    while (text_starts_with(text_after(line->text, closing), "\"\""))
        closing = find_byte(line, closing + 2, '"');
    const size_t end = find_separator(splitter, closing);
    const bool is_open = closing == line->text.length;
    if (!is_open && skip_blanks(line, closing + 1, end) == end) {
        *cell = (Cell){trimmed(line, opening + 1, closing), CELL_QUOTED};
        return end;
    }
    *cell = (Cell){trimmed(line, opening, line->text.length), is_open ? CELL_OPEN : CELL_MISQUOTED};
    return line->text.length;
}

Splitter splitter_of(const Line *line, Separator separator)
{
    return (Splitter){line, separator, 0};
}

bool cell_next(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    const size_t length = line->text.length;
    const bool by_words = is_by_words(splitter->separator);
    const size_t start = by_words ? skip_blanks(line, splitter->offset, length) : splitter->offset;
    if (start + by_words > length) {
        *cell = (Cell){text_after(line->text, length), CELL_BARE};
        return false;
    }
    size_t end = find_separator(splitter, start);
    *cell = (Cell){trimmed(line, start, end), CELL_BARE};
    if (splitter->separator != BY_BLANKS && text_starts_with(cell->text, "\""))
        end = take_quoted(splitter, (size_t)(cell->text.bytes - line->text.bytes), cell);
    splitter->offset = end + !by_words;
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
