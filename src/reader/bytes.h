/* Step 1: a source's bytes, with UTF-16 turned into UTF-8. */
#ifndef SCHOLAR_READER_BYTES_H
#define SCHOLAR_READER_BYTES_H

#include "scholar/source.h"

#include <stdbool.h>
#include <stddef.h>

/* What the first bytes of an input say about the rest. */
typedef enum {
    ENCODING_UNSEEN,
    ENCODING_8_BIT, /* ASCII, UTF-8, GBK and the like, which pass through */
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} Encoding;

/* The decoder. Start with `source` set and everything else zero. */
typedef struct {
    Source source;
    bool source_ended;
    const char *failure; /* why the source failed, or NULL */
    const char *flaw;    /* why what follows the bytes given so far is not text, or NULL */
    Encoding encoding;
    size_t raw_start; /* raw[raw_start, raw_end) is read but not yet decoded */
    size_t raw_end;
    char raw[4096];
} Bytes;

/* The longest character in UTF-8. */
enum { MAX_CHARACTER = 4 };

/* Fills `buffer`, all but fewer than MAX_CHARACTER bytes of it, unless the input ends, fails or is
 * flawed first. Returns the number of bytes stored. `size` must be at least MAX_CHARACTER. */
size_t bytes_read(Bytes *bytes, char *buffer, size_t size);

/* Whether bytes_read has nothing more to give. */
bool bytes_ended(const Bytes *bytes);

#endif
