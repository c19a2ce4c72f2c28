#include "fault.h"

#include <inttypes.h>
#include <string.h>

static Text text_in(const Excerpt *excerpt)
{
    return (Text){excerpt->bytes, excerpt->length};
}

/* Text that is not UTF-8 is to blame only if it could not be split or read at all. A name in GBK is
 * no reason for a line to lack a cell or a quote, but a NUL always points to UTF-16. */
static bool blames_encoding(Text text, bool is_unreadable)
{
    return is_unreadable ? is_garbled(text) : memchr(text.bytes, '\0', text.length) != NULL;
}

static const char *separator_name(Separator separator)
{
    return separator == BY_TABS         ? "tabs"
           : separator == BY_SEMICOLONS ? "semicolons"
           : separator == BY_COMMAS     ? "commas"
           : separator == BY_BARS       ? "bars"
                                        : "blanks";
}

static Diagnostic count_error(Place place, size_t cells, const Layout *header)
{
    if (!header)
        return error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                        cells == 1 ? " separated by blanks, tabs, commas or semicolons" : "",
                        (int)cells);
    const size_t wanted = matches_width(header, cells) ? header->width : header->most_cells;
    return error_at(place, "the header has %d cells separated by %s, but this row has %d",
                    (int)wanted, separator_name(header->separator), (int)cells);
}

/* It quotes the line, so that a footer or a full-width comma shows. */
static Diagnostic width_error(Place place, const Fault *fault, const Layout *header)
{
    const Quoted line = quoted(text_in(&fault->line));
    Diagnostic error = count_error(place, fault->cells, header);
    diagnostic_append(&error, " in %s", line.text);
    if (fault->kind == FAULT_WIDTH && fault->field != FIELD_NONE)
        diagnostic_append(&error, ", and none for %s", field_name(fault->field));
    if (header && header->separator == BY_QUOTED_BLANKS && fault->cells == header->width + 1)
        diagnostic_append(&error, " (from R, write it with row.names = FALSE)");
    error.garbled = blames_encoding(text_in(&fault->line), fault->cells == 1);
    return error;
}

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
    error.garbled = blames_encoding(text, fault->kind == FAULT_VALUE);
    return error;
}

/* A bad value on a line of the wrong width may be mistyped or shifted, so this gives both facts. */
static Diagnostic width_and_cell_error(Place place, const Fault *fault, const Layout *header)
{
    const Diagnostic cell = cell_error(fault);
    Diagnostic error = width_error(place, fault, header);
    error.garbled |= cell.garbled;
    diagnostic_append(&error, " (%s", cell.text);
    if (!header && fault->found.length > 0)
        diagnostic_append(&error, " on line %" PRIu64 ", column %d", fault->place.line,
                          (int)fault->place.column);
    return *diagnostic_append(&error, ")");
}

Diagnostic fault_error(const Fault *fault, const Layout *header)
{
    if (fault->kind == FAULT_VALUE && header && !matches_width(header, fault->cells))
        return width_and_cell_error(fault->place, fault, header);
    return fault->kind == FAULT_WIDTH ? width_error(fault->place, fault, header)
                                      : cell_error(fault);
}

Diagnostic wrapped_error(const Fault *fault, Place start)
{
    return fault->cells == ROW_FIELDS ? cell_error(fault)
                                      : width_and_cell_error(start, fault, NULL);
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case must be in the %s one",
                    dialect_name(found), dialect_name(other_dialect(found)));
}

void warn_of_row(Warned *warned, Listener listener, const Row *row, const Line *line,
                 const Layout *header)
{
    const char *quote =
        !warned->of_quotes && line->is_joined ? find_swallowing_quote(line, row->separator) : NULL;
    if (quote) {
        notify(listener,
               warning_at(line_place(line, quote),
                          "this quote opens a cell that runs over lines and looks like a row; "
                          "if it is a stray quote, the students in that cell are lost"));
        warned->of_quotes = true;
    }
    if (!warned->of_width && header && row->separator != BY_NOTHING &&
        !matches_width(header, row->cells)) {
        const Diagnostic width = count_error(line_end(line), row->cells, header);
        notify(listener, warning_at(width.place, "%s; if its values have shifted, they are misread",
                                    width.text));
        warned->of_width = true;
    }
    if (!warned->of_west && row->near_west.field != FIELD_NONE) {
        const Quoted found = quoted(text_in(&row->near_west.found));
        notify(listener, warning_at(row->near_west.place,
                                    "province %s is not western; only \"west\" is", found.text));
        warned->of_west = true;
    }
}
