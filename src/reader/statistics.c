/* To test a whole name takes longer than to read its row, so its opening is looked at first. */
#include "statistics.h"

#include "spelling.h"

#include <string.h>

/* No two words in one of these lists may have the same opening. */
static const char *const LABELS_IN_ENGLISH[] = {
    "total",   "average", "median", "maximum", "minimum",
    "highest", "lowest",  "class",  "overall", "example",
};
static const char *const WHOLE_WORD_LABELS[] = {"avg", "mean", "full"}; /* Fuller is a person */
static const char *const HIGH_WORDS[] = {"max", "high", "best", "top"};
static const char *const LOW_WORDS[] = {"min", "low"};

/* Put each character in GBK_PAIRS too. */
const ChineseLabel LABELS_IN_CHINESE[CHINESE_LABEL_COUNT] = {
    {"合计", "\xBA\xCF"}, {"总计", "\xD7\xDC"}, {"平均", "\xC6\xBD"}, {"均值", "\xBE\xF9"},
    {"中位", "\xD6\xD0"}, {"最高", "\xD7\xEE"}, {"最低", "\xD7\xEE"}, {"最大", "\xD7\xEE"},
    {"最小", "\xD7\xEE"}, {"满分", "\xC2\xFA"}, {"全班", "\xC8\xAB"}, {"班级", "\xB0\xE0"},
    {"示例", "\xCA\xBE"},
};

/* An opening is three English letters, or one Chinese character in UTF-8. No word is shorter. */
enum { OPENING_WIDTH = 3, GBK_WIDTH = 2 };

/* The opening of `word` as one number. One byte alone would match so often that the processor could
 * not guess the result. */
static inline uint32_t opening_of(const char *word)
{
    const unsigned char *bytes = (const unsigned char *)word;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
}

/* The length of `word` if `name` begins with it in any letter case, or else 0. Their openings must
 * match. Those are not compared again, which would slow the row of every Clara. */
static inline size_t matched_length(Text name, const char *word)
{
    size_t length = OPENING_WIDTH;
    for (; word[length] != '\0'; length++) {
        if (length == name.length || lowered(name.bytes[length]) != word[length])
            return 0;
    }
    return length;
}

/* The length of the one of so many English `words` that `name` begins with, or 0 if there is none.
 * No space may break such a word: "To Tal" is a person. */
static inline size_t leading_length(Text name, const char *const *words, size_t count)
{
    const uint32_t lower_case_bits = 0x202020;
    if (name.length < OPENING_WIDTH)
        return 0;

    for (size_t i = 0; i < count; i++) {
        if ((opening_of(name.bytes) | lower_case_bits) == opening_of(words[i]))
            return matched_length(name, words[i]);
    }
    return 0;
}

static inline bool has_first_word(Text name, const char *const *words, size_t count)
{
    const size_t length = leading_length(name, words, count);
    return length > 0 && (length == name.length || !is_letter(name.bytes[length]));
}

/* A Chinese character begins with a byte from E0 on in UTF-8, and a common one below that in GBK.
 */
static inline bool opens_like_chinese_label(const char *name)
{
    const bool is_gbk = (unsigned char)name[0] < 0xE0;

    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        const ChineseLabel *label = &LABELS_IN_CHINESE[i];
        if (is_gbk ? memcmp(name, label->gbk_opening, GBK_WIDTH) == 0
                   : opening_of(name) == opening_of(label->word))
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

/* Markdown writes a bold label as **Total** or __Total__. */
static inline Text without_emphasis(Text name)
{
    while (name.length > 0 && (name.bytes[0] == '*' || name.bytes[0] == '_'))
        name = text_after(name, 1);
    return name;
}

bool is_statistic(Text name)
{
    name = without_emphasis(name);
    if (name.length < OPENING_WIDTH)
        return false;

    if (is_past_ascii(name.bytes[0]))
        return opens_like_chinese_label(name.bytes) && has_chinese_label(name);
    return leading_length(name, LABELS_IN_ENGLISH, COUNT_OF(LABELS_IN_ENGLISH)) > 0 ||
           has_first_word(name, WHOLE_WORD_LABELS, COUNT_OF(WHOLE_WORD_LABELS));
}

bool may_label_highest(Text name)
{
    return has_first_word(without_emphasis(name), HIGH_WORDS, COUNT_OF(HIGH_WORDS));
}

bool may_label_lowest(Text name)
{
    return has_first_word(without_emphasis(name), LOW_WORDS, COUNT_OF(LOW_WORDS));
}
