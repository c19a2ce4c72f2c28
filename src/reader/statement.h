/* How the two statements spell a value, which is narrower than what the reader accepts. */
#ifndef SCHOLAR_READER_STATEMENT_H
#define SCHOLAR_READER_STATEMENT_H

#include "scholar/student.h"
#include "scholar/text.h"

#include <stdbool.h>
#include <stdint.h>

/* The most students in a classic case. */
enum { MAX_CLASSIC_STUDENTS = 100 };

/* Whether `text` is an integer up to `limit`, in digits alone and without a leading zero. */
bool is_plain_integer(Text text, uint64_t limit);

/* NULL if the statement of `dialect` allows `text`, which is not empty, for `field`. Otherwise, in
 * static words, what it asks for. */
const char *statement_objection(Dialect dialect, Field field, Text text);

#endif
