/* Step 4: the text of a cell read as a value. No function here allows blanks around it. */
#ifndef SCHOLAR_READER_VALUES_H
#define SCHOLAR_READER_VALUES_H

#include "scholar/text.h"

#include <stdbool.h>
#include <stdint.h>

/* The largest count, and the most papers. */
#define MAX_COUNT UINT64_C(1000000000000)
#define MAX_PAPERS 1000000000

/* The decimal digits, as a set for text_span. */
#define DIGITS "0123456789"

/* A decimal number. */
typedef struct {
    double value;  /* the nearest double, which is infinite for a number too large for one */
    bool is_whole; /* as written, before any rounding */
} Number;

/* Reads a decimal number with an optional sign, fraction and exponent. A comma between two digits
 * is a decimal point. `text` holds at most MAX_LINE bytes. Returns false if it is anything else. */
bool value_number(Text text, Number *number);

/* Reads digits alone. A value past MAX_COUNT comes back as MAX_COUNT + 1. Returns false if `text`
 * is anything else. */
bool value_digits(Text text, uint64_t *value);

/* As value_digits, but also reads the words "one" to "twenty". */
bool value_count(Text text, uint64_t *count);

/* Reads Y, N or a word for one of them. Returns false if `text` is anything else. */
bool value_flag(Text text, bool *flag);

#endif
