/* Growing text for tests. Running out of memory ends the test. */
#ifndef TESTS_BUFFER_H
#define TESTS_BUFFER_H

#include "random.h"
#include "scholar/text.h"

#include <stdio.h>

/* Start with NEW_BUFFER, and end by buffer_free. A NUL always follows the text. */
typedef struct {
    Text text;
    char *storage;
    size_t capacity;
} Buffer;

#define NEW_BUFFER ((Buffer){{"", 0}, NULL, 0})

/* Adds `text`, which must not lie in `buffer`. */
void buffer_add(Buffer *buffer, Text text);

/* Adds what printf would write, up to 1000 bytes. */
void buffer_printf(Buffer *buffer, const char *format, ...);

/* Adds `string` so many `times`. */
void buffer_repeat(Buffer *buffer, const char *string, size_t times);

/* Adds `text`, with up to three spaces put at random on either side of each blank, separator and
 * quote. */
void buffer_add_padded(Buffer *buffer, Text text, Random *random);

/* Adds valid UTF-8 `text` as UTF-16, after a byte order mark. */
void buffer_add_utf16(Buffer *buffer, Text text, bool big_endian);

/* A new temporary stream to write to and read back. The caller closes it. */
FILE *scratch_stream(void);

/* A new buffer with all that was written to a scratch `stream`, which it closes. */
Buffer buffer_of_stream(FILE *stream);

/* Frees `buffer` and leaves it empty. */
void buffer_free(Buffer *buffer);

#endif
