/* A label in one spelling. It hides letter case, the marks that do not count, and GBK. */
#ifndef SCHOLAR_READER_SPELLING_H
#define SCHOLAR_READER_SPELLING_H

#include "scholar/text.h"

/* A name in UTF-8 and lower case, without spaces, marks and invisible characters. A "!" stands for
 * what cannot be spelled: a NUL, an unknown character in GBK, or the rest of a very long name. */
typedef struct {
    char text[510];
    size_t characters; /* how many the name shows, less its spaces and the marks at its end */
} Spelling;

/* The spelling of `name`, which may be in UTF-8 or in GBK. */
Spelling spelling_of(Text name);

#endif
