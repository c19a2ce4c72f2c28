#include "title.h"

#include "misfit.h"

enum { MAX_TITLE_LINES = 10 };

/* "2026 Awards" and "4 YaoLin" differ only in what follows, so this tries a row and comes back. */
static bool row_follows_count(Sorter *sorter, Wrap *wrap, Diagnostic *error)
{
    const Line line = sorter->line;
    const LinesCursor way_back = lines_peek(&sorter->lines);
    wrap_after_count(wrap, &sorter->line);
    const bool follows = wrap_next_row(wrap, sorter, DIALECT_UNKNOWN, error);
    wrap->has_word = false;
    sorter->lines.cursor = way_back;
    sorter->line = line;
    sorter->kind = LINE_OTHER;
    return follows;
}

/* Sorts a LINE_OTHER again as a count with rows after it, or else says why it is not a row. */
static bool take_count_with_rows(Sorter *sorter, Wrap *wrap, Diagnostic *why_not)
{
    Split split;
    Count count;
    split_line(&split, &sorter->line, BY_BLANKS);
    const bool counted = count_read(&count, &split.picked[0]);
    if (counted && row_follows_count(sorter, wrap, why_not)) {
        sorter->kind = LINE_COUNT;
        sorter->count = count;
        wrap_after_count(wrap, &sorter->line);
        return true;
    }
    if (!counted || split.count <= ROW_FIELDS)
        *why_not = misfit_error(&sorter->line, DIALECT_UNKNOWN);
    return false;
}

bool title_skip(Sorter *sorter, Wrap *wrap, Listener listener, Diagnostic *error)
{
    Diagnostic first_error = {.severity = SEVERITY_ERROR};
    Place first_place = {0, 0, false};
    Quoted title = {""};
    int lines = 0;
    for (; lines <= MAX_TITLE_LINES; lines++) {
        if (!sorter_next(sorter, NULL, error))
            return false;
        if (sorter->kind != LINE_OTHER || take_count_with_rows(sorter, wrap, error))
            break;
        if (lines == 0) {
            first_error = *error;
            first_place = line_place(&sorter->line, 0);
            title = quoted(sorter->line.text);
        }
    }
    if (lines == 0)
        return true;
    /* Above bare rows, the "title" may be a mistyped student. */
    if (sorter->kind != LINE_COUNT && sorter->kind != LINE_HEADER) {
        *error = first_error;
        return false;
    }
    notify(listener, warning_at(first_place, "skipped %d line%s as a title, starting with %s",
                                lines, lines == 1 ? "" : "s", title.text));
    return true;
}
