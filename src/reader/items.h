/* What comes next in an input: rows, a count, a header or the end. This is the one owner of the
 * position. It hides blank lines, the title, rows that ignore line breaks, and the fast path. */
#ifndef SCHOLAR_READER_ITEMS_H
#define SCHOLAR_READER_ITEMS_H

#include "header.h"
#include "row.h"

/* The most rows in one item. */
enum { MAX_BATCH = 128 };

/* How far the words of a row may stray from a line of their own. */
typedef enum { WRAP_NEVER, WRAP_WITHIN_LINE, WRAP_FREELY } Wrapping;

/* What the caller knows of the next item. */
typedef struct {
    const Layout *header; /* that rows follow, or NULL */
    Dialect dialect;      /* of the case; unknown before its first row */
    uint64_t rows_due;    /* a batch has no more than this */
    Wrapping wrapping;    /* while rows are due and there is no header */
    bool count_may_come;  /* else a line that looks like one is first tried as wrapped words */
} Expect;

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

/* One item. What it points to lasts until the next is taken. */
typedef struct {
    Place place;    /* where it begins */
    Text text;      /* how it begins, for messages */
    uint64_t count; /* of ITEM_ROWS, at least 1; or an ITEM_COUNT, perhaps past MAX_COUNT */
    const Student *students; /* of ITEM_ROWS, all in one dialect */
    Header header;           /* of ITEM_HEADER, which may be faulty */
    Diagnostic error;        /* for the last three kinds */
} Item;

/* The position in one input. Its fields are for items.c alone. */
typedef struct {
    Listener listener;
    bool past_title;
    bool warned_of_west;
    bool warned_of_width;
    bool after_lone_row; /* the last item was a row with a line to itself */
    unsigned misses;     /* items since the last batch of plain rows */
    size_t words_left;   /* at the end of `cells`, that no wrapped row has taken yet */
    bool may_cross;      /* those words may run on into the next line */
    Line line;
    Fault fault; /* why the last line tried is no row */
    Row row;
    Student batch[MAX_BATCH];
    Cells cells; /* of `line` */
    Lines lines;
} Items;

/* Readies `items` to read `source`, and to tell `listener` of titles and doubtful rows. */
void items_init(Items *items, Source source, Listener listener);

/* Takes the next item. None can be taken after one with an error, or a count that may not come. */
ItemKind items_next(Items *items, const Expect *expect, Item *item);

#endif
