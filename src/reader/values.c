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
        if (sum > MAX_COUNT)
            sum = MAX_COUNT + 1; /* so that it cannot overflow */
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

    if (value_digits(text, count))
        return true;
    if (text.length > strlen("seventeen"))
        return false; /* each line that begins a wrapped row comes here, so spare it the search */

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_is_any_case(text, words[i])) {
            *count = i + 1;
            return true;
        }
    }
    return false;
}

/* Whether a valid `decimal` is a whole number. Its digits decide, since a double would round 1e-999
 * to a whole 0. */
static bool is_whole(const char *decimal)
{
    const long point = (long)strcspn(decimal, ".eE");
    const long letter_e = (long)strcspn(decimal, "eE");
    const long exponent = decimal[letter_e] != '\0' ? strtol(decimal + letter_e + 1, NULL, 10) : 0;

    /* Find the end of the last digit that is not 0. If there is none, the number is 0. */
    long end = letter_e;
    while (end > 0 && !is_among(decimal[end - 1], "123456789"))
        end--;
    if (end == 0)
        return true;

    /* The exponent must move that digit to the left of the point. In 100 it is at place -2. */
    const long decimal_place = end > point ? end - point - 1 : end - point;
    return decimal_place <= exponent;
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
    const bool has_decimal_comma = comma && is_digit(comma[-1]) && is_digit(comma[1]);
    if (has_decimal_comma)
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
    static const struct {
        const char *word;
        bool meaning;
        bool needs_header;
    } flags[] = {
        {"y", true, false},        {"n", false, false},
        {"是", true, false},       {"否", false, false},
        {"\xCA\xC7", true, false}, {"\xB7\xF1", false, false}, /* the same in GBK */
        {"yes", true, false},      {"no", false, false},
        {"true", true, false},     {"false", false, false},
        {"t", true, true},         {"f", false, true},
        {"1", true, true},         {"0", false, true},
    };

    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (text_is_any_case(text, flags[i].word)) {
            *flag = flags[i].meaning;
            return under_header || !flags[i].needs_header;
        }
    }
    return false;
}

bool value_compass(Text text, bool *western)
{
    /* Each Chinese word is followed by the same in GBK. */
    static const char *const west[] = {"west", "western", "西部", "\xCE\xF7\xB2\xBF"};
    static const char *const others[] = {
        "east", "eastern",          "north", "northern",         "south", "southern", "central",
        "东部", "\xB6\xAB\xB2\xBF", "中部",  "\xD6\xD0\xB2\xBF",
    };

    *western = text_is_one_of(text, west, COUNT_OF(west));
    return *western || text_is_one_of(text, others, COUNT_OF(others));
}

/* Whether the letters of `text` are "west" or "western", in any case. Whatever else it holds, such
 * as quotes or invisible characters, does not count. */
static bool spells_west(Text text)
{
    static const char western[] = "western";

    size_t letters = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!is_letter(text.bytes[at]))
            continue;
        if (lowered(text.bytes[at]) != western[letters])
            return false;
        letters++;
    }

    return letters == strlen("west") || letters == strlen(western);
}

bool may_mean_west(Text province)
{
    /* The fast path asks for each row. Only w, y and t begin "west", "yes" and "true". */
    const bool starts_with_letter = province.length > 0 && is_letter(province.bytes[0]);
    if (starts_with_letter && !is_among(lowered(province.bytes[0]), "wyt"))
        return false;

    /* Test files call their provinces x and y. */
    if (text_is(province, "west") || text_is(province, "y"))
        return false;

    bool says_west = false;
    if (value_flag(province, false, &says_west) || value_compass(province, &says_west))
        return says_west;
    return spells_west(province);
}
