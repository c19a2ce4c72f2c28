/* Rows and headers whose quoted cells run over lines. It hides how far an open quote reaches. */
#ifndef SCHOLAR_READER_JOINS_H
#define SCHOLAR_READER_JOINS_H

#include "item.h"

/* The first and last line of a search for a closing quote that failed. */
typedef struct {
    uint64_t from;
    uint64_t to;
} Search;

/* What joins lines in one input. Its members are for joins.c alone. */
typedef struct {
    Lines *lines;
    Line *line;
    Search searches[SEPARATOR_COUNT]; /* by each of HEADER_SEPARATORS, the one that got furthest */
} Joiner;

/* A joiner that extends `line`, which the caller keeps as the last one taken from `lines`. Both
 * must outlive it. */
Joiner joiner_of(Lines *lines, Line *line);

/* For a line whose `misfit` under `header` is an open quote: reads it as `row`, with the lines that
 * the quote takes in. Returns ITEM_ROWS, or else gives those lines back and returns ITEM_OTHER, or
 * ITEM_FAILED with an `error`. If they close the quote but make no row, `misfit` becomes theirs. */
ItemKind join_row(Joiner *joiner, Row *row, const Layouts *header, Misfit *misfit,
                  Diagnostic *error);

/* As header_parse, but the line takes in those below it if a quote keeps a header open over them.
 */
HeaderKind join_header(Joiner *joiner, Header *header);

#endif
