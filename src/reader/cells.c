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

bool may_split(const Line *line, Separator separator)
{
    if (separator == BY_TABS && line->is_ordinary)
        return false;
    return separator == BY_BLANKS || memchr(line->text.bytes, (char)separator, line->text.length);
}

/* The bytes of `line` in [start, end), without the blanks at either side. */
static Text trimmed(const Line *line, size_t start, size_t end)
{
    while (is_gap(line->shape[start]) && start < end)
        start++;
    while (start < end && is_gap(line->shape[end - 1]))
        end--;
    return (Text){line->text.bytes + start, end - start};
}

/* The offset just past the quote that closes a cell whose text begins at `at`, or 0 if none does.
 */
static size_t pass_quotes(const char *shape, size_t at)
{
    for (; shape[at] != '\0'; at++) {
        if (shape[at] == '"' && shape[++at] != '"')
            return at;
    }
    return 0;
}

/* Takes the cell at `at`, however it is padded or quoted. Returns the offset at which it ends. */
static inline size_t take_any_cell(Cells *cells, size_t at, size_t column)
{
    const char *shape = cells->line->shape;
    const bool by_words = is_by_words(cells->separator);
    const char mark = (char)(by_words ? BY_NOTHING : cells->separator);
    while (is_gap(shape[at]) && shape[at] != mark && shape[at] != '\0')
        at++;
    const size_t start = at;
    const bool is_quoted = shape[start] == '"' && cells->separator != BY_BLANKS;
    const size_t closed = is_quoted ? pass_quotes(shape, start + 1) : start;
    size_t end = closed;
    for (at = closed; shape[at] != mark && shape[at] != '\0' && !(by_words && is_gap(shape[at]));
         at++)
        end = is_gap(shape[at]) ? end : at + 1;
    if (is_quoted && (closed == 0 || end != closed)) {
        cells->quotes = closed == 0 ? QUOTE_OPEN : QUOTE_MISPLACED;
        at = end = cells->line->text.length;
    } else if (is_quoted && column < cells->bare) {
        cells->bare = column;
    }
    cells->spans[column] = (struct Span){(uint16_t)start, (uint16_t)(end - start)};
    return at;
}

/* One pass notes where the cells lie. Most end at the first byte that could be a separator, a blank
 * or a quote, and the others get a closer look. */
void cells_split(Cells *cells, const Line *line, Separator separator)
{
    const char *shape = line->shape;
    const bool by_words = is_by_words(separator);
    const char mark = (char)(by_words ? BY_BLANKS : separator);
    size_t length = line->text.length;
    size_t count = 0;
    cells->line = line;
    cells->separator = separator;
    cells->quotes = QUOTES_FINE;
    cells->bare = SIZE_MAX;
    while (by_words && length > 0 && is_gap(shape[length - 1]))
        length--;
    for (size_t at = by_words && length == 0; at <= length; at++, count++) {
        const size_t start = at;
        while ((unsigned char)shape[at] > '"' && shape[at] != mark)
            at++;
        cells->spans[count] = (struct Span){(uint16_t)start, (uint16_t)(at - start)};
        if (at == start || (shape[at] != mark && at < length))
            at = take_any_cell(cells, start, count);
    }
    cells->bare = cells->bare < count ? cells->bare : count;
    cells->count = count;
    while (count > 0 && cell_at(cells, count - 1).text.length == 0)
        count--;
    cells->filled = count;
}

PER_ROW Cell cell_at(const Cells *cells, size_t column)
{
    const Line *line = cells->line;
    if (column >= cells->bare && column >= cells->count)
        return (Cell){text_after(line->text, line->text.length), false};
    const size_t start = cells->spans[column].start;
    const size_t length = cells->spans[column].length;
    if (column < cells->bare || line->shape[start] != '"' ||
        (cells->quotes != QUOTES_FINE && column + 1 == cells->count))
        return (Cell){{line->text.bytes + start, length}, false};
    return (Cell){trimmed(line, start + 1, start + length - 1), true};
}

bool keeps_quote_open(const Line *line, Separator separator, Cells *scratch)
{
    const size_t closed = pass_quotes(line->shape, 0);
    const Line rest = {.text = text_after(line->text, closed), .shape = line->shape + closed};
    cells_split(scratch, &rest, separator);
    const Cell first = cell_at(scratch, 0);
    const bool ends_cell =
        is_by_words(separator) ? is_gap(rest.shape[0]) : first.text.length == 0 && !first.is_quoted;
    return closed == 0 || (ends_cell && scratch->quotes == QUOTE_OPEN);
}

const char *find_swallowing_quote(const Cells *cells)
{
    const char *shape = cells->line->shape;
    for (size_t column = 0; column < cells->count; column++) {
        const struct Span span = cells->spans[column];
        const Text text = {cells->line->text.bytes + span.start, span.length};
        size_t separators = 0;
        for (size_t at = span.start + 1U; at < span.start + text.length; at++)
            separators += is_by_words(cells->separator)
                              ? is_gap(shape[at]) && !is_gap(shape[at - 1])
                              : shape[at] == (char)cells->separator;
        if (separators >= 5 && holds_line_break(text))
            return text.bytes;
    }
    return NULL;
}

Text unpadded(const Line *line, Cells *scratch)
{
    static const Separator paddings[] = {BY_TABS, BY_SEMICOLONS, BY_COMMAS};
    Text shortest = trimmed(line, 0, line->text.length);
    const bool is_quoted = text_starts_with(shortest, "\"");
    for (size_t i = 0; i < sizeof paddings / sizeof paddings[0]; i++) {
        if (!is_quoted && !may_split(line, paddings[i]))
            continue;
        cells_split(scratch, line, paddings[i]);
        const Text first = cell_at(scratch, 0).text;
        if (scratch->filled <= 1 && first.length < shortest.length)
            shortest = first;
    }
    return shortest;
}
