/* What comes next in an input: rows, a count, a header or the end. It hides the order in which the
 * readings of a line are tried, and which path reads a row. */
#ifndef SCHOLAR_READER_ITEMS_H
#define SCHOLAR_READER_ITEMS_H

#include "extremes.h"
#include "flags.h"
#include "joins.h"
#include "plain.h"
#include "title.h"
#include "wrapped.h"

/* How far the words of a row may stray from a line of their own. */
typedef enum {
    WRAP_NEVER,
    WRAP_WITHIN_LINE, /* rows may share a line, but one that starts a line must end on it */
    WRAP_FREELY       /* line breaks do not matter, as for scanf */
} Wrapping;

/* What the caller knows of the next item. */
typedef struct {
    const Layouts *header; /* the header that rows are read under, or NULL */
    Dialect dialect;       /* the case's dialect, which is unknown before its first row */
    uint64_t rows_due;     /* how many more rows the case may have */
    Wrapping wrapping;     /* it applies only while rows are due, and only if rows_may_wrap */
    bool count_may_come;   /* if it may not, a lone number is first tried as a wrapped row's name */
} Expect;

/* The position in one input. It is too large for a small stack. Its members are for items.c alone.
 */
typedef struct {
    Lines *lines;
    Listener listener;
    FlagColumns flags;   /* those under the last header */
    Extremes extremes;   /* what the rows under that header have shown */
    bool warned_of_west; /* that warning is given once for an input */
    bool has_begun;      /* a count or a row has been given */
    bool may_be_plain;   /* the last item was a row on a line of its own, as the fast path needs */

    Line line; /* the last line taken */
    Joiner joiner;
    Walk walk;
    bool words_are_due; /* the next item begins in the middle of `line`, where `walk` stands */

    Row row;                  /* the last row that the general path read */
    Student batch[MAX_BATCH]; /* the last rows that the fast path read */

    Title title;
} Items;

/* Readies `items`, which must be all zero, to read `lines` and to tell `listener` of warnings.
 * `lines` must outlive it. */
void items_init(Items *items, Lines *lines, Listener listener);

/* Takes the next item. The caller must stop after an item with an error. It must also stop after a
 * count that came while rows were due and `count_may_come` was false: the lines below that count
 * may have been used up in trying it as a name. */
void items_next(Items *items, const Expect *expect, Item *item);

#endif
