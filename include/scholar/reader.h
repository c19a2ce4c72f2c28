/* The reader: bytes in, students out. It knows no award and prints nothing. */
#ifndef SCHOLAR_READER_H
#define SCHOLAR_READER_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/student.h"

#include <stdbool.h>

/* The state of reading one input. Its size does not depend on the input. */
typedef struct Reader Reader;

/* How to read. All false is the default. */
typedef struct {
    bool ignore_count;      /* skip counts, and take all rows as one case */
    bool general_path_only; /* for the tests that compare the fast path with it */
} ReaderOptions;

/* What a call to reader_next found. */
typedef enum {
    READ_STUDENT,
    READ_CASE_END, /* the students since the last such event, at least one, are a whole case */
    READ_END,      /* the input is over, and all of it was good */
    READ_ERROR     /* the listener has been told why; any unfinished case is not whole */
} ReadEvent;

/* A reader of `source` that tells `listener` of warnings and of its one error or failure. Both must
 * outlive it. Returns NULL if there is no memory; otherwise the caller frees it by reader_free. */
Reader *reader_new(Source source, Listener listener, ReaderOptions options);

/* Reads on to the next event. For READ_STUDENT it points `*student` at one that lasts until the
 * next call. After READ_END or READ_ERROR, every call returns the same. */
ReadEvent reader_next(Reader *reader, const Student **student);

/* Frees `reader`, which may be NULL. */
void reader_free(Reader *reader);

#endif
