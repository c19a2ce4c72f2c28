/* The columns of flags under a header. It hides the rule that each is all digits or all words.
 * Excel's MAX gives 0 over words, so the rule shows such a row, whatever that is called. */
#ifndef SCHOLAR_READER_FLAGS_H
#define SCHOLAR_READER_FLAGS_H

#include "row.h"

/* How the first row under a header writes its flags. It is all zero until that row has come. Its
 * members are for flags.c alone. */
typedef struct {
    uint64_t line;
    DigitFlags digits;
} FlagColumns;

/* Whether `row`, which stands under a header and begins on `line`, writes its flags as the first
 * row there does. If it does not, this sets `error`. The first row is noted in `columns`. */
bool flags_agree(FlagColumns *columns, const Row *row, uint64_t line, Diagnostic *error);

#endif
