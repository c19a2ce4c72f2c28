#include "fault.h"

#include <inttypes.h>
#include <string.h>

#define DELETE_LINE "; delete this line if it is no student"

/* For a name that is taken for a label, but may be a person's. */
#define LABEL_ADVICE DELETE_LINE ", or put an initial in front of the name"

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

Diagnostic fault_error(const Fault *fault)
{
    const Place place = fault->found.place;
    const Text text = text_in(&fault->found.text);
    const Quoted found = quoted(text);

    Diagnostic error;
    if (fault->kind == FAULT_VALUE)
        error = error_at(place, "%s: expected %s, found %s", field_name(fault->field),
                         holds_control(text) ? "text without control characters" : fault->expected,
                         text.length > 0 ? found.text : "nothing");
    else
        error = error_at(place, "expected a closing quote at the end of the cell, found %s",
                         found.text);

    if (fault->field == FIELD_PAPERS && text.length == 0)
        diagnostic_append(&error, "; write 0 for no papers");

    error.garbled = blames_encoding(text, fault->kind == FAULT_VALUE);
    return error;
}

/* Says how many cells a line has, and how many it should have. It quotes the line, so that a footer
 * shows. */
static Diagnostic width_error(Place place, const Shape *shape)
{
    const Layout *header = shape->header;
    const Quoted line = quoted(text_in(&shape->line));

    Diagnostic error;
    if (header) {
        /* A row that is no longer than the header's line has a value under its empty cells. */
        const bool fills_padding = shape->overflows && shape->cells <= header->cells;
        error = error_at(place, "the header has %d cells separated by %s, but this row has %d",
                         (int)(fills_padding ? header->width : header->cells),
                         separator_name(header->separator), (int)shape->cells);
    } else {
        error =
            error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                     shape->cells == 1 ? " separated by blanks, tabs, commas or semicolons" : "",
                     (int)shape->cells);
    }

    diagnostic_append(&error, " in %s", line.text);
    error.garbled = blames_encoding(text_in(&shape->line), shape->cells == 1);
    return error;
}

/* A bad value on a line of the wrong width may be mistyped or shifted, so this gives both facts.
 * For a wrapped row, `place` is where it began, so the value needs its own. */
static Diagnostic width_and_value_error(Place place, const Misfit *misfit, bool is_wrapped)
{
    const Spot *found = &misfit->fault.found;
    const Diagnostic value = fault_error(&misfit->fault);
    Diagnostic error = width_error(place, &misfit->shape);
    error.garbled |= value.garbled;

    diagnostic_append(&error, " (%s", value.text);
    if (is_wrapped && found->text.length > 0)
        diagnostic_append(&error, " on line %" PRIu64 ", column %d", found->place.line,
                          (int)found->place.column);
    diagnostic_append(&error, ")");

    return error;
}

/* Whether the line has six valid values, and its header has further columns right of theirs. */
static bool has_spare_columns(const Misfit *misfit)
{
    const Layout *header = misfit->shape.header;
    const bool has_six_values = misfit->fault.kind == FAULT_WIDTH && !misfit->shape.is_sparse;
    return has_six_values && header->cells > used_width(header) + has_closing_separator(header);
}

/* Adds to `error` what may have given a line the wrong width, and what to do. */
static void advise_on_width(Diagnostic *error, const Misfit *misfit)
{
    const Shape *shape = &misfit->shape;
    if (shape->has_wide_comma)
        diagnostic_append(error, WIDE_COMMA_NOTE);

    const Layout *header = shape->header;
    if (!header)
        return;

    diagnostic_append(error, "; give it a cell for each column");
    if (header->separator == BY_QUOTED_BLANKS && shape->cells == header->width + 1)
        diagnostic_append(error, " (from R, write it with row.names = FALSE)");

    /* A spreadsheet trims or pads the empty end of a row, and its user cannot stop that. */
    if (has_spare_columns(misfit))
        diagnostic_append(error,
                          " or, if no value has moved, delete the columns right of %s in column %d",
                          header->last_used.text, (int)used_width(header));
}

/* What to do about a row under a header, besides mending its width. */
static const char *sheet_advice(const Misfit *misfit)
{
    const Fault *fault = &misfit->fault;
    if (fault->field == FIELD_PROVINCE)
        return "; for real provinces, add a column \"western\" that says Y or N";

    if (fault->expected == IN_PLACE_OF_LABEL)
        return LABEL_ADVICE;
    return misfit->shape.is_sparse ? DELETE_LINE : "";
}

/* Ends `error` with what to do about `misfit`, and returns it. */
static Diagnostic with_advice(Diagnostic error, const Misfit *misfit)
{
    if (!misfit->shape.fits)
        advise_on_width(&error, misfit);
    if (misfit->shape.header)
        diagnostic_append(&error, "%s", sheet_advice(misfit));
    return error;
}

Diagnostic misfit_error(const Misfit *misfit)
{
    const Place place = misfit->fault.found.place;

    switch (misfit->fault.kind) {
    case FAULT_WIDTH:
        return with_advice(width_error(place, &misfit->shape), misfit);
    case FAULT_VALUE:
        return with_advice(misfit->shape.fits ? fault_error(&misfit->fault)
                                              : width_and_value_error(place, misfit, false),
                           misfit);
    case FAULT_STRAY_QUOTE:
        return error_at(place,
                        "this quote opens a cell that swallows a student's row; "
                        "delete it and the quote that closes it");
    default: /* a bad quote takes the rest of the line, so its cells cannot be counted */
        return fault_error(&misfit->fault);
    }
}

Diagnostic wrapped_error(const Misfit *misfit, Place start)
{
    if (misfit->shape.fits)
        return misfit_error(misfit);
    return with_advice(width_and_value_error(start, misfit, true), misfit);
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case must be in the %s one",
                    dialect_name(found), dialect_name(other_dialect(found)));
}

Diagnostic unlike_flag_error(Field field, const Spot *flag, uint64_t first_line)
{
    const Text text = text_in(&flag->text);
    const Quoted found = quoted(text);
    return error_at(flag->place,
                    "%s: expected %s, as on line %" PRIu64
                    ", found %s; "
                    "write the flags alike, or delete the line that is no student",
                    field_name(field), is_digit_flag(text) ? "a word such as Y or N" : "1 or 0",
                    first_line, found.text);
}

Diagnostic extreme_row_error(const Spot *name, const char *extreme)
{
    const Quoted found = quoted(text_in(&name->text));
    return error_at(name->place,
                    "the scores and papers of %s are exactly the %s of the other rows "
                    "read so far" LABEL_ADVICE,
                    found.text, extreme);
}

Diagnostic near_west_warning(const Spot *province)
{
    const Quoted found = quoted(text_in(&province->text));
    return warning_at(province->place, "province %s is not western; only \"west\" is", found.text);
}
