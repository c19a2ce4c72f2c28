#include "columns.h"

#include <string.h>

/* A list of words. It adds the NULL that ends the list. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Write each word in lower case and without spaces. A usual name must hold one of its field's
 * keywords, and each Chinese character must be in GBK_PAIRS. columns_test.c checks all that.
 * A name that holds several keywords belongs to the first of their fields here. */
const FieldNames FIELD_NAMES[] = {
    {
        .field = FIELD_PAPERS,
        .listed = WORDS("papers", "numpapers", "numberofpapers", "论文数", "发表的论文数"),
        .usual = WORDS("publishedpapers", "paperspublished", "papercount", "论文", "论文篇数",
                       "论文数量", "发表论文数"),
        .keywords = WORDS("paper", "论文"),
    },
    {
        .field = FIELD_LEADER,
        .listed =
            WORDS("leader", "studentleader", "cadre", "cadreflag", "学生干部", "是否是学生干部"),
        .usual = WORDS("classleader", "isleader", "干部", "班干部", "是否干部", "是否班干部",
                       "是否学生干部"),
        .keywords = WORDS("leader", "cadre", "干部"),
    },
    {
        .field = FIELD_WESTERN,
        .listed = WORDS("western", "west", "westernprovince", "西部", "是否是西部省份学生"),
        .usual = WORDS("iswestern", "是否西部", "西部省份", "是否西部省份"),
        .keywords = WORDS("west", "西部"),
    },
    {
        .field = FIELD_PROVINCE,
        .listed = WORDS("province"),
        .usual = WORDS("homeprovince", "省份", "生源省份"),
        .keywords = WORDS("province", "省"),
    },
    {
        .field = FIELD_CLASS,
        .listed = WORDS("class", "classscore", "review", "classreviewscore", "classevaluationscore",
                        "班级评议成绩"),
        .usual = WORDS("peerreview", "classreview", "reviewscore", "evaluation", "classevaluation",
                       "评议成绩", "班级评议"),
        .keywords = WORDS("classscore", "class.score", "review", "evaluation", "评议"),
    },
    {
        .field = FIELD_FINAL,
        .listed =
            WORDS("final", "finalscore", "finalaveragescore", "average", "avg", "期末平均成绩"),
        .usual = WORDS("finalmark", "finalgrade", "finalaverage", "averagescore", "期末成绩",
                       "期末平均分"),
        .keywords = WORDS("final", "average", "期末"),
        .hints = WORDS("平均"),
    },
    {
        .field = FIELD_NAME,
        .listed = WORDS("name", "student", "studentname", "姓名"),
        .usual = WORDS("fullname", "学生姓名"),
        .keywords = WORDS("name", "姓名"),
        .hints = WORDS("名字"),
    },
};

const size_t FIELD_NAMES_COUNT = COUNT_OF(FIELD_NAMES);

const SpecialNames SPECIAL_NAMES = {
    .yielding = WORDS("class", "student"),
    .vague = WORDS("class", "student", "average", "avg", "province"),
    .serial = WORDS("id", "no", "no.", "学号", "序号"),
};

const GbkPair GBK_PAIRS[] = {
    {"论", "\xC2\xDB"},
    {"文", "\xCE\xC4"},
    {"数", "\xCA\xFD"},
    {"发", "\xB7\xA2"},
    {"表", "\xB1\xED"},
    {"的", "\xB5\xC4"},
    {"学", "\xD1\xA7"},
    {"生", "\xC9\xFA"},
    {"干", "\xB8\xC9"},
    {"部", "\xB2\xBF"},
    {"是", "\xCA\xC7"},
    {"否", "\xB7\xF1"},
    {"西", "\xCE\xF7"},
    {"省", "\xCA\xA1"},
    {"份", "\xB7\xDD"},
    {"班", "\xB0\xE0"},
    {"级", "\xBC\xB6"},
    {"评", "\xC6\xC0"},
    {"议", "\xD2\xE9"},
    {"成", "\xB3\xC9"},
    {"绩", "\xBC\xA8"},
    {"期", "\xC6\xDA"},
    {"末", "\xC4\xA9"},
    {"平", "\xC6\xBD"},
    {"均", "\xBE\xF9"},
    {"姓", "\xD0\xD5"},
    {"名", "\xC3\xFB"},
    {"号", "\xBA\xC5"},
    {"序", "\xD0\xF2"},
    {"篇", "\xC6\xAA"},
    {"量", "\xC1\xBF"},
    {"分", "\xB7\xD6"},
    {"源", "\xD4\xB4"},
    {"字", "\xD7\xD6"},
    {IDEOGRAPHIC_SPACE, "\xA1\xA1"},
};

const size_t GBK_PAIR_COUNT = COUNT_OF(GBK_PAIRS);

/* A column's name is compared as a key: in UTF-8, in lower case, and without the FILLERS. To see
 * whether it is a usual name, the DECORATIONS are left out too. */
#define FILLERS " _-\r\n"
#define DECORATIONS "0123456789()%?:."

/* It stands in a key for a character that no name in the tables has. */
#define UNKNOWN_LETTER "#"

typedef struct {
    char text[510]; /* a longer name is cut */
} Key;

/* The character whose two `bytes` in GBK are given, as UTF-8; NULL if no name has it. */
static const char *utf8_of_gbk(const char *bytes)
{
    for (size_t i = 0; i < GBK_PAIR_COUNT; i++) {
        if (memcmp(bytes, GBK_PAIRS[i].gbk, 2) == 0)
            return GBK_PAIRS[i].utf8;
    }
    return NULL;
}

/* Takes the first character off `name`, and returns it as a key has it. */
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

static void spell_key(Key *key, Text name, bool is_gbk, const char *fillers)
{
    size_t length = 0;
    while (name.length > 0 && length + MAX_CHARACTER < sizeof key->text) {
        const Text letter = take_letter(&name, is_gbk);
        const bool is_filler = is_among(letter.bytes[0], fillers) || wide_space_width(letter) > 0 ||
                               is_invisible(letter);
        if (is_filler)
            continue;

        for (size_t at = 0; at < letter.length; at++)
            key->text[length++] = lowered(letter.bytes[at]);
    }

    key->text[length] = '\0';
}

static bool is_one_of(const Key *key, Words words)
{
    for (; words && *words; words++) {
        if (strcmp(key->text, *words) == 0)
            return true;
    }
    return false;
}

static bool holds_one_of(const Key *key, Words words)
{
    for (; words && *words; words++) {
        if (strstr(key->text, *words))
            return true;
    }
    return false;
}

static Fit fit_of_listed_name(const Key *key, bool is_gbk)
{
    if (is_one_of(key, SPECIAL_NAMES.yielding))
        return FIT_YIELDING;
    return is_gbk ? FIT_LISTED_IN_GBK : FIT_LISTED;
}

static Fit fit_of_name_with_keyword(Text name, bool is_gbk, const FieldNames *names)
{
    Key bare;
    spell_key(&bare, name, is_gbk, FILLERS DECORATIONS);

    const bool is_usual = is_one_of(&bare, names->listed) || is_one_of(&bare, names->usual);
    return is_usual ? FIT_USUAL : FIT_GUESS;
}

Meaning meaning_of(Text name)
{
    Key key;
    spell_key(&key, name, false, FILLERS);
    const bool is_gbk = !is_utf8(text_of(key.text));
    if (is_gbk)
        spell_key(&key, name, true, FILLERS);

    Meaning meaning = {.is_vague = is_one_of(&key, SPECIAL_NAMES.vague),
                       .is_serial = is_one_of(&key, SPECIAL_NAMES.serial)};

    for (size_t i = 0; i < FIELD_NAMES_COUNT; i++) {
        const FieldNames *names = &FIELD_NAMES[i];
        const bool has_keyword = holds_one_of(&key, names->keywords);
        meaning.has_keyword[names->field] = has_keyword;

        if (is_one_of(&key, names->listed)) {
            meaning.field = names->field;
            meaning.fit = fit_of_listed_name(&key, is_gbk);
        } else if (has_keyword && meaning.fit <= FIT_HINT) {
            meaning.field = names->field;
            meaning.fit = fit_of_name_with_keyword(name, is_gbk, names);
        } else if (meaning.fit == FIT_NONE && holds_one_of(&key, names->hints)) {
            meaning.field = names->field;
            meaning.fit = FIT_HINT;
        }
    }
    return meaning;
}

bool casts_doubt(const Meaning *ignored, const Meaning *used)
{
    /* A usual name beats a guess at the same field, but the guess may have been right. */
    const bool has_same_field = ignored->field == used->field;
    if (!used->is_vague)
        return used->fit == FIT_USUAL && has_same_field;

    /* "class" may be the number of the class, and then any other column may be the score. */
    if (used->field == FIELD_CLASS)
        return !ignored->is_serial;

    const bool may_tell_west = used->field == FIELD_PROVINCE && ignored->has_keyword[FIELD_WESTERN];
    return has_same_field || ignored->has_keyword[used->field] || may_tell_west;
}
