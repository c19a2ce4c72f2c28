/* One piece of an input: some rows, a count, a header, the end, or something wrong. */
#ifndef SCHOLAR_READER_ITEM_H
#define SCHOLAR_READER_ITEM_H

#include "header.h"

/* The kinds of item. */
typedef enum {
    ITEM_ROWS,
    ITEM_COUNT,
    ITEM_HEADER,
    ITEM_END,
    ITEM_NEAR_HEADER, /* a line that is nearly a header, where one may stand */
    ITEM_OTHER,       /* a line that is none of these */
    ITEM_BAD_WORDS,   /* wrapped words that make no row */
    ITEM_FAILED       /* any other error, or a failure */
} ItemKind;

/* One item. What it points to lasts until the next item is taken. */
typedef struct {
    ItemKind kind;
    Place place; /* where it begins */
    Text text;   /* how it begins, for messages */

    /* Which of these is set depends on the kind. */
    uint64_t count;          /* ITEM_ROWS: how many, from 1. ITEM_COUNT: it may pass MAX_COUNT */
    const Student *students; /* ITEM_ROWS: all in one dialect */
    Separator separator;     /* ITEM_ROWS: what split their lines, as in a Row */
    Header header;           /* ITEM_HEADER: it may be faulty */
    size_t cells;            /* ITEM_OTHER: how many cells or words it has */
    Diagnostic error;        /* ITEM_NEAR_HEADER and the kinds after it */
} Item;

#endif
