#include "spelling.h"

#include <string.h>

/* No word holds this and it is no mark, so a name that gets it is never known. */
#define UNKNOWN_LETTER "!"

/* The last pair is the wide space. The table is laid out by hand, since clang-format misjudges how
 * wide Chinese characters are. */
/* clang-format off */
static const struct {
    const char *utf8;
    const char *gbk;
} GBK_PAIRS[] = {
    {"是", "\xCA\xC7"}, {"否", "\xB7\xF1"}, {"为", "\xCE\xAA"}, {"的", "\xB5\xC4"},
    {"学", "\xD1\xA7"}, {"生", "\xC9\xFA"}, {"成", "\xB3\xC9"}, {"绩", "\xBC\xA8"},
    {"分", "\xB7\xD6"}, {"数", "\xCA\xFD"}, {"得", "\xB5\xC3"}, {"满", "\xC2\xFA"},
    {"姓", "\xD0\xD5"}, {"名", "\xC3\xFB"}, {"字", "\xD7\xD6"}, {"申", "\xC9\xEA"},
    {"请", "\xC7\xEB"}, {"人", "\xC8\xCB"}, {"期", "\xC6\xDA"}, {"末", "\xC4\xA9"},
    {"平", "\xC6\xBD"}, {"均", "\xBE\xF9"}, {"考", "\xBF\xBC"}, {"试", "\xCA\xD4"},
    {"总", "\xD7\xDC"}, {"评", "\xC6\xC0"}, {"议", "\xD2\xE9"}, {"班", "\xB0\xE0"},
    {"级", "\xBC\xB6"}, {"民", "\xC3\xF1"}, {"主", "\xD6\xF7"}, {"同", "\xCD\xAC"},
    {"干", "\xB8\xC9"}, {"部", "\xB2\xBF"}, {"担", "\xB5\xA3"}, {"任", "\xC8\xCE"},
    {"西", "\xCE\xF7"}, {"来", "\xC0\xB4"}, {"自", "\xD7\xD4"}, {"省", "\xCA\xA1"},
    {"份", "\xB7\xDD"}, {"地", "\xB5\xD8"}, {"区", "\xC7\xF8"}, {"源", "\xD4\xB4"},
    {"论", "\xC2\xDB"}, {"文", "\xCE\xC4"}, {"发", "\xB7\xA2"}, {"表", "\xB1\xED"},
    {"已", "\xD2\xD1"}, {"量", "\xC1\xBF"}, {"目", "\xC4\xBF"}, {"篇", "\xC6\xAA"},
    {"科", "\xBF\xC6"}, {"研", "\xD1\xD0"}, {"号", "\xBA\xC5"}, {"序", "\xD0\xF2"},
    {"备", "\xB1\xB8"}, {"注", "\xD7\xA2"}, {"（", "\xA3\xA8"}, {"）", "\xA3\xA9"},
    {"排", "\xC5\xC5"}, {"合", "\xBA\xCF"}, {"计", "\xBC\xC6"}, {"最", "\xD7\xEE"},
    {"高", "\xB8\xDF"}, {"低", "\xB5\xCD"}, {"大", "\xB4\xF3"}, {"小", "\xD0\xA1"},
    {"习", "\xCF\xB0"}, {"业", "\xD2\xB5"}, {"？", "\xA3\xBF"}, {"：", "\xA3\xBA"},
    {"中", "\xD6\xD0"}, {"位", "\xCE\xBB"}, {"全", "\xC8\xAB"}, {"值", "\xD6\xB5"},
    {"示", "\xCA\xBE"}, {"例", "\xC0\xFD"}, {"样", "\xD1\xF9"}, {" ", "\xA1\xA1"},
};
/* clang-format on */

/* The character whose two `bytes` in GBK are given, as UTF-8; NULL if it is not known. */
static const char *utf8_of_gbk(const char *bytes)
{
    for (size_t i = 0; i < COUNT_OF(GBK_PAIRS); i++) {
        if (memcmp(bytes, GBK_PAIRS[i].gbk, 2) == 0)
            return GBK_PAIRS[i].utf8;
    }
    return NULL;
}

/* Takes the first character off `name`, and returns it as a spelling has it. */
static Text take_letter(Text *name, bool is_gbk)
{
    const bool is_pair = is_gbk && is_past_ascii(name->bytes[0]) && name->length > 1;
    const size_t width = is_pair ? 2 : utf8_width(*name);
    const Text letter = {name->bytes, width > 0 ? width : 1};
    *name = text_after(*name, letter.length);

    /* Some characters in GBK, such as 省, pass for UTF-8. So any two bytes are looked up. */
    const char *known = width == 2 ? utf8_of_gbk(letter.bytes) : NULL;
    if (known)
        return text_of(known);

    return is_pair || letter.bytes[0] == '\0' ? text_of(UNKNOWN_LETTER) : letter;
}

static bool is_space(Text letter)
{
    if (letter.length == 1)
        return is_among(letter.bytes[0], " \r\n");
    return text_is(letter, IDEOGRAPHIC_SPACE) || is_invisible(letter);
}

static bool is_mark(Text letter)
{
    static const char *const wide_marks[] = {"（", "）", "？", "："};

    if (letter.length == 1)
        return is_among(letter.bytes[0], "_-()[]<>%?:./'*");
    return text_is_one_of(letter, wide_marks, COUNT_OF(wide_marks));
}

static Spelling spell(Text name, bool is_gbk)
{
    Spelling spelling;
    spelling.characters = 0;
    const size_t full = sizeof spelling.text - MAX_CHARACTER - sizeof UNKNOWN_LETTER;

    size_t length = 0;
    size_t characters = 0;
    while (name.length > 0 && length < full) {
        const Text letter = take_letter(&name, is_gbk);
        if (is_space(letter))
            continue;

        characters++;
        if (is_mark(letter))
            continue;

        spelling.characters = characters;
        for (size_t at = 0; at < letter.length; at++)
            spelling.text[length++] = lowered(letter.bytes[at]);
    }

    if (name.length > 0)
        spelling.text[length++] = UNKNOWN_LETTER[0];
    spelling.text[length] = '\0';
    return spelling;
}

Spelling spelling_of(Text name)
{
    const Spelling as_utf8 = spell(name, false);
    return is_utf8(text_of(as_utf8.text)) ? as_utf8 : spell(name, true);
}
