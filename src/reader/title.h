/* The top of an input. It hides which lines there are a title. A header that may be a title too is
 * held back until what follows has settled which it is. */
#ifndef SCHOLAR_READER_TITLE_H
#define SCHOLAR_READER_TITLE_H

#include "item.h"

/* How far the top of an input has been read. */
typedef enum {
    TITLE_UNSEEN,   /* no line has come yet */
    TITLE_SKIPPING, /* some lines have come that are no count, header or row */
    TITLE_HOLDING,  /* a header that may be a title has come, and is held back */
    TITLE_COUNTED,  /* a count has come below the held header, so the first row decides */
    TITLE_SETTLED   /* the title, if there was one, is over */
} TitleState;

/* What has been seen so far. It starts out all zero. Its members are for title.c alone. */
typedef struct {
    TitleState state;
    int lines;        /* how many have been skipped or held */
    Place place;      /* where the first of them is */
    Quoted start;     /* the text of the first */
    Diagnostic error; /* what is wrong if the lines turn out to be no title */

    Header held;
    int lines_above;    /* how many lines there are above the held header */
    bool has_student;   /* a mistyped student has come below a held header */
    Diagnostic mistake; /* what is wrong with the first such student */
} Title;

/* Whether the title is over. No other function here may be called then. */
bool title_is_settled(const Title *title);

/* The layouts of the held header, or NULL if none is held. While one is, the caller must first try
 * each line as a row under it, and then call title_accept_row or title_note_misfit. */
const Layouts *title_held_header(const Title *title);

/* Tells the title that a row reads under the held header, so that it is a real header. This makes
 * `item` that header, or an error if the header is faulty or a stray line came below it. */
void title_accept_row(Title *title, Item *item, Listener listener);

/* Tells the title `why` a line is no row under the held header. Set `is_student` if the line looks
 * like a mistyped student. The caller then reads the line without a header, for title_skips. */
void title_note_misfit(Title *title, Diagnostic why, bool is_student);

/* Takes the next `item`, as read without a header. Returns true if the caller must skip it. If not,
 * the caller hands it on, though this may have made it an error. Once a title is over, `listener`
 * gets a warning of the skipped lines. */
bool title_skips(Title *title, Item *item, Listener listener);

#endif
