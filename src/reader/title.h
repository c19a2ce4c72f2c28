/* The top of an input. It hides which lines there are a title. A header that may be a title too is
 * held back until what follows has settled which it is. */
#ifndef SCHOLAR_READER_TITLE_H
#define SCHOLAR_READER_TITLE_H

#include "item.h"

/* What has been seen so far. It starts out all zero. Its members are for title.c alone. */
typedef struct {
    bool is_settled;
    int lines;          /* skipped or held */
    Place place;        /* of the first of them */
    Quoted start;       /* the text of the first */
    Diagnostic error;   /* what is wrong if the lines turn out to be no title */
    Header held;        /* its kind is HEADER_NONE if there is none */
    int lines_above;    /* above the held header */
    bool has_count;     /* below the held header */
    bool has_student;   /* below the held header, and mistyped */
    Diagnostic mistake; /* of the first such student */
} Title;

/* Whether the title is over. No other function here may be called then. */
bool title_is_settled(const Title *title);

/* The layout of the held header, or NULL. Try each line under it first, and tell the result to
 * title_accept_row or title_note_misfit. */
const Layout *title_held_layout(const Title *title);

/* A row reads under the held header. Makes `item` that header, or else an error. */
void title_accept_row(Title *title, Item *item, Listener listener);

/* A line is no row under the held header, though it may look like a mistyped student. */
void title_note_misfit(Title *title, Diagnostic why, bool is_student);

/* Takes the next `item`, as read without a header. Returns true if it is to be skipped. If not, it
 * may have been made an error. `listener` is warned of a title once that is over. */
bool title_skips(Title *title, Item *item, Listener listener);

#endif
