#include "misfit.h"

static Diagnostic quote_error(const Split *split, const Line *line)
{
    const Quoted found = quoted(text_after(line->text, split->last));
    return error_at(line_place(line, split->last),
                    "expected a closing quote at the end of the cell, found %s", found.text);
}

static size_t valid_cells(const Split *split, Dialect dialect)
{
    Row row;
    return row_read(&row, split->picked, layout_for(split->picked, dialect));
}

/* Six cells beat a bad quote, which beats any other number of cells. */
static size_t progress(const Split *split, Dialect dialect)
{
    if (split->misquoted)
        return ROW_FIELDS + 1;
    if (split->count == ROW_FIELDS)
        return ROW_FIELDS + 2 + valid_cells(split, dialect);
    return split->count < ROW_FIELDS ? split->count : ROW_FIELDS;
}

/* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x" and not for "9x,". */
static void split_furthest(Split *best, const Line *line, Dialect dialect)
{
    static const Separator rivals[] = {BY_SEMICOLONS, BY_COMMAS};
    const bool by_tabs = is_tab_row(line);
    split_line(best, line, by_tabs ? BY_TABS : BY_BLANKS);
    for (size_t i = 0; !by_tabs && i < sizeof rivals / sizeof rivals[0]; i++) {
        if (!may_split(line, rivals[i]))
            continue;
        Split split;
        split_line(&split, line, rivals[i]);
        if (progress(&split, dialect) >= progress(best, dialect))
            *best = split;
    }
}

static Diagnostic width_error(const Split *split, const Line *line, Dialect dialect)
{
    const Quoted found = quoted(line->text);
    const char *how = split->count == 1 ? " separated by blanks, tabs, commas or semicolons" : "";
    Diagnostic error = error_at(line_place(line, 0), "expected %d fields%s, found %d in %s",
                                ROW_FIELDS, how, (int)split->count, found.text);
    const size_t last = ROW_FIELDS - 1;
    if (split->count == last && valid_cells(split, dialect) == last)
        diagnostic_append(&error, " (nothing for %s)",
                          field_name(layout_for(split->picked, dialect)->fields[last]));
    return error;
}

Diagnostic misfit_error(const Line *line, Dialect dialect)
{
    Split split;
    split_furthest(&split, line, dialect);
    if (split.misquoted)
        return quote_error(&split, line);
    if (split.count != ROW_FIELDS)
        return width_error(&split, line, dialect);
    return row_error(split.picked, layout_for(split.picked, dialect));
}

static const char *separator_name(Separator separator)
{
    return separator == BY_BLANKS   ? "blanks"
           : separator == BY_TABS   ? "tabs"
           : separator == BY_COMMAS ? "commas"
                                    : "semicolons";
}

Diagnostic misfit_error_under(const Header *header, const Line *line)
{
    Split split;
    split_columns(&split, line, header->separator, header->columns);
    if (split.misquoted)
        return quote_error(&split, line);
    Diagnostic width =
        error_at(line_place(line, split.last),
                 "the header has %d cells separated by %s, but this row has %d", (int)header->width,
                 separator_name(header->separator), (int)split.count);
    if (split.count > header->width)
        return width;
    Diagnostic error = row_error(split.picked, &header->layout);
    if (split.count <= header->columns[ROW_FIELDS - 1])
        diagnostic_append(&error, " (%s)", width.text);
    return error;
}
