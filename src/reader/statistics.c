#include "statistics.h"

#include "spelling.h"

#include <string.h>

static const char *const LABELS_IN_ENGLISH[] = {"total",   "average", "maximum",
                                                "minimum", "highest", "lowest"};

/* Put each character in GBK_PAIRS too. */
const ChineseLabel LABELS_IN_CHINESE[CHINESE_LABEL_COUNT] = {
    {"合计", "\xBA\xCF"}, {"总计", "\xD7\xDC"}, {"平均", "\xC6\xBD"}, {"最高", "\xD7\xEE"},
    {"最低", "\xD7\xEE"}, {"最大", "\xD7\xEE"}, {"最小", "\xD7\xEE"},
};

/* The bytes of a Chinese character in each encoding. No label is shorter than two in GBK. */
enum { UTF8_WIDTH = 3, GBK_WIDTH = 2, SHORTEST_LABEL = 2 * GBK_WIDTH };

/* The first two bytes of `word` as one number, without the bit that gives a letter its case. One
 * letter alone would match so often that the processor could not guess the result. */
static inline uint16_t start_of(const char *word)
{
    uint16_t start = 0;
    memcpy(&start, word, sizeof start);
    return start | 0x2020;
}

static inline bool opens_like_english_label(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(LABELS_IN_ENGLISH); i++) {
        if (start_of(name) == start_of(LABELS_IN_ENGLISH[i]))
            return true;
    }
    return false;
}

static inline bool opens_like_chinese_label(const char *name)
{
    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        if (memcmp(name, LABELS_IN_CHINESE[i].word, UTF8_WIDTH) == 0 ||
            memcmp(name, LABELS_IN_CHINESE[i].gbk_opening, GBK_WIDTH) == 0)
            return true;
    }
    return false;
}

/* No space may break an English word: "To Tal" is a person. */
static bool has_english_label(Text name)
{
    for (size_t i = 0; i < COUNT_OF(LABELS_IN_ENGLISH); i++) {
        const Text start = {name.bytes, strlen(LABELS_IN_ENGLISH[i])};
        if (start.length <= name.length && text_is_any_case(start, LABELS_IN_ENGLISH[i]))
            return true;
    }
    return false;
}

static bool has_chinese_label(Text name)
{
    const Spelling spelling = spelling_of(name);
    const Text spelled = text_of(spelling.text);

    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        if (text_starts_with(spelled, LABELS_IN_CHINESE[i].word))
            return true;
    }
    return false;
}

/* The whole test takes longer than to read the row, so the opening is looked at first. */
bool is_statistic(Text name)
{
    if (name.length < SHORTEST_LABEL)
        return false;

    if (is_past_ascii(name.bytes[0]))
        return opens_like_chinese_label(name.bytes) && has_chinese_label(name);
    return opens_like_english_label(name.bytes) && has_english_label(name);
}
