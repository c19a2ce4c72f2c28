/* The reader: bytes in, students out. It knows no award and prints nothing. */
#ifndef SCHOLAR_READER_H
#define SCHOLAR_READER_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/student.h"

/* The state of reading one input. Its size does not depend on the input. */
typedef struct Reader Reader;

/* What a call to reader_next found. */
typedef enum {
    READ_STUDENT,
    READ_CASE_END, /* the current case is whole; it had at least one student */
    READ_END,      /* the input is over, and all of it was good */
    READ_ERROR     /* the listener has been told why; any unfinished case is not whole */
} ReadEvent;

/* A reader of `source` that tells `listener` of warnings and of its one error or failure. Both must
 * outlive it. With `ignore_count`, it skips counts and takes all rows as one case. Returns NULL if
 * there is no memory; otherwise the caller frees it by reader_free. */
Reader *reader_new(Source source, Listener listener, bool ignore_count);

/* Reads on to the next event. For READ_STUDENT it points `*student` at the student, which lasts
 * until the next call. After READ_END or READ_ERROR, every call returns that event again. */
ReadEvent reader_next(Reader *reader, const Student **student);

/* Frees `reader`, which may be NULL. */
void reader_free(Reader *reader);

#endif
