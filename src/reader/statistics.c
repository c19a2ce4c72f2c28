/* To test a whole name takes longer than to read its row, so openings are looked at first. */
#include "statistics.h"

#include "spelling.h"

#include <limits.h>
#include <string.h>

/* No two words in one of these lists may have the same opening. A label that begins common names,
 * as "full" does Fuller, counts only as a whole word. */
static const char *const LABELS_IN_ENGLISH[] = {
    "total",   "average", "median", "maximum", "minimum",
    "highest", "lowest",  "class",  "overall", "example",
};
static const char *const WHOLE_WORD_LABELS[] = {"avg", "mean", "full", "sample"};
static const char *const HIGH_WORDS[] = {"max", "high", "best", "top"};
static const char *const LOW_WORDS[] = {"min", "low"};

/* Put each character in GBK_PAIRS too, and the first one in CHINESE_OPENINGS. */
const ChineseLabel LABELS_IN_CHINESE[CHINESE_LABEL_COUNT] = {
    {"合计", "\xBA\xCF"}, {"总计", "\xD7\xDC"}, {"平均", "\xC6\xBD"}, {"均值", "\xBE\xF9"},
    {"中位", "\xD6\xD0"}, {"最高", "\xD7\xEE"}, {"最低", "\xD7\xEE"}, {"最大", "\xD7\xEE"},
    {"最小", "\xD7\xEE"}, {"满分", "\xC2\xFA"}, {"全班", "\xC8\xAB"}, {"班级", "\xB0\xE0"},
    {"示例", "\xCA\xBE"}, {"样例", "\xD1\xF9"}, {"例", "\xC0\xFD"},
};

/* An opening is three English letters, or one Chinese character in UTF-8. No word is shorter. */
enum { OPENING_WIDTH = 3, GBK_WIDTH = 2 };

/* The openings of the Chinese labels, each at the value of its middle byte. To compare every
 * character of a name with all of them would slow a Chinese sheet by a tenth. */
/* clang-format off */
static const char CHINESE_OPENINGS[UCHAR_MAX + 1][OPENING_WIDTH + 1] = {
    [0x80] = "总", [0x85] = "全", [0x8F] = "班", [0x90] = "合", [0x9C] = "最", [0x9D] = "均",
    [0xA0] = "样", [0xA4] = "示", [0xB8] = "中", [0xB9] = "平", [0xBB] = "满", [0xBE] = "例",
};
/* clang-format on */

/* A Chinese name of so many characters may hold a label by chance, as 李平均 does. */
enum { SHORT_CHINESE_NAME = 3 };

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

/* Whether the first three of `bytes` open a Chinese label in UTF-8. */
static inline bool is_chinese_opening(const char *bytes)
{
    return opening_of(bytes) == opening_of(CHINESE_OPENINGS[(unsigned char)bytes[1]]);
}

static bool is_gbk_opening(const char *bytes)
{
    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        if (memcmp(bytes, LABELS_IN_CHINESE[i].gbk_opening, GBK_WIDTH) == 0)
            return true;
    }
    return false;
}

/* It may match the halves of two characters, which costs only time. */
static bool holds_gbk_opening(Text name)
{
    for (size_t at = 0; at + GBK_WIDTH <= name.length; at++) {
        if (is_past_ascii(name.bytes[at]) && is_gbk_opening(name.bytes + at))
            return true;
    }
    return false;
}

/* As utf8_width, which is too slow for each character of each name. This looks only at the top bits
 * of the bytes, so it passes a few codes that UTF-8 forbids. */
static inline size_t rough_width(Text text)
{
    const unsigned char *bytes = (const unsigned char *)text.bytes;

    if (text.length >= 3 && (opening_of(text.bytes) & 0xC0C0F0) == 0x8080E0)
        return 3;
    if (!is_past_ascii(text.bytes[0]))
        return 1;
    if (text.length >= 2 && (bytes[0] & 0xE0) == 0xC0 && (bytes[1] & 0xC0) == 0x80)
        return 2;
    return utf8_width(text);
}

/* Whether any character of `name` opens a Chinese label. One character does not show the encoding,
 * as 一 in GBK is valid UTF-8. So the name is taken for UTF-8 until it proves not to be. */
static inline bool holds_chinese_opening(Text name)
{
    Text rest = name;
    while (rest.length > 0) {
        const size_t width = rough_width(rest);
        if (width == 0)
            return holds_gbk_opening(name);
        if (width == OPENING_WIDTH && is_chinese_opening(rest.bytes))
            return true;

        rest = text_after(rest, width);
    }
    return false;
}

static bool has_chinese_label(Text name)
{
    const Spelling spelling = spelling_of(name);
    const bool opens_like_label =
        strlen(spelling.text) >= OPENING_WIDTH && is_chinese_opening(spelling.text);
    if (spelling.characters <= SHORT_CHINESE_NAME && !opens_like_label)
        return false;

    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        if (strstr(spelling.text, LABELS_IN_CHINESE[i].word))
            return true;
    }
    return false;
}

/* A label may have marks or a number in front, as in **Total**, (Example) and 1班最高分. A cell is
 * trimmed, so a wide space can only come after those. */
static inline Text from_first_letter(Text name)
{
    while (name.length > 0 && !is_letter(name.bytes[0]) && !is_past_ascii(name.bytes[0])) {
        name = text_after(name, 1);
        while (wide_space_width(name) > 0)
            name = text_after(name, wide_space_width(name));
    }
    return name;
}

bool is_statistic(Text name)
{
    name = from_first_letter(name);
    if (name.length > 0 && is_past_ascii(name.bytes[0]))
        return holds_chinese_opening(name) && has_chinese_label(name);

    return leading_length(name, LABELS_IN_ENGLISH, COUNT_OF(LABELS_IN_ENGLISH)) > 0 ||
           has_first_word(name, WHOLE_WORD_LABELS, COUNT_OF(WHOLE_WORD_LABELS));
}

bool may_label_highest(Text name)
{
    return has_first_word(from_first_letter(name), HIGH_WORDS, COUNT_OF(HIGH_WORDS));
}

bool may_label_lowest(Text name)
{
    return has_first_word(from_first_letter(name), LOW_WORDS, COUNT_OF(LOW_WORDS));
}
