/* The top of an input. It hides which lines there are a title. */
#ifndef SCHOLAR_READER_TITLE_H
#define SCHOLAR_READER_TITLE_H

#include "item.h"

/* The most lines that a title may have. */
enum { MAX_TITLE_LINES = 10 };

/* How far a title has come. */
typedef enum {
    TITLE_OPEN,      /* more lines may join it */
    TITLE_CONFIRMED, /* a count has ended it, but a header may still show a student in it */
    TITLE_OVER
} TitleStage;

/* What has been seen so far. It starts out all zero, and is too large for a small stack. Its
 * members are for title.c alone. */
typedef struct {
    TitleStage stage;
    bool has_near_header; /* one of its lines is nearly a header */
    Diagnostic error;     /* what is wrong if they turn out to be no title */

    /* The lines are kept whole, since a student's values may stand after a long note. */
    int count;
    Line lines[MAX_TITLE_LINES];
    char texts[MAX_TITLE_LINES][MAX_LINE];
} Title;

/* Takes the next `item`, which ends with `line`, and returns true if the caller must skip it. If
 * not, the caller hands it on, though this may have made it an error. When a title is over,
 * `listener` gets a warning of the skipped lines, and no more are skipped. */
bool title_skips(Title *title, Item *item, const Line *line, Listener listener);

#endif
