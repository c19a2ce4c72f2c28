#include "values.h"

#include "lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool value_digits(Text text, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!isdigit((unsigned char)text.bytes[at]))
            return false;
        sum = sum * 10 + (uint64_t)(text.bytes[at] - '0');
        sum = sum > MAX_COUNT ? MAX_COUNT + 1 : sum;
    }
    *value = sum;
    return text.length > 0;
}

bool value_count(Text text, uint64_t *count)
{
    static const char *const words[] = {
        "one",     "two",     "three",     "four",     "five",     "six",      "seven",
        "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        if (text_is_any_case(text, words[i])) {
            *count = i + 1;
            return true;
        }
    }
    return value_digits(text, count);
}

bool value_flag(Text text, bool *flag)
{
    if (text.length == 1) {
        *flag = text.bytes[0] == 'Y' || text.bytes[0] == 'y';
        return *flag || text.bytes[0] == 'N' || text.bytes[0] == 'n';
    }
    *flag = text_is_any_case(text, "yes") || text_is_any_case(text, "true") || text_is(text, "是");
    return *flag || text_is_any_case(text, "no") || text_is_any_case(text, "false") ||
           text_is(text, "否");
}

/* Decided from the digits, since a double would round 1e-999 to a whole 0. */
static bool is_whole(const char *decimal)
{
    const long point = (long)strcspn(decimal, ".eE");
    long end = (long)strcspn(decimal, "eE");
    const long exponent = decimal[end] != '\0' ? strtol(decimal + end + 1, NULL, 10) : 0;
    while (end > 0 && !strchr("123456789", decimal[end - 1]))
        end--;
    const long decimal_places = end > point ? end - point - 1 : end - point;
    return end == 0 || decimal_places <= exponent;
}

static bool read_decimal(Text text, Number *number)
{
    /* Keeping to these characters leaves strtod no way to see nan, inf or hexadecimal. */
    if (text.length == 0 || text_span(text, DIGITS "+-.,eE") < text.length)
        return false;
    char decimal[MAX_LINE + 1];
    memcpy(decimal, text.bytes, text.length);
    decimal[text.length] = '\0';
    char *comma = strchr(decimal + 1, ',');
    if (comma && isdigit((unsigned char)comma[-1]) && isdigit((unsigned char)comma[1]))
        *comma = '.';
    char *end = NULL;
    number->value = strtod(decimal, &end);
    number->is_whole = is_whole(decimal);
    return *end == '\0';
}

bool value_number(Text text, Number *number)
{
    uint64_t digits = 0;
    if (!value_digits(text, &digits) || digits > MAX_COUNT)
        return read_decimal(text, number);
    *number = (Number){(double)digits, true};
    return true;
}
