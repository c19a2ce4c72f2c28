/* A line that names its columns, as a layout. It hides how the separator and each field's column
 * are chosen. */
#ifndef SCHOLAR_READER_HEADER_H
#define SCHOLAR_READER_HEADER_H

#include "split.h"

/* The separators that a header may have. Of two that fit as well, the earlier counts. */
enum { SEPARATOR_COUNT = 6 };
extern const Separator HEADER_SEPARATORS[SEPARATOR_COUNT];

/* What a line is as a header. A later kind is more of one. */
typedef enum {
    HEADER_NONE,   /* no header */
    HEADER_NEAR,   /* nearly one; if the line is nothing else either, it has an error */
    HEADER_FAULTY, /* a header that has an error, and so cannot be used */
    HEADER_USABLE
} HeaderKind;

/* Whether a line of this `kind` is a header, be it a faulty one. */
static inline bool counts_as_header(HeaderKind kind)
{
    return kind == HEADER_FAULTY || kind == HEADER_USABLE;
}

/* What a line says as a header. It outlives the line. */
typedef struct {
    HeaderKind kind;
    Layouts layouts;  /* those of a faulty header serve only to tell whether rows follow it */
    Diagnostic error; /* for HEADER_NEAR and HEADER_FAULTY */
} Header;

/* Reads `line`, which is no valid row, as a header. Returns its kind. */
HeaderKind header_parse(Header *header, const Line *line);

#endif
