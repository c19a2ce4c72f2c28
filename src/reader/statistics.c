#include "statistics.h"

#include "spelling.h"

#include <string.h>

/* Write each word as spelling_of would, and put each Chinese character in GBK_PAIRS. */
static const char *const STATISTICS[] = {
    "total", "average", "maximum", "minimum", "highest", "lowest", "合计",
    "总计",  "平均",    "最高",    "最低",    "最大",    "最小",
};

/* How those words begin before they are spelled. No space may break an English word, since "To Tal"
 * is a person, but one may follow a Chinese character. Each of those comes in GBK too. */
static const char *const OPENINGS[] = {
    "total",    "average", "maximum",  "minimum", "highest",  "lowest", "合",
    "\xBA\xCF", "总",      "\xD7\xDC", "平",      "\xC6\xBD", "最",     "\xD7\xEE",
};

/* The first two bytes of a word as one number, with English letters in lower case. */
static inline unsigned start_of(char first, char second)
{
    const unsigned lower_case = is_past_ascii(first) ? 0 : 0x2020;
    return (unsigned)(unsigned char)first << 8 | (unsigned char)second | lower_case;
}

/* Two bytes rule out nearly every name, without a branch. `name` must not be empty. */
static inline bool starts_like_an_opening(Text name)
{
    const unsigned start = start_of(name.bytes[0], name.bytes[name.length > 1]);

    bool is_alike = false;
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++)
        is_alike |= start == start_of(OPENINGS[i][0], OPENINGS[i][1]);
    return is_alike;
}

static bool has_opening(Text name)
{
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        const Text start = {name.bytes, strlen(OPENINGS[i])};
        if (start.length <= name.length && text_is_any_case(start, OPENINGS[i]))
            return true;
    }
    return false;
}

static bool spells_statistic(Text name)
{
    static const char *const units[] = {"", "分", "值"};
    const Spelling spelling = spelling_of(name);
    const Text spelled = text_of(spelling.text);

    for (size_t i = 0; i < COUNT_OF(STATISTICS); i++) {
        if (text_starts_with(spelled, STATISTICS[i]))
            return text_is_one_of(text_after(spelled, strlen(STATISTICS[i])), units,
                                  COUNT_OF(units));
    }
    return false;
}

/* To spell a name takes longer than to read its row, so the quicker tests come first. */
bool is_statistic(Text name)
{
    return name.length > 0 && starts_like_an_opening(name) && has_opening(name) &&
           spells_statistic(name);
}
