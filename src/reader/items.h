/* What comes next in an input: rows, a count, a header or the end. This is the one owner of the
 * position. It hides how many lines each item takes, and which path reads it. */
#ifndef SCHOLAR_READER_ITEMS_H
#define SCHOLAR_READER_ITEMS_H

#include "fault.h"
#include "plain.h"
#include "title.h"

/* How far the words of a row may stray from a line of their own. */
typedef enum { WRAP_NEVER, WRAP_WITHIN_LINE, WRAP_FREELY } Wrapping;

/* What the caller knows of the next item. */
typedef struct {
    const Layout *header; /* that rows follow, or NULL */
    Dialect dialect;      /* of the case; unknown before its first row */
    uint64_t rows_due;    /* a batch has no more than this */
    Wrapping wrapping;    /* while rows are due, if rows_may_wrap */
    bool count_may_come;  /* if not, a lone number is first tried as a wrapped row's name */
} Expect;

/* The position in one input. Its members are for items.c alone. */
typedef struct {
    Lines *lines;
    Listener listener;
    Title title;
    Warned warned;
    bool has_begun;         /* a count or a row has been given */
    bool after_lone_row;    /* the last item was a row with a line to itself */
    bool line_is_due;       /* `line` is a row that waits while the header above it is given */
    uint64_t searched_from; /* a search for a closing quote began on this line, */
    uint64_t searched_to;   /* and failed on this one; no other has got further */
    Line line;
    Splitter words;     /* of `line`, for rows that have no line to themselves */
    size_t word_count;  /* of `line`; 0 until such a row begins there */
    bool may_cross;     /* such a row may run on into the next line */
    bool words_are_due; /* the next item begins among them */
    Row row;
    Student batch[MAX_BATCH];
} Items;

/* Readies `items` to read `lines`, which must outlive it, and to tell `listener` of warnings. */
void items_init(Items *items, Lines *lines, Listener listener);

/* Takes the next item. None can be taken after one with an error, or a count that may not come. */
void items_next(Items *items, const Expect *expect, Item *item);

#endif
