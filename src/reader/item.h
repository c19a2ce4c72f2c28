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
    ITEM_OTHER,     /* a line that is none of these */
    ITEM_BAD_WORDS, /* wrapped words that make no row */
    ITEM_FAILED     /* any other error, or a failure */
} ItemKind;

/* What an item points to lasts until the next is taken. */
typedef struct {
    ItemKind kind;
    Place place;    /* where it begins */
    Text text;      /* how it begins, for messages */
    uint64_t count; /* of ITEM_ROWS, at least 1; or an ITEM_COUNT, perhaps past MAX_COUNT */
    const Student *students; /* of ITEM_ROWS, all in one dialect */
    Header header;           /* of ITEM_HEADER, which may be faulty */
    Diagnostic error;        /* for the last three kinds */
} Item;

#endif
