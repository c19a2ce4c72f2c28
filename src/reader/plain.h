/* The fast path: rows as people, programs and spreadsheets write them. A plain row is one line that
 * ends in LF or CRLF, with numbers that are just digits and a point. Its cells have one separator
 * between them, and may have spaces around them, though not after a closing quote. Any other line,
 * good or bad, is declined and left to the general path. So is a row that would earn a warning not
 * yet given: nothing here words a message. */
#ifndef SCHOLAR_READER_PLAIN_H
#define SCHOLAR_READER_PLAIN_H

#include "row.h"

/* The most rows that are read at a time. */
enum { MAX_BATCH = 128 };

/* The rows to expect. */
typedef struct {
    const Layout *layout;
    Separator separator;
    bool warned_of_west; /* the warning about a province has been given already */
    DigitFlags digits;   /* these flags are digits in each row, and the others are words */
} PlainForm;

/* Reads up to `most` plain rows from the start of `buffer`, and sets `*used` to the bytes that they
 * take. Returns how many. It may decline a row near the buffer's end. `students` are what the
 * general path would give, with names that point into `buffer`. Unless `buffer` is empty, the byte
 * before it must be an LF that this may read. */
size_t plain_rows(Text buffer, size_t *used, PlainForm form, Student *students, size_t most);

#endif
