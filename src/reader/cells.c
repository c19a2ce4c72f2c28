#include "cells.h"

#include <string.h>

bool may_split(const Line *line, Separator separator)
{
    const int needed = separator == BY_QUOTED_BLANKS ? '"' : (int)separator;
    return separator == BY_BLANKS || memchr(line->text.bytes, needed, line->text.length);
}

/* The bytes of `line` in [start, end), without the blanks at either side. */
static Text trimmed(const Line *line, size_t start, size_t end)
{
    while (start < end && blank_width(line, start) > 0)
        start += blank_width(line, start);
    for (size_t last = end; last > start && end - last < MAX_CHARACTER;) {
        last--;
        if (blank_width(line, last) == end - last)
            end = last;
    }
    return (Text){line->text.bytes + start, end - start};
}

/* Each of the next three returns the offset at which it stops. */

static size_t skip_blanks(const Line *line, Separator separator, size_t at)
{
    while (blank_width(line, at) > 0 && line->text.bytes[at] != (char)separator)
        at += blank_width(line, at);
    return at;
}

static size_t find_separator(const Line *line, Separator separator, size_t at)
{
    while (at < line->text.length &&
           (is_by_words(separator) ? blank_width(line, at) == 0
                                   : line->text.bytes[at] != (char)separator))
        at++;
    return at;
}

static size_t find_closing_quote(Text text, size_t at)
{
    while (at < text.length &&
           (text.bytes[at] != '"' || text_starts_with(text_after(text, at), "\"\"")))
        at += text.bytes[at] == '"' ? 2 : 1;
    return at;
}

/* Reads the quoted cell whose text begins at `inside`, and returns the offset at which it ends. */
static size_t read_quoted(const Line *line, Separator separator, size_t inside, Cell *cell)
{
    const size_t quote = find_closing_quote(line->text, inside);
    const size_t end = find_separator(line, separator, quote);
    cell->quotes = quote == end                           ? QUOTE_OPEN
                   : trimmed(line, quote, end).length > 1 ? QUOTE_MISPLACED
                                                          : QUOTES_CLOSED;
    if (cell->quotes != QUOTES_CLOSED)
        return line->text.length;
    cell->text = trimmed(line, inside, quote);
    return end;
}

bool splitter_next(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    const Separator separator = splitter->separator;
    const bool is_done = splitter->at > line->text.length;
    const size_t start = is_done ? line->text.length : skip_blanks(line, separator, splitter->at);
    *cell = (Cell){text_after(line->text, start), QUOTES_NONE};
    if (is_done || (is_by_words(separator) && cell->text.length == 0))
        return false;
    size_t end = 0;
    if (separator != BY_BLANKS && text_starts_with(cell->text, "\"")) {
        end = read_quoted(line, separator, start + 1, cell);
    } else {
        end = find_separator(line, separator, start);
        cell->text.length = is_by_words(separator) ? end - start : trimmed(line, start, end).length;
    }
    splitter->at = is_by_words(separator) ? end : end + 1;
    return true;
}

Cells cells_of(const Line *line, Separator separator, const size_t *columns)
{
    const Cell none = {text_after(line->text, line->text.length), QUOTES_NONE};
    Cells cells = {line, separator, 0, 0, none, {none, none, none, none, none, none}};
    Splitter splitter = {line, separator, 0};
    for (Cell cell; splitter_next(&splitter, &cell); cells.count++) {
        const size_t slot = columns ? slot_of(cells.count, columns) : cells.count;
        if (slot < ROW_FIELDS)
            cells.picked[slot] = cell;
        if (cell.text.length > 0) {
            cells.filled = cells.count + 1;
            cells.last = cell;
        }
    }
    return cells;
}

bool ends_in_quotes(const Line *line, Separator separator, bool begins_in_quotes)
{
    Cell cell = {.quotes = QUOTES_NONE};
    Splitter splitter = {line, separator, 0};
    if (begins_in_quotes)
        splitter.at = read_quoted(line, separator, 0, &cell);
    while (cell.quotes != QUOTE_OPEN && splitter_next(&splitter, &cell))
        continue;
    return cell.quotes == QUOTE_OPEN;
}

const char *find_swallowing_quote(const Line *line, Separator separator)
{
    Splitter splitter = {line, separator, 0};
    size_t start = 0;
    for (Cell cell; splitter_next(&splitter, &cell); start = splitter.at) {
        const size_t quote = skip_blanks(line, separator, start);
        size_t at = quote;
        for (size_t found = 0; found < ROW_FIELDS - 1; found++) {
            at = is_by_words(separator) ? skip_blanks(line, separator, at) : at + 1;
            at = find_separator(line, separator, at);
        }
        if (holds_line_break(cell.text) && at < find_closing_quote(line->text, quote + 1))
            return line->text.bytes + quote;
    }
    return NULL;
}

Text unpadded(const Line *line)
{
    static const Separator paddings[] = {BY_TABS, BY_SEMICOLONS, BY_COMMAS};
    Text shortest = trimmed(line, 0, line->text.length);
    for (size_t i = 0; i < sizeof paddings / sizeof paddings[0]; i++) {
        if (!may_split(line, paddings[i]) && !text_starts_with(shortest, "\""))
            continue;
        const Cells cells = cells_of(line, paddings[i], NULL);
        if (cells.filled <= 1 && cells.picked[0].text.length < shortest.length)
            shortest = cells.picked[0].text;
    }
    return shortest;
}

bool is_blank_line(const Line *line, bool in_table)
{
    if (in_table && holds_only(line, 0, "-=+|:"))
        return true;
    return holds_only(line, 0, ",;\"") && (holds_only(line, 0, ",;") || unpadded(line).length == 0);
}
