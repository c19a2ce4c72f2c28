/* A line that names its columns, as a layout. It hides the names that columns may have. */
#ifndef SCHOLAR_READER_HEADER_H
#define SCHOLAR_READER_HEADER_H

#include "row.h"

/* What a line says as a header. It outlives the line. */
typedef struct {
    enum { HEADER_NONE, HEADER_FAULTY, HEADER_DOUBTFUL, HEADER_CLEAR } kind;
    Layout layout;   /* for a doubtful or a clear one */
    Diagnostic note; /* the error for a faulty one, or the warning for a doubtful one */
} Header;

/* Reads `line`, which is no valid row, as a header. Returns whether it is one, even if faulty. */
bool header_parse(Header *header, const Line *line);

#endif
