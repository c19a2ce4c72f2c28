/* The fast path: rows as programs write them, each read in one step. A plain row has its dialect's
 * six fields in order, one separator between them, and LF or CRLF at its end. Its words are short
 * and in printable ASCII, its numbers short and unsigned, its flags Y or N. Any other line, good or
 * bad, is left to the general path, so nothing here words an error or a warning. */
#ifndef SCHOLAR_READER_PLAIN_H
#define SCHOLAR_READER_PLAIN_H

#include "row.h"
#include "scholar/student.h"
#include "scholar/text.h"

/* Saves a bounds check per byte: a row is plain only if this many bytes are there from its start.
 */
enum { PLAIN_WINDOW = 64 };

/* The rows to expect. */
typedef struct {
    Dialect dialect; /* not DIALECT_UNKNOWN */
    Separator separator;
} PlainForm;

/* Whether rows under `header` can be plain. */
bool is_plain_layout(const Layout *header);

/* Reads up to `most` plain rows from the start of `buffer`, and sets `*used` to the bytes that they
 * take. Returns how many. `students` are what the general path would give, with names that view
 * `buffer`. The only byte outside it that is read is the one before, which must end a line. */
size_t plain_rows(Text buffer, size_t *used, PlainForm form, Student *students, size_t most);

#endif
