/* Where the reader gets its bytes. */
#ifndef SCHOLAR_SOURCE_H
#define SCHOLAR_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* `read` stores from 1 to `size` bytes in `buffer` and returns how many, or 0 at the end of input.
 * If it fails it points `*why` at the reason. After the end or a failure it is not called again. */
typedef struct {
    size_t (*read)(void *context, char *buffer, size_t size, const char **why);
    void *context;
} Source;

/* A source that reads `stream`, which stays the caller's to close. If `promptly`, it reads a byte
 * at a time. Otherwise it reads in blocks, which is fast but waits until a block is full. */
Source source_of_stream(FILE *stream, bool promptly);

#endif
