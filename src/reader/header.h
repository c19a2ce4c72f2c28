/* A line that names its columns, as a layout. It hides how the separator and each
 * field's column are chosen, and what is doubted. */
#ifndef SCHOLAR_READER_HEADER_H
#define SCHOLAR_READER_HEADER_H

#include "row.h"

/* The separators that a header may have. Of two that fit as well, the earlier counts. */
enum { SEPARATOR_COUNT = 6 };
extern const Separator HEADER_SEPARATORS[SEPARATOR_COUNT];

/* What a line is as a header. From HEADER_FAULTY on, it is one. */
typedef enum {
    HEADER_NONE,
    HEADER_ALMOST,   /* it is none, but if the line is refused, the note is the best error */
    HEADER_FAULTY,   /* the note is its error */
    HEADER_DOUBTFUL, /* the note is a warning */
    HEADER_CLEAR
} HeaderKind;

/* What a line says as a header. It outlives the line. */
typedef struct {
    HeaderKind kind;
    Layout layout;     /* in a faulty one, a field that has no column is past every cell */
    bool reorders;     /* its fields come in neither dialect's order */
    bool may_be_title; /* what follows decides whether it is a header at all */
    Diagnostic note;
} Header;

/* Reads `line`, which is no valid row, as a header. Returns its kind. */
HeaderKind header_parse(Header *header, const Line *line);

#endif
