/* The top of an input. It hides which lines there are a title. */
#ifndef SCHOLAR_READER_TITLE_H
#define SCHOLAR_READER_TITLE_H

#include "item.h"

/* What has been seen so far. It starts out all zero. Its members are for title.c alone. */
typedef struct {
    bool is_over;
    int lines;            /* how many have been skipped */
    Place place;          /* where the first of them is */
    Quoted start;         /* the text of the first */
    bool has_near_header; /* one of them is nearly a header */
    Diagnostic error;     /* what is wrong if they turn out to be no title */
} Title;

/* Takes the next `item`, and returns true if the caller must skip it. If not, the caller hands it
 * on, though this may have made it an error. When a title is over, `listener` gets a warning of the
 * skipped lines, and no more are skipped. */
bool title_skips(Title *title, Item *item, Listener listener);

#endif
