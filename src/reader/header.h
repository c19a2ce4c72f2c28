/* A line that names its columns, as a layout. It hides how the separator and each field's column
 * are chosen, and what is doubted. */
#ifndef SCHOLAR_READER_HEADER_H
#define SCHOLAR_READER_HEADER_H

#include "row.h"

/* The separators that a header may have. Of two that fit as well, the earlier counts. */
enum { SEPARATOR_COUNT = 6 };
extern const Separator HEADER_SEPARATORS[SEPARATOR_COUNT];

/* What a line is as a header. */
typedef enum {
    HEADER_NONE,     /* no header */
    HEADER_ALMOST,   /* no header; but if the line is nothing else either, the note is its error */
    HEADER_FAULTY,   /* a header that cannot be used; the note is its error */
    HEADER_DOUBTFUL, /* a header that can be used; the note is a warning */
    HEADER_CLEAR     /* a header that can be used, and has no note */
} HeaderKind;

/* Whether a line of this `kind` is a header, be it a faulty one. */
static inline bool counts_as_header(HeaderKind kind)
{
    return kind != HEADER_NONE && kind != HEADER_ALMOST;
}

/* What a line says as a header. It outlives the line. */
typedef struct {
    HeaderKind kind;
    Layouts layouts;   /* a field that has no column gets SIZE_MAX, so no row can be read */
    bool reorders;     /* its fields come in neither dialect's order */
    bool may_be_title; /* what follows decides whether it is a header at all */
    Diagnostic note;
} Header;

/* Reads `line`, which is no valid row, as a header. Returns its kind. */
HeaderKind header_parse(Header *header, const Line *line);

#endif
