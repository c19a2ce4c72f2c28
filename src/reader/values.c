#include "values.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool value_digits(Text text, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!is_digit(text.bytes[at]))
            return false;
        sum = sum * 10 + (uint64_t)(text.bytes[at] - '0');
        sum = sum > MAX_COUNT ? MAX_COUNT + 1 : sum;
    }
    *value = sum;
    return text.length > 0;
}

/* The position of `text` among `words`, counting from 1; 0 if it is none of them. */
static size_t find_word(Text text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count && text.length > 0; i++) {
        if (words[i][0] == lowered(text.bytes[0]) && text_is_any_case(text, words[i]))
            return i + 1;
    }
    return 0;
}

bool value_count(Text text, uint64_t *count)
{
    static const char *const words[] = {
        "one",     "two",     "three",     "four",     "five",     "six",      "seven",
        "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    *count = find_word(text, words, sizeof words / sizeof words[0]);
    return *count > 0 || value_digits(text, count);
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

static bool read_decimal(Text text, bool must_be_whole, double *number)
{
    /* Keeping to these characters leaves strtod no way to see nan, inf or hexadecimal. */
    if (text.length == 0 || text_span(text, "0123456789+-.,eE") < text.length)
        return false;
    char decimal[MAX_LINE + 1];
    memcpy(decimal, text.bytes, text.length);
    decimal[text.length] = '\0';
    char *comma = strchr(decimal + 1, ',');
    if (comma && is_digit(comma[-1]) && is_digit(comma[1]))
        *comma = '.';
    char *end = NULL;
    *number = strtod(decimal, &end);
    return *end == '\0' && (!must_be_whole || is_whole(decimal));
}

/* Appends the digits from `at` on to `sum`, and returns the offset past them. */
static inline size_t add_digits(Text text, size_t at, uint64_t *sum)
{
    for (; at < text.length && is_digit(text.bytes[at]); at++)
        *sum = *sum * 10 + (uint64_t)(text.bytes[at] - '0');
    return at;
}

/* A few digits, with or without a fraction, need no strtod. Both terms of the division are exact,
 * so it rounds just as strtod does, except on a machine that rounds twice, as the x87 does. */
PER_ROW bool value_number(Text text, double *number)
{
    static const double scales[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    uint64_t digits = 0;
    const size_t point = add_digits(text, 0, &digits);
    if (point == 0 || text.length > sizeof scales / sizeof scales[0])
        return read_decimal(text, false, number);
    if (point == text.length) {
        *number = (double)(int64_t)digits;
        return true;
    }
    const size_t places = text.length - point - 1;
    if (!is_among(text.bytes[point], ".,") || places == 0 ||
        add_digits(text, point + 1, &digits) < text.length || sizeof(double_t) > sizeof(double))
        return read_decimal(text, false, number);
    *number = (double)(int64_t)digits / scales[places];
    return true;
}

bool value_papers(Text text, uint32_t *papers)
{
    uint64_t digits = 0;
    if (value_digits(text, &digits)) {
        *papers = (uint32_t)digits;
        return digits <= MAX_PAPERS;
    }
    double number = 0;
    if (!read_decimal(text, true, &number) || number < 0 || number > MAX_PAPERS)
        return false;
    *papers = (uint32_t)number;
    return true;
}

PER_ROW bool value_flag(Text text, bool under_header, bool *flag)
{
    /* Yes and no by turns. The escapes are 是 and 否 in GBK. */
    static const char *const words[] = {"yes", "no", "true",     "false",
                                        "是",  "否", "\xCA\xC7", "\xB7\xF1"};
    /* A table, since a branch on the letter would be a coin toss. */
    enum { YES = 1, NO = 2, NEEDS_HEADER = 4 };
    static const unsigned char letters[UCHAR_MAX + 1] = {
        ['Y'] = YES,
        ['y'] = YES,
        ['1'] = YES | NEEDS_HEADER,
        ['T'] = YES | NEEDS_HEADER,
        ['t'] = YES | NEEDS_HEADER,
        ['N'] = NO,
        ['n'] = NO,
        ['0'] = NO | NEEDS_HEADER,
        ['F'] = NO | NEEDS_HEADER,
        ['f'] = NO | NEEDS_HEADER,
    };
    if (text.length == 1) {
        const unsigned meaning = letters[(unsigned char)text.bytes[0]];
        *flag = meaning & YES;
        return meaning != 0 && (under_header || meaning < NEEDS_HEADER);
    }
    const size_t position = find_word(text, words, sizeof words / sizeof words[0]);
    *flag = position % 2 == 1;
    return position > 0;
}

static bool is_letter(char byte)
{
    return lowered(byte) >= 'a' && lowered(byte) <= 'z';
}

/* Whatever its case, and whatever quotes, marks or invisible characters come with it. */
static bool spells_west(Text text)
{
    size_t letters = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (is_letter(text.bytes[at]) && lowered(text.bytes[at]) != "western"[letters++])
            return false;
    }
    return letters == strlen("west") || letters == strlen("western");
}

bool may_mean_west(Text province, bool under_header)
{
    bool says_yes = false;
    if (under_header)
        return !text_is_any_case(province, "east") && !text_is_any_case(province, "north") &&
               !text_is_any_case(province, "south");
    if (text_is(province, "y"))
        return false; /* test files call their provinces x and y */
    return spells_west(province) || text_is(province, "西部") ||
           text_is(province, "\xCE\xF7\xB2\xBF" /* the same in GBK */) ||
           (value_flag(province, false, &says_yes) && says_yes);
}
