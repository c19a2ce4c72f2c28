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

static bool read_number(Text text, bool must_be_whole, double *number)
{
    uint64_t digits = 0;
    if (value_digits(text, &digits) && digits <= MAX_COUNT) {
        *number = (double)digits;
        return true;
    }
    char decimal[MAX_LINE + 1];
    memcpy(decimal, text.bytes, text.length);
    decimal[text.length] = '\0';
    /* Keeping to these characters leaves strtod no way to see nan, inf or hexadecimal. */
    if (text.length == 0 || strspn(decimal, "0123456789+-.,eE") < text.length)
        return false;
    char *comma = strchr(decimal + 1, ',');
    if (comma && is_digit(comma[-1]) && is_digit(comma[1]))
        *comma = '.';
    char *end = NULL;
    *number = strtod(decimal, &end);
    return *end == '\0' && (!must_be_whole || is_whole(decimal));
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
    /* Yes and no by turns. The escapes are 是 and 否 in GBK. The last four need a header. */
    static const char *const words[] = {"y",  "n",    "是",    "否", "\xCA\xC7", "\xB7\xF1", "yes",
                                        "no", "true", "false", "t",  "f",        "1",        "0"};
    const size_t position =
        find_word(text, words, sizeof words / sizeof words[0] - (under_header ? 0 : 4));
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
    if (text_is(province, "west"))
        return false;
    if (under_header)
        return !text_is_any_case(province, "east") && !text_is_any_case(province, "north") &&
               !text_is_any_case(province, "south");
    /* The fast path asks for each row, and the first letter nearly always answers. */
    if (province.length > 0 && is_letter(province.bytes[0]) &&
        !is_among(lowered(province.bytes[0]), "wyt"))
        return false;
    if (text_is(province, "y"))
        return false; /* test files call their provinces x and y */
    return spells_west(province) || text_is(province, "西部") ||
           text_is(province, "\xCE\xF7\xB2\xBF" /* the same in GBK */) ||
           (value_flag(province, false, &says_yes) && says_yes);
}
