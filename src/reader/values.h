/* Text as a value. It hides how numbers, counts, flags and provinces are spelled. No function here
 * allows blanks around the text, which holds at most MAX_LINE bytes. Each returns false if the text
 * is no such value, and the value is then unspecified. */
#ifndef SCHOLAR_READER_VALUES_H
#define SCHOLAR_READER_VALUES_H

#include "lines.h"

/* The largest count, and the most papers. */
#define MAX_COUNT UINT64_C(1000000000000)
#define MAX_PAPERS 1000000000

/* Reads digits alone. A value past MAX_COUNT comes back as MAX_COUNT + 1. */
bool value_digits(Text text, uint64_t *value);

/* As value_digits, but also reads the words "one" to "twenty". */
bool value_count(Text text, uint64_t *count);

/* Reads a decimal with an optional sign, fraction and exponent, to just what strtod would give. A
 * comma between two digits is a decimal point. */
bool value_number(Text text, double *number);

/* Reads a number from 0 to MAX_PAPERS that is whole as written, before any rounding. */
bool value_papers(Text text, uint32_t *papers);

/* Reads Y, N or a word for one of them. Only `under_header` are 1, 0, t and f flags too. */
bool value_flag(Text text, bool under_header, bool *flag);

/* Whether `text` is one of the two flags that are digits, and not words. */
static inline bool is_digit_flag(Text text)
{
    return text.length == 1 && is_among(text.bytes[0], "01");
}

/* Reads a compass word, such as "West", "eastern" or 中部, as whether it is the western one. */
bool value_compass(Text text, bool *western);

/* Whether `province` is not "west", but was surely meant to be. A judge's file may have any text
 * there, so only text much like "west" counts. */
bool may_mean_west(Text province);

#endif
