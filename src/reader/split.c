#include "split.h"

#include <string.h>

/* A line that lacks this many fields may be a total or a signature. */
enum { MIN_SPARSE_GAPS = 3 };

/* Whether the first six columns of `header` are its dialect's fields in their order. */
static bool is_in_order(const Layout *header)
{
    const size_t *in_dialect = layout_of(header->dialect)->columns;
    return memcmp(header->columns, in_dialect, sizeof header->columns) == 0;
}

/* Whether `header` is just a dialect's six columns between blanks. */
static bool is_six_words(const Layout *header)
{
    return is_by_words(header->separator) && header->width == ROW_FIELDS && is_in_order(header);
}

bool rows_may_wrap(const Layouts *header)
{
    return !header || is_six_words(&header->own);
}

/* A row with an empty cell between tabs is read by words, and so is one with no line to itself. */
static Separator family_of(Separator separator)
{
    const bool is_blank = is_by_words(separator) || separator == BY_TABS || separator == BY_NOTHING;
    return is_blank ? BY_BLANKS : separator;
}

bool may_reorder_row(const Layouts *header, Separator of_row)
{
    return family_of(header->own.separator) == family_of(of_row) && !is_in_order(&header->own);
}

/* Whether there are six cells, or more of which the others are empty. */
static bool has_six(const Cells *cells)
{
    return cells->filled <= ROW_FIELDS && cells->count >= ROW_FIELDS;
}

static bool overflows(const Cells *cells, const Layout *header)
{
    return header && cells->filled > header->width;
}

/* Whether `cells` end before the header's columns do. A closing separator adds an empty cell, which
 * must not pass for the last column's. */
static bool stops_short(const Cells *cells, const Layout *header)
{
    const size_t whole = header->width + has_closing_separator(header);
    return cells->filled < header->width && cells->count < whole;
}

/* Whether `cells` can have neither lost nor gained one, which would shift the values after it. */
static bool has_row_width(const Cells *cells, const Layout *header)
{
    if (!header)
        return has_six(cells);

    const bool has_enough = !stops_short(cells, header) ||
                            (header->may_stop_short && cells->count >= used_width(header));
    return has_enough && cells->count <= header->most_cells && !overflows(cells, header);
}

static bool is_sparse(const Cells *cells)
{
    size_t gaps = 0;
    for (size_t i = 0; i < ROW_FIELDS; i++)
        gaps += cells->picked[i].text.length == 0;
    return gaps >= MIN_SPARSE_GAPS;
}

Shape shape_of(const Cells *cells, const Layout *header)
{
    /* A row may stop before its notes, but one that does and is bad may have lost a cell. */
    const bool is_short = header && stops_short(cells, header);

    return (Shape){
        .header = header,
        .separator = cells->separator,
        .cells = header ? cells->count : cells->filled,
        .fits = has_row_width(cells, header) && !is_short,
        .overflows = overflows(cells, header),
        .is_sparse = header && is_sparse(cells),
        .has_wide_comma = holds_wide_comma(cells->line),
        .line = excerpt_of(cells->line->text),
    };
}

/* Reads one way of splitting a line. If it is no row, this sets `fault`. */
static bool read_cells(Row *row, const Cells *cells, const Layout *header, Dialect known,
                       Fault *fault)
{
    const Line *line = cells->line;
    if (has_bad_quote(&cells->last)) {
        const bool is_open = cells->last.quotes == QUOTE_OPEN;
        *fault = (Fault){.kind = is_open ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE,
                         .found = spot_of(line, cells->last.text)};
        return false;
    }

    if (has_row_width(cells, header))
        return row_from_cells(row, cells, header, known, fault);

    /* Under a header, the first bad value helps to find the cell that was lost or gained. */
    const bool has_bad_value =
        header && !is_sparse(cells) && !row_from_cells(row, cells, header, known, fault);
    if (has_bad_value)
        return false;

    const Text culprit = overflows(cells, header) ? cells->last.text : line->text;
    *fault = (Fault){.kind = FAULT_WIDTH, .found = spot_of(line, culprit)};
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

/* Tries each separator in turn. If none makes a row, `misfit` is that of the nearest. */
static bool read_without_header(Row *row, const Line *line, Dialect known, Misfit *misfit)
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
            misfit->fault = attempt;
            misfit->shape = shape_of(&cells, NULL);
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
    const bool has_shape = cells.count >= used_width(spaced) || cells.last.quotes == QUOTE_OPEN ||
                           valid == ROW_FIELDS - 1;
    return has_shape && !fills_a_spacer(line, spaced);
}

/* The one layout that `line` goes by. */
static const Layout *layout_for_line(const Line *line, const Layouts *header)
{
    const bool goes_by_tabs = header->has_spacers && fits_spacers(line, &header->spaced);
    return goes_by_tabs ? &header->spaced : &header->own;
}

bool row_from_line(Row *row, const Line *line, const Layouts *header, Dialect known, Misfit *misfit)
{
    if (!header)
        return read_without_header(row, line, known, misfit);

    const Layout *layout = layout_for_line(line, header);
    const Cells cells = cells_of(line, layout->separator, layout->columns);
    if (read_cells(row, &cells, layout, layout->dialect, &misfit->fault))
        return true;

    misfit->shape = shape_of(&cells, layout);
    return false;
}
