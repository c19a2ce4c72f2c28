#include "columns.h"

#include <string.h>

/* Names are compared as keys: in lower case, without fillers, and with a space at either end. So
 * strstr finds a key in the lists below, and a keyword in a key. */
#define FILLERS " _-\r\n"
#define DECORATIONS "0123456789()%?:."

enum { KEY_SIZE = 512 }; /* a longer name is cut */

/* A name that holds several keywords belongs to the first of their fields here. */
static const struct {
    Field field;
    const char *listed;
    const char *usual;
    const char *keywords[6];
} NAMES[] = {
    {FIELD_PAPERS,
     " papers numpapers numberofpapers 论文数 发表的论文数 ",
     " publishedpapers paperspublished papercount 论文 论文篇数 论文数量 发表论文数 ",
     {"paper", "论文"}},
    {FIELD_LEADER,
     " leader studentleader cadre cadreflag 学生干部 是否是学生干部 ",
     " classleader isleader 干部 班干部 是否干部 是否班干部 是否学生干部 ",
     {"leader", "cadre", "干部"}},
    {FIELD_WESTERN,
     " western west westernprovince 西部 是否是西部省份学生 ",
     " iswestern 是否西部 西部省份 是否西部省份 ",
     {"west", "西部"}},
    {FIELD_PROVINCE, " province ", " homeprovince 省份 生源省份 ", {"province", "省"}},
    {FIELD_CLASS,
     " class classscore review classreviewscore classevaluationscore 班级评议成绩 ",
     " peerreview classreview reviewscore evaluation classevaluation 评议成绩 班级评议 ",
     {"classscore", "class.score", "review", "evaluation", "评议"}},
    {FIELD_FINAL,
     " final finalscore finalaveragescore average avg 期末平均成绩 ",
     " finalmark finalgrade finalaverage averagescore 期末成绩 期末平均分 ",
     {"final", "average", "期末"}},
    {FIELD_NAME, " name student studentname 姓名 ", " fullname 学生姓名 ", {"name", "姓名"}},
};

static const char YIELDING_NAMES[] = " class student ";
static const char VAGUE_NAMES[] = " class student average avg province ";
static const char SERIAL_NAMES[] = " id no no. 学号 序号 ";

/* Every Chinese character above and the ideographic space, and the same in GBK. */
static const char HANZI[] =
    "论文数发表的学生干部是否西省份班级评议成绩期末平均姓名号序篇量分源\xE3\x80\x80";
static const char HANZI_IN_GBK[] =
    "\xC2\xDB\xCE\xC4\xCA\xFD\xB7\xA2\xB1\xED\xB5\xC4\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF\xCA\xC7"
    "\xB7\xF1\xCE\xF7\xCA\xA1\xB7\xDD\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9\xB3\xC9\xBC\xA8\xC6\xDA"
    "\xC4\xA9\xC6\xBD\xBE\xF9\xD0\xD5\xC3\xFB\xBA\xC5\xD0\xF2\xC6\xAA\xC1\xBF\xB7\xD6\xD4\xB4"
    "\xA1\xA1";

/* Takes the first character off `name`. One in GBK comes back as UTF-8 if it is among HANZI, and
 * as "#", which no name above has, if it is not. Some in GBK, such as 省, pass for UTF-8 too. */
static Text take_letter(Text *name, bool is_gbk)
{
    const bool is_pair = is_gbk && (unsigned char)name->bytes[0] >= 0x80 && name->length > 1;
    const size_t width = is_pair ? 2 : utf8_width(*name);
    const Text letter = {name->bytes, width > 0 ? width : 1};
    *name = text_after(*name, letter.length);
    for (size_t i = 0; width == 2 && HANZI_IN_GBK[2 * i] != '\0'; i++) {
        if (memcmp(letter.bytes, HANZI_IN_GBK + 2 * i, 2) == 0)
            return (Text){HANZI + 3 * i, 3};
    }
    return is_pair || letter.bytes[0] == '\0' ? text_of("#") : letter;
}

static void spell_key(char *key, Text name, bool is_gbk, const char *fillers)
{
    size_t length = 0;
    key[length++] = ' ';
    while (name.length > 0 && length + MAX_CHARACTER + sizeof " " <= KEY_SIZE) {
        const Text letter = take_letter(&name, is_gbk);
        const bool is_filler =
            text_span(letter, fillers) > 0 || wide_space_width(letter) > 0 || is_invisible(letter);
        for (size_t at = 0; at < letter.length && !is_filler; at++)
            key[length++] = lowered(letter.bytes[at]);
    }
    memcpy(key + length, " ", sizeof " ");
}

static bool is_usual(Text name, bool is_gbk, size_t row)
{
    char bare[KEY_SIZE];
    spell_key(bare, name, is_gbk, FILLERS DECORATIONS);
    return strstr(NAMES[row].listed, bare) || strstr(NAMES[row].usual, bare);
}

Meaning meaning_of(Text name)
{
    char key[KEY_SIZE];
    spell_key(key, name, false, FILLERS);
    const bool is_gbk = !is_utf8(text_of(key));
    if (is_gbk)
        spell_key(key, name, true, FILLERS);
    Meaning meaning = {.is_vague = strstr(VAGUE_NAMES, key) != NULL,
                       .is_serial = strstr(SERIAL_NAMES, key) != NULL};
    for (size_t row = 0; row < sizeof NAMES / sizeof NAMES[0]; row++) {
        const Field field = NAMES[row].field;
        for (const char *const *keyword = NAMES[row].keywords; *keyword; keyword++)
            meaning.has_keyword[field] |= strstr(key, *keyword) != NULL;
        if (strstr(NAMES[row].listed, key)) {
            meaning.field = field;
            meaning.fit = strstr(YIELDING_NAMES, key) ? FIT_YIELDING
                          : is_gbk                    ? FIT_LISTED_IN_GBK
                                                      : FIT_LISTED;
        } else if (meaning.has_keyword[field] && meaning.fit == FIT_NONE) {
            meaning.field = field;
            meaning.fit = is_usual(name, is_gbk, row) ? FIT_USUAL : FIT_GUESS;
        }
    }
    return meaning;
}

bool casts_doubt(const Meaning *ignored, const Meaning *used)
{
    if (!used->is_vague)
        return used->fit == FIT_USUAL && ignored->field == used->field;
    if (used->field ==
        FIELD_CLASS) /* it may be the class's number, so any other may be the score */
        return !ignored->is_serial;
    return ignored->has_keyword[used->field] ||
           (used->field == FIELD_PROVINCE && ignored->has_keyword[FIELD_WESTERN]);
}
