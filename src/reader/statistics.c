#include "statistics.h"

#include "spelling.h"

#include <string.h>

/* Write each word as spelling_of would, and put each Chinese character in GBK_PAIRS. */
static const char *const IN_ENGLISH[] = {"total",   "average", "maximum",
                                         "minimum", "highest", "lowest"};
static const char *const IN_CHINESE[] = {"合计", "总计", "平均", "最高", "最低", "最大", "最小"};

/* The first characters of the Chinese words, each followed by the same in GBK. */
static const char *const CHINESE_OPENINGS[] = {"合", "\xBA\xCF", "总", "\xD7\xDC",
                                               "平", "\xC6\xBD", "最", "\xD7\xEE"};

/* The first two bytes of a word as one number, without the bit that gives a letter its case. */
static inline unsigned start_of(char first, char second)
{
    return (unsigned)(unsigned char)first << 8 | (unsigned char)second | 0x2020;
}

/* Whether `name`, which is not empty, may begin with one of so many `openings`. Two bytes rule out
 * nearly every name, without a branch. */
static inline bool may_open_with(Text name, const char *const *openings, size_t count)
{
    const unsigned start = start_of(name.bytes[0], name.bytes[name.length > 1]);

    bool is_alike = false;
    for (size_t i = 0; i < count; i++)
        is_alike |= start == start_of(openings[i][0], openings[i][1]);
    return is_alike;
}

static inline bool opens_with(Text name, const char *const *openings, size_t count)
{
    if (!may_open_with(name, openings, count))
        return false;

    for (size_t i = 0; i < count; i++) {
        const Text start = {name.bytes, strlen(openings[i])};
        if (start.length <= name.length && text_is_any_case(start, openings[i]))
            return true;
    }
    return false;
}

/* Whether `name` is spelled as one of so many `words`, alone or with a unit. */
static bool spells_one_of(Text name, const char *const *words, size_t count)
{
    static const char *const units[] = {"", "分", "值"};
    const Spelling spelling = spelling_of(name);
    const Text spelled = text_of(spelling.text);

    for (size_t i = 0; i < count; i++) {
        if (text_starts_with(spelled, words[i]))
            return text_is_one_of(text_after(spelled, strlen(words[i])), units, COUNT_OF(units));
    }
    return false;
}

/* To spell a name takes longer than to read its row, so its opening is looked at first. A space may
 * follow a Chinese character, but must not break an English word: "To Tal" is a person. */
bool is_statistic(Text name)
{
    if (name.length == 0)
        return false;

    if (is_past_ascii(name.bytes[0]))
        return opens_with(name, CHINESE_OPENINGS, COUNT_OF(CHINESE_OPENINGS)) &&
               spells_one_of(name, IN_CHINESE, COUNT_OF(IN_CHINESE));

    return opens_with(name, IN_ENGLISH, COUNT_OF(IN_ENGLISH)) &&
           spells_one_of(name, IN_ENGLISH, COUNT_OF(IN_ENGLISH));
}
