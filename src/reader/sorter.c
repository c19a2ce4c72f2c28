#include "sorter.h"

static bool is_row_under(const Header *header, Sorter *sorter)
{
    Split split;
    split_columns(&split, &sorter->line, header->separator, header->columns);
    sorter->separator = header->separator;
    return split.count <= header->width && !split.misquoted &&
           row_read(&sorter->row, split.picked, &header->layout) == ROW_FIELDS;
}

static bool is_row(Sorter *sorter)
{
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        sorter->separator = SEPARATORS[i];
        if (!may_split(&sorter->line, sorter->separator))
            continue;
        Split split;
        split_line(&split, &sorter->line, sorter->separator);
        if (split.count != ROW_FIELDS)
            continue;
        if (row_read_either(&sorter->row, split.picked))
            return true;
        if (sorter->separator == BY_TABS)
            break;
    }
    return false;
}

/* Spreadsheets pad and quote even a count or an empty row, so every separator gets a try. */
static LineKind sort_non_row(const Line *line, Count *count)
{
    if (line_skip(line, 0, ",;") == line->text.length)
        return LINE_BLANK;
    size_t most_cells = 0;
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        Split split;
        split_line(&split, line, SEPARATORS[i]);
        if (split.count == 0)
            return LINE_BLANK;
        if (split.count == 1 && count_read(count, &split.picked[0]))
            return LINE_COUNT;
        most_cells = split.count > most_cells ? split.count : most_cells;
    }
    return most_cells >= MIN_HEADER_FIELDS && is_header(line) ? LINE_HEADER : LINE_OTHER;
}

bool sorter_next(Sorter *sorter, const Header *header, Diagnostic *error)
{
    Line *line = &sorter->line;
    do {
        const LinesResult result = lines_next_text(&sorter->lines, line, error);
        if (result == LINES_FAILED)
            return false;
        if (result == LINES_ENDED)
            sorter->kind = LINE_END;
        else if (header ? is_row_under(header, sorter) : is_row(sorter))
            sorter->kind = LINE_ROW;
        else
            sorter->kind = sort_non_row(line, &sorter->count);
    } while (sorter->kind == LINE_BLANK);
    return true;
}
