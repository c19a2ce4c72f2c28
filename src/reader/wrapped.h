/* Wrapped rows, which have no line to themselves. It hides how words are taken across lines. */
#ifndef SCHOLAR_READER_WRAPPED_H
#define SCHOLAR_READER_WRAPPED_H

#include "item.h"

/* A walk over words. Its members are for wrapped.c alone. */
typedef struct {
    Lines *lines;
    Line *line;
    Splitter words; /* the words of `line` that are still to be read */
    bool may_cross; /* a row may run on into the next line */
    Shape shape;    /* that of the line where the last row began */
    bool has_shape; /* that line is the current one */
} Walk;

/* Starts `walk` at the beginning of `line`, the last one taken from `lines`. If it `may_cross`, it
 * takes further lines into `line` as it needs them. Both must outlive it. */
void walk_start(Walk *walk, Lines *lines, Line *line, bool may_cross);

/* Takes the next word of the current line. It is empty if there is none. */
Text walk_word(Walk *walk);

/* Reads the next six words as `row`, with `header` and `known` as in row.h. Returns ITEM_ROWS and
 * sets `start` to the place of the first word, or else ITEM_BAD_WORDS or ITEM_FAILED and `error`.
 */
ItemKind walk_row(Walk *walk, Row *row, const Layout *header, Dialect known, Place *start,
                  Diagnostic *error);

/* Whether the current line has more words. */
bool walk_has_words(const Walk *walk);

#endif
