#include "fault.h"

#include <inttypes.h>
#include <string.h>

static Text text_in(const Excerpt *excerpt)
{
    return (Text){excerpt->bytes, excerpt->length};
}

/* Whether an error about `text` should advise saving the file as UTF-8. A NUL always points to
 * UTF-16. Other bytes are to blame only if the text could not be split or read at all: a name in
 * GBK is no reason for a line to lack a cell or a quote. */
static bool blames_encoding(Text text, bool is_unreadable)
{
    return is_unreadable ? is_garbled(text) : memchr(text.bytes, '\0', text.length) != NULL;
}

static const char *separator_name(Separator separator)
{
    switch (separator) {
    case BY_TABS:
        return "tabs";
    case BY_SEMICOLONS:
        return "semicolons";
    case BY_COMMAS:
        return "commas";
    case BY_BARS:
        return "bars";
    default:
        return "blanks";
    }
}

/* Whether a line of so many `cells` has lost or gained one, if a `header` split it. */
static bool may_be_shifted(const Layout *header, size_t cells)
{
    return header && !matches_width(header, cells);
}

/* Says how many `cells` a line has, and how many it should have. */
static Diagnostic count_error(Place place, size_t cells, const Layout *header)
{
    if (!header)
        return error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                        cells == 1 ? " separated by blanks, tabs, commas or semicolons" : "",
                        (int)cells);

    /* A row that is as wide as the header's line has a value under its empty cells. */
    const size_t wanted = matches_width(header, cells) ? header->width : header->most_cells;
    return error_at(place, "the header has %d cells separated by %s, but this row has %d",
                    (int)wanted, separator_name(header->separator), (int)cells);
}

/* The error for a line with the wrong number of cells. It quotes the line, so that a footer or a
 * full-width comma shows. */
static Diagnostic width_error(Place place, const Fault *fault)
{
    const Layout *header = fault->header;
    const Quoted line = quoted(text_in(&fault->line));
    Diagnostic error = count_error(place, fault->cells, header);
    diagnostic_append(&error, " in %s", line.text);

    if (fault->kind == FAULT_WIDTH && fault->field != FIELD_NONE)
        diagnostic_append(&error, ", and none for %s", field_name(fault->field));

    const bool may_have_row_names =
        header && header->separator == BY_QUOTED_BLANKS && fault->cells == header->width + 1;
    if (may_have_row_names)
        diagnostic_append(&error, " (from R, write it with row.names = FALSE)");

    error.garbled = blames_encoding(text_in(&fault->line), fault->cells == 1);
    return error;
}

/* The error for a cell with a bad value or a bad quote. */
static Diagnostic cell_error(const Fault *fault)
{
    const Text text = text_in(&fault->found);
    const Quoted found = quoted(text);

    Diagnostic error;
    if (fault->kind == FAULT_VALUE)
        error = error_at(fault->place, "%s: expected %s, found %s", field_name(fault->field),
                         holds_control(text) ? "text without control characters" : fault->expected,
                         text.length > 0 ? found.text : "nothing");
    else
        error = error_at(fault->place, "expected a closing quote at the end of the cell, found %s",
                         found.text);

    if (fault->field == FIELD_PAPERS && text.length == 0)
        diagnostic_append(&error, "; write 0 for no papers");
    if (fault->field == FIELD_PROVINCE && fault->header)
        diagnostic_append(&error,
                          "; for real provinces, add a column \"western\" that says Y or N");

    error.garbled = blames_encoding(text, fault->kind == FAULT_VALUE);
    return error;
}

/* A bad value on a line of the wrong width may be mistyped or shifted, so this gives both facts. */
static Diagnostic width_and_cell_error(Place place, const Fault *fault, bool is_wrapped)
{
    const Diagnostic cell = cell_error(fault);
    Diagnostic error = width_error(place, fault);
    error.garbled |= cell.garbled;

    /* For a wrapped row, `place` is where it began, so the value needs its own. */
    diagnostic_append(&error, " (%s", cell.text);
    if (is_wrapped && fault->found.length > 0)
        diagnostic_append(&error, " on line %" PRIu64 ", column %d", fault->place.line,
                          (int)fault->place.column);
    diagnostic_append(&error, ")");

    return error;
}

Diagnostic fault_error(const Fault *fault)
{
    if (fault->kind == FAULT_WIDTH)
        return width_error(fault->place, fault);
    if (fault->kind == FAULT_STRAY_QUOTE)
        return error_at(fault->place,
                        "this quote opens a cell that swallows a student's row; "
                        "delete it and the quote that closes it");

    if (fault->kind == FAULT_VALUE && may_be_shifted(fault->header, fault->cells))
        return width_and_cell_error(fault->place, fault, false);
    return cell_error(fault);
}

Diagnostic wrapped_error(const Fault *fault, Place start)
{
    if (fault->cells == ROW_FIELDS)
        return cell_error(fault);
    return width_and_cell_error(start, fault, true);
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case must be in the %s one",
                    dialect_name(found), dialect_name(other_dialect(found)));
}

/* Each of the next two functions warns of one doubt if there is cause. It says whether it did. */

static bool warn_of_width(Listener listener, const Row *row, const Line *line)
{
    if (!may_be_shifted(row->header, row->cells))
        return false;

    const Diagnostic width = count_error(line_end(line), row->cells, row->header);
    notify(listener,
           warning_at(width.place, "%s; if its values have shifted, they are misread", width.text));
    return true;
}

static bool warn_of_west(Listener listener, const Row *row)
{
    if (row->near_west.field == FIELD_NONE)
        return false;

    const Quoted found = quoted(text_in(&row->near_west.found));
    notify(listener, warning_at(row->near_west.place,
                                "province %s is not western; only \"west\" is", found.text));
    return true;
}

void warn_of_row(Warned *warned, Listener listener, const Row *row, const Line *line)
{
    if (!warned->of_width)
        warned->of_width = warn_of_width(listener, row, line);
    if (!warned->of_west)
        warned->of_west = warn_of_west(listener, row);
}
