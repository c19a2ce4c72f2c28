#include "split.h"

#include <string.h>

bool matches_width(const Layout *header, size_t cells)
{
    return cells >= header->fewest_cells && cells <= header->most_cells;
}

/* Whether `header` is just a dialect's six columns between blanks. */
static bool is_six_words(const Layout *header)
{
    const bool is_in_order =
        memcmp(header->columns, layout_of(header->dialect)->columns, sizeof header->columns) == 0;
    return is_by_words(header->separator) && header->width == ROW_FIELDS && is_in_order;
}

bool rows_may_wrap(const Layouts *header)
{
    return !header || is_six_words(&header->own);
}

/* Whether there are six cells, or more of which the others are empty. */
static bool has_six(const Cells *cells)
{
    return cells->filled <= ROW_FIELDS && cells->count >= ROW_FIELDS;
}

/* The last of the fields that `header` puts past the line's end, or FIELD_NONE. */
static Field field_without_cell(const Cells *cells, const Layout *header)
{
    size_t last = 0;
    for (size_t i = 1; i < ROW_FIELDS; i++) {
        if (header->columns[i] > header->columns[last])
            last = i;
    }

    return header->columns[last] < cells->count ? FIELD_NONE : header->fields[last];
}

/* Whether the quotes and the number of `cells` suit a row. If they do not, this sets `fault`. */
static bool has_row_shape(const Cells *cells, const Layout *header, Fault *fault)
{
    if (has_bad_quote(&cells->last)) {
        refuse_value(fault, cells->line, cells->last.text, FIELD_NONE, NULL);
        fault->kind = cells->last.quotes == QUOTE_OPEN ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE;
        return false;
    }

    const Field lacking = header ? field_without_cell(cells, header) : FIELD_NONE;
    const bool has_extra = header && cells->filled > header->width;
    const bool fits = header ? lacking == FIELD_NONE && !has_extra : has_six(cells);
    if (fits)
        return true;

    const Text culprit = has_extra ? cells->last.text : cells->line->text;
    refuse_value(fault, cells->line, culprit, lacking, NULL);
    fault->kind = FAULT_WIDTH;
    return false;
}

/* Reads one way of splitting a line. If it is no row, `fault` tells of that way too. */
static bool read_cells(Row *row, const Cells *cells, const Layout *header, Dialect known,
                       Fault *fault)
{
    if (has_row_shape(cells, header, fault) && row_from_cells(row, cells, header, known, fault))
        return true;

    fault->header = header;
    fault->separator = cells->separator;
    fault->cells = header ? cells->count : cells->filled;
    fault->line = excerpt_of(cells->line->text);
    return false;
}

/* How near a way of splitting comes to a row, so that the nearest can be blamed. Six cells come
 * nearest, then a bad quote, and then the most cells. */
static size_t closeness(const Cells *cells)
{
    const size_t most_cells = MAX_LINE + 1;

    if (has_bad_quote(&cells->last))
        return most_cells;
    return has_six(cells) ? most_cells + cells->filled : cells->filled;
}

/* Tries each separator in turn. If none makes a row, `fault` is that of the nearest. */
static bool read_without_header(Row *row, const Line *line, Dialect known, Fault *fault)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    size_t closest = 0;

    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (!may_split(line, order[i]))
            continue;

        /* Tabs that make another number of cells are only blanks. */
        const Cells cells = cells_of(line, order[i], NULL);
        const bool is_by_tabs = order[i] == BY_TABS;
        if (is_by_tabs && !has_six(&cells))
            continue;

        Fault attempt;
        if (read_cells(row, &cells, NULL, known, &attempt))
            return true;

        /* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x", not for "9x,". */
        if (closeness(&cells) >= closest) {
            closest = closeness(&cells);
            *fault = attempt;
        }

        /* A line that tabs cut into just six cells is read in no other way. */
        if (is_by_tabs && cells.filled == ROW_FIELDS)
            break;
    }
    return false;
}

static bool fills_a_spacer(const Line *line, const Layout *spaced)
{
    Splitter splitter = {line, BY_TABS, 0};
    Cell cell;

    for (size_t column = 0; column < MAX_SPACERS && splitter_next(&splitter, &cell); column++) {
        if (spaced->is_unnamed[column] && cell.text.length > 0)
            return true;
    }
    return false;
}

/* Whether `line` goes by tabs. If it does not, its tabs only line its words up. */
static bool fits_spacers(const Line *line, const Layout *spaced)
{
    const Cells cells = cells_of(line, BY_TABS, spaced->columns);
    if (cells.filled > spaced->width)
        return false;

    const size_t valid = count_valid(&cells, spaced);
    if (valid == ROW_FIELDS)
        return true;

    /* A bad row must be blamed by its cells: by blanks, the next cell would fill an empty one. It
     * may stop short at an open quote, or where an editor took the tabs off its end. */
    const bool has_shape = field_without_cell(&cells, spaced) == FIELD_NONE ||
                           cells.last.quotes == QUOTE_OPEN || valid == ROW_FIELDS - 1;
    return has_shape && !fills_a_spacer(line, spaced);
}

/* The one layout that `line` goes by. */
static const Layout *layout_for_line(const Line *line, const Layouts *header)
{
    const bool goes_by_tabs = header->has_spacers && fits_spacers(line, &header->spaced);
    return goes_by_tabs ? &header->spaced : &header->own;
}

bool row_from_line(Row *row, const Line *line, const Layouts *header, Dialect known, Fault *fault)
{
    if (!header)
        return read_without_header(row, line, known, fault);

    const Layout *layout = layout_for_line(line, header);
    const Cells cells = cells_of(line, layout->separator, layout->columns);
    return read_cells(row, &cells, layout, layout->dialect, fault);
}
