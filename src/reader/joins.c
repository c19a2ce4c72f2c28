#include "joins.h"

#include "lost.h"

Joiner joiner_of(Lines *lines, Line *line)
{
    return (Joiner){.lines = lines, .line = line};
}

/* Each separator has its own search, since a quote that is open by one may be closed by another. */
static Search *search_by(Joiner *joiner, Separator separator)
{
    size_t i = 0;
    while (HEADER_SEPARATORS[i] != separator)
        i++;
    return &joiner->searches[i];
}

/* Joins lines to the current one until its open quote closes. If there is a `header`, it gives up
 * at a line that holds a student under that. Giving up returns LINES_ENDED. */
static LinesResult close_quotes(Joiner *joiner, Separator separator, const Layouts *header,
                                Diagnostic *error)
{
    /* To search the same lines again and again would take more than linear time. */
    const Search *search = search_by(joiner, separator);
    const bool was_searched =
        joiner->line->number > search->from && joiner->line->number < search->to;
    if (was_searched)
        return LINES_ENDED;

    Line added;
    do {
        const LinesResult result = lines_join(joiner->lines, joiner->line, &added, error);
        if (result != LINES_GOT_ONE)
            return result;
        if (header && holds_student(&added, header))
            return LINES_ENDED;
    } while (ends_in_quotes(&added, separator, true));

    return LINES_GOT_ONE;
}

/* Gives back the lines that close_quotes joined, and notes how far it searched. */
static void undo_joins(Joiner *joiner, Separator separator, const Bookmark *bookmark)
{
    const uint64_t reached = line_end(joiner->line).line;
    lines_return(joiner->lines, bookmark, joiner->line);

    Search *search = search_by(joiner, separator);
    if (reached > search->to)
        *search = (Search){joiner->line->number, reached};
}

ItemKind join_row(Joiner *joiner, Row *row, const Layouts *header, Misfit *misfit,
                  Diagnostic *error)
{
    const Separator separator = misfit->shape.separator;
    const Bookmark bookmark = lines_mark(joiner->lines, joiner->line);

    const LinesResult result = close_quotes(joiner, separator, NULL, error);
    if (result == LINES_GOT_ONE &&
        !swallows_student(joiner->line, separator, header, &misfit->fault) &&
        row_from_line(row, joiner->line, header, header->own.dialect, misfit))
        return ITEM_ROWS;

    undo_joins(joiner, separator, &bookmark);
    return result == LINES_FAILED ? ITEM_FAILED : ITEM_OTHER;
}

/* Tries the current line as the start of a header that a quote keeps open over lines. `header` is
 * what that line is alone. Returns whether it was replaced by a longer one. */
static bool extend_header(Joiner *joiner, Separator separator, Header *header)
{
    if (!ends_in_quotes(joiner->line, separator, false))
        return false;

    const Layouts *as_it_stands = counts_as_header(header->kind) ? &header->layouts : NULL;
    const Bookmark bookmark = lines_mark(joiner->lines, joiner->line);
    Diagnostic unused;
    const bool closes = close_quotes(joiner, separator, as_it_stands, &unused) == LINES_GOT_ONE;

    /* A title may have an open quote too, and take the real header into its one or two cells. */
    Header joined;
    const bool makes_header = closes && header_parse(&joined, joiner->line) != HEADER_NONE &&
                              joined.layouts.own.separator == separator &&
                              joined.layouts.own.width > 2;
    if (makes_header)
        *header = joined;
    else
        undo_joins(joiner, separator, &bookmark);
    return makes_header;
}

HeaderKind join_header(Joiner *joiner, Header *header)
{
    const HeaderKind kind = header_parse(header, joiner->line);

    /* A usable header of cells keeps its separator. Read by blanks, the closing quote in "x " would
     * seem to open a cell, and take in the rows below. */
    const Separator own = header->layouts.own.separator;
    if (kind == HEADER_USABLE && !is_by_words(own)) {
        extend_header(joiner, own, header);
        return header->kind;
    }

    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        if (extend_header(joiner, HEADER_SEPARATORS[i], header))
            break;
    }
    return header->kind;
}
