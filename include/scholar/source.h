/* Where the reader gets its bytes. */
#ifndef SCHOLAR_SOURCE_H
#define SCHOLAR_SOURCE_H

#include <stddef.h>
#include <stdio.h>

/* `read` stores up to `size` bytes in `buffer` and returns how many, with 0 for the end of input.
 * If it fails it points `*why` at the reason. After the end or a failure it is not called again. */
typedef struct {
    size_t (*read)(void *context, char *buffer, size_t size, const char **why);
    void *context;
} Source;

/* A source that reads `stream`, which stays the caller's to close. */
Source source_of_stream(FILE *stream);

#endif
