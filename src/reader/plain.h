/* The fast path: rows as programs write them, each read in one step. A plain row has its dialect's
 * six fields in order, one separator between them, and LF or CRLF at its end. Its words are short
 * and in printable ASCII, its numbers short and unsigned, its flags Y or N. Any other line, good or
 * bad, is left to the general path, so nothing here words an error or a warning. */
#ifndef SCHOLAR_READER_PLAIN_H
#define SCHOLAR_READER_PLAIN_H

#include "fields.h"
#include "scholar/student.h"
#include "scholar/text.h"

#include <stddef.h>

/* Saves a bounds check per byte: a row is plain only if this many bytes are there from its start.
 */
enum { PLAIN_WINDOW = 64 };

/* The rows to expect. */
typedef struct {
    Dialect dialect; /* not DIALECT_UNKNOWN */
    Separator separator;
} PlainForm;

/* Reads up to `most` plain rows from `*start` in `buffer`, which is 0 or just after a line end, and
 * moves `*start` past them. Returns how many. `students` are what the general path would give, with
 * names that view `buffer`. No byte outside `buffer` is read. */
size_t plain_rows(Text buffer, size_t *start, PlainForm form, Student *students, size_t most);

#endif
