#include "cells.h"

#include <string.h>

bool may_split(const Line *line, Separator separator)
{
    if (separator == BY_BLANKS)
        return true;

    const int needed = separator == BY_QUOTED_BLANKS ? '"' : (int)separator;
    return memchr(line->text.bytes, needed, line->text.length) != NULL;
}

bool holds_wide_comma(const Line *line)
{
    const char *comma = line->is_utf8 ? "，" : "\xA3\xAC"; /* the second is in GBK */
    const char *end = line->text.bytes + line->text.length;

    for (const char *at = line->text.bytes; (at = memchr(at, comma[0], (size_t)(end - at))); at++) {
        if (text_starts_with((Text){at, (size_t)(end - at)}, comma))
            return true;
    }
    return false;
}

/* The bytes taken by a blank that ends at `end` and begins no earlier than `start`, or 0. */
static size_t blank_width_before(const Line *line, size_t start, size_t end)
{
    for (size_t width = 1; width < MAX_CHARACTER && width <= end - start; width++) {
        if (blank_width(line, end - width) == width)
            return width;
    }
    return 0;
}

/* The bytes of `line` from `start` up to `end`, without the blanks at either side. */
static Text trimmed(const Line *line, size_t start, size_t end)
{
    while (start < end && blank_width(line, start) > 0)
        start += blank_width(line, start);

    while (blank_width_before(line, start, end) > 0)
        end -= blank_width_before(line, start, end);

    return (Text){line->text.bytes + start, end - start};
}

/* The offset after the blanks at `at`. A tab is no blank where it is the separator. */
static size_t skip_blanks(const Line *line, Separator separator, size_t at)
{
    while (blank_width(line, at) > 0 && line->text.bytes[at] != (char)separator)
        at += blank_width(line, at);
    return at;
}

static bool is_separator_at(const Line *line, Separator separator, size_t at)
{
    if (is_by_words(separator))
        return blank_width(line, at) > 0;
    return line->text.bytes[at] == (char)separator;
}

/* The offset of the first separator from `at` on, or else of the line's end. */
static size_t find_separator(const Line *line, Separator separator, size_t at)
{
    while (at < line->text.length && !is_separator_at(line, separator, at))
        at++;
    return at;
}

/* The offset of the first quote from `at` on that is not doubled, or else of the text's end. */
static size_t find_closing_quote(Text text, size_t at)
{
    while (at < text.length) {
        if (text.bytes[at] != '"')
            at++;
        else if (text_starts_with(text_after(text, at), "\"\""))
            at += 2;
        else
            break;
    }
    return at;
}

/* Reads the quoted cell whose text begins at `inside`, and returns the offset at which it ends. */
static size_t read_quoted(const Line *line, Separator separator, size_t inside, Cell *cell)
{
    const size_t quote = find_closing_quote(line->text, inside);
    if (quote == line->text.length) {
        cell->quotes = QUOTE_OPEN;
        return line->text.length;
    }

    const size_t end = find_separator(line, separator, quote);
    const bool text_follows = trimmed(line, quote + 1, end).length > 0;
    if (text_follows) {
        cell->quotes = QUOTE_MISPLACED;
        return line->text.length;
    }

    *cell = (Cell){trimmed(line, inside, quote), QUOTES_CLOSED};
    return end;
}

/* Reads the cell without quotes that begins at `start`, and returns the offset at which it ends. */
static size_t read_bare(const Line *line, Separator separator, size_t start, Cell *cell)
{
    const size_t end = find_separator(line, separator, start);
    cell->text.length = is_by_words(separator) ? end - start : trimmed(line, start, end).length;
    return end;
}

/* Moves on from a cell that ends at `end`. The next cell skips its own blanks. */
static void step_past(Splitter *splitter, size_t end)
{
    splitter->at = is_by_words(splitter->separator) ? end : end + 1;
}

bool splitter_next(Splitter *splitter, Cell *cell)
{
    const Line *line = splitter->line;
    const Separator separator = splitter->separator;

    /* A separator at the end of a line has an empty cell after it. Blanks there have no word. */
    const bool is_past_end = splitter->at > line->text.length;
    const size_t start =
        is_past_end ? line->text.length : skip_blanks(line, separator, splitter->at);
    *cell = (Cell){text_after(line->text, start), QUOTES_NONE};
    if (is_past_end || (is_by_words(separator) && cell->text.length == 0))
        return false;

    const bool is_quoted = separator != BY_BLANKS && text_starts_with(cell->text, "\"");
    const size_t end = is_quoted ? read_quoted(line, separator, start + 1, cell)
                                 : read_bare(line, separator, start, cell);

    step_past(splitter, end);
    return true;
}

/* Reads `cell`, which was just taken, once more as if it had no quotes. */
static void retake_bare(Splitter *splitter, Cell *cell)
{
    const size_t start = (size_t)(cell->text.bytes - splitter->line->text.bytes);
    cell->quotes = QUOTES_NONE;
    step_past(splitter, read_bare(splitter->line, splitter->separator, start, cell));
}

static Cells pick_cells(const Line *line, Separator separator, const size_t *columns,
                        bool forgives_quotes)
{
    const Cell none = {text_after(line->text, line->text.length), QUOTES_NONE};
    Cells cells = {line, separator, 0, 0, none, {none, none, none, none, none, none}};

    Splitter splitter = {line, separator, 0};
    for (Cell cell; splitter_next(&splitter, &cell); cells.count++) {
        if (forgives_quotes && has_bad_quote(&cell))
            retake_bare(&splitter, &cell);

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

Cells cells_of(const Line *line, Separator separator, const size_t *columns)
{
    return pick_cells(line, separator, columns, false);
}

Cells cells_despite_quotes(const Line *line, Separator separator, const size_t *columns)
{
    return pick_cells(line, separator, columns, true);
}

bool ends_in_quotes(const Line *line, Separator separator, bool begins_in_quotes)
{
    Cell cell = {.quotes = QUOTES_NONE};
    Splitter splitter = {line, separator, 0};
    if (begins_in_quotes)
        splitter.at = read_quoted(line, separator, 0, &cell);

    while (cell.quotes != QUOTE_OPEN) {
        if (!splitter_next(&splitter, &cell))
            return false;
    }
    return true;
}

Text unpadded(const Line *line)
{
    static const Separator paddings[] = {BY_TABS, BY_SEMICOLONS, BY_COMMAS};
    Text shortest = trimmed(line, 0, line->text.length);

    for (size_t i = 0; i < COUNT_OF(paddings); i++) {
        const bool may_be_padded = may_split(line, paddings[i]) || text_starts_with(shortest, "\"");
        if (!may_be_padded)
            continue;

        const Cells cells = cells_of(line, paddings[i], NULL);
        const Text first = cells.picked[0].text;
        if (cells.filled <= 1 && first.length < shortest.length)
            shortest = first;
    }
    return shortest;
}

static bool is_blank_line(const Line *line, bool in_table)
{
    const bool is_rule = in_table && holds_only(line, 0, "-=+|:");
    if (is_rule || holds_only(line, 0, ",;"))
        return true;

    /* Quotes are padding only where they enclose nothing, as in "","". */
    return holds_only(line, 0, ",;\"") && unpadded(line).length == 0;
}

LinesResult next_filled_line(Lines *lines, Line *line, bool in_table, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(lines, line, error);
    while (result == LINES_GOT_ONE && is_blank_line(line, in_table));
    return result;
}
