/* What comes next in an input: rows, a count, a header or the end. This is the one owner of the
 * position. It hides blank lines, the title, rows that ignore line breaks, and the fast path. */
#ifndef SCHOLAR_READER_ITEMS_H
#define SCHOLAR_READER_ITEMS_H

#include "title.h"

/* The most rows in one item. */
enum { MAX_BATCH = 128 };

/* How far the words of a row may stray from a line of their own. */
typedef enum { WRAP_NEVER, WRAP_WITHIN_LINE, WRAP_FREELY } Wrapping;

/* What the caller knows of the next item. */
typedef struct {
    const Layout *header; /* that rows follow, or NULL */
    Dialect dialect;      /* of the case; unknown before its first row */
    uint64_t rows_due;    /* a batch has no more than this */
    Wrapping wrapping;    /* while rows are due, if rows_may_wrap */
    bool count_may_come;  /* else a line that looks like one is first tried as wrapped words */
} Expect;

/* The position in one input. Its fields are for items.c alone. */
typedef struct {
    Listener listener;
    Title title;
    bool has_begun;         /* a count or a row has been given */
    bool line_is_due;       /* `line` has been taken, but not yet given as an item */
    uint64_t searched_from; /* the last search for a closing quote that failed began on this line */
    uint64_t searched_to;   /* and got as far as this one */
    bool warned_of_quotes;
    bool warned_of_west;
    bool warned_of_width;
    bool after_lone_row; /* the last item was a row with a line to itself */
    unsigned misses;     /* items since the last batch of plain rows */
    size_t words_left;   /* at the end of `cells`, that no wrapped row has taken yet */
    bool may_cross;      /* those words may run on into the next line */
    Line line;
    Row row;
    Student batch[MAX_BATCH];
    Cells cells; /* of `line` */
    Lines lines;
} Items;

/* Readies `items` to read `source`, and to tell `listener` of titles and doubtful rows. */
void items_init(Items *items, Source source, Listener listener);

/* Takes the next item. None can be taken after one with an error, or a count that may not come. */
void items_next(Items *items, const Expect *expect, Item *item);

#endif
