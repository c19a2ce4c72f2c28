/* A line that names its columns, read as a layout. */
#ifndef SCHOLAR_READER_HEADER_H
#define SCHOLAR_READER_HEADER_H

#include "rows.h"

#include <stdbool.h>
#include <stddef.h>

/* A line that names fewer different fields than this is no header. */
enum { MIN_HEADER_FIELDS = 3 };

/* How to read the rows under a header. */
typedef struct {
    Separator separator;
    size_t width;               /* the number of columns, ignored ones included */
    size_t columns[ROW_FIELDS]; /* where the layout's fields are, ascending from 0 */
    Layout layout;
    bool is_usual; /* the columns are the dialect's own six, in its order */
} Header;

/* Whether `line` names enough different fields to be a header. */
bool is_header(const Line *line);

/* Reads a `line` that is_header accepts; `listener` may get a warning. Returns false and sets
 * `error` if a field has no column, or two. */
bool header_read(Header *header, const Line *line, Listener listener, Diagnostic *error);

#endif
