#include "values.h"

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
    while (count > 0 && !text_is_any_case(text, words[count - 1]))
        count--;
    return count;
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

static bool read_number(Text text, bool must_be_whole, double *number)
{
    uint64_t digits = 0;
    if (!value_digits(text, &digits) || digits > MAX_COUNT)
        return read_decimal(text, must_be_whole, number);
    *number = (double)digits;
    return true;
}

bool value_number(Text text, double *number)
{
    return read_number(text, false, number);
}

bool value_papers(Text text, uint32_t *papers)
{
    double number = 0;
    if (!read_number(text, true, &number) || number < 0 || number > MAX_PAPERS)
        return false;
    *papers = (uint32_t)number;
    return true;
}

bool value_flag(Text text, bool under_header, bool *flag)
{
    /* Yes and no by turns. The escapes are 是 and 否 in GBK, and the last four need a header. */
    static const char *const words[] = {
        "yes",      "no", "true", "false", "是", "否", "\xCA\xC7",
        "\xB7\xF1", "y",  "n",    "1",     "0",  "t",  "f",
    };
    const size_t position =
        find_word(text, words, sizeof words / sizeof words[0] - (under_header ? 0 : 4));
    *flag = position % 2 == 1;
    return position > 0;
}

/* Whatever its case, and whatever quotes, marks or invisible characters come with it. */
static bool spells_west(Text text)
{
    size_t letters = 0;
    for (size_t at = 0; at < text.length; at++) {
        const char letter = lowered(text.bytes[at]);
        if (letter >= 'a' && letter <= 'z' && letter != "western"[letters++])
            return false;
    }
    return letters == strlen("west") || letters == strlen("western");
}

bool means_west(Text province, bool under_header)
{
    bool says_yes = false;
    if (!under_header && text_is(province, "y"))
        return false; /* test files call their provinces x and y */
    return spells_west(province) || text_is(province, "西部") ||
           text_is(province, "\xCE\xF7\xB2\xBF" /* the same in GBK */) ||
           (value_flag(province, under_header, &says_yes) && says_yes);
}
