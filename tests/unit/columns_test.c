/* What columns' names say. */
#include "buffer.h"
#include "expect.h"
#include "reader/columns.h"

#include <string.h>

static const struct {
    Field field;
    Fit fit;
    const char *names; /* with commas between them */
} SAMPLES[] = {
    {FIELD_PAPERS, FIT_LISTED, "papers,num papers,number of papers,论文数,发表的论文数"},
    {FIELD_PAPERS, FIT_USUAL,
     "published papers,papers published,paper count,论文,论文篇数,论文数量,发表论文数"},
    {FIELD_LEADER, FIT_LISTED, "leader,student leader,cadre,cadre flag,学生干部,是否是学生干部"},
    {FIELD_LEADER, FIT_USUAL,
     "class leader,is leader,干部,班干部,是否干部,是否班干部,是否学生干部"},
    {FIELD_WESTERN, FIT_LISTED, "western,west,western province,西部,是否是西部省份学生"},
    {FIELD_WESTERN, FIT_USUAL, "is western,是否西部,西部省份,是否西部省份"},
    {FIELD_PROVINCE, FIT_LISTED, "province"},
    {FIELD_PROVINCE, FIT_USUAL, "home province,省份,生源省份"},
    {FIELD_CLASS, FIT_LISTED,
     "class score,review,class review score,class evaluation score,班级评议成绩"},
    {FIELD_CLASS, FIT_USUAL,
     "peer review,class review,review score,evaluation,class evaluation,评议成绩,班级评议"},
    {FIELD_FINAL, FIT_LISTED, "final,final score,final average score,average,avg,期末平均成绩"},
    {FIELD_FINAL, FIT_USUAL,
     "final mark,final grade,final average,average score,期末成绩,期末平均分"},
    {FIELD_NAME, FIT_LISTED, "name,student name,姓名"},
    {FIELD_NAME, FIT_USUAL, "full name,学生姓名"},
    /* The Chinese names above, in GBK */
    {FIELD_PAPERS, FIT_LISTED_IN_GBK,
     "\xC2\xDB\xCE\xC4\xCA\xFD,\xB7\xA2\xB1\xED\xB5\xC4\xC2\xDB\xCE\xC4\xCA\xFD"},
    {FIELD_PAPERS, FIT_USUAL,
     "\xC2\xDB\xCE\xC4,\xC2\xDB\xCE\xC4\xC6\xAA\xCA\xFD,\xC2\xDB\xCE\xC4\xCA\xFD\xC1\xBF,"
     "\xB7\xA2\xB1\xED\xC2\xDB\xCE\xC4\xCA\xFD"},
    {FIELD_LEADER, FIT_LISTED_IN_GBK,
     "\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF,\xCA\xC7\xB7\xF1\xCA\xC7\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF"},
    {FIELD_LEADER, FIT_USUAL,
     "\xB8\xC9\xB2\xBF,\xB0\xE0\xB8\xC9\xB2\xBF,\xCA\xC7\xB7\xF1\xB8\xC9\xB2\xBF,"
     "\xCA\xC7\xB7\xF1\xB0\xE0\xB8\xC9\xB2\xBF,\xCA\xC7\xB7\xF1\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF"},
    {FIELD_WESTERN, FIT_LISTED_IN_GBK,
     "\xCE\xF7\xB2\xBF,\xCA\xC7\xB7\xF1\xCA\xC7\xCE\xF7\xB2\xBF\xCA\xA1\xB7\xDD\xD1\xA7\xC9\xFA"},
    {FIELD_WESTERN, FIT_USUAL,
     "\xCA\xC7\xB7\xF1\xCE\xF7\xB2\xBF,\xCE\xF7\xB2\xBF\xCA\xA1\xB7\xDD,"
     "\xCA\xC7\xB7\xF1\xCE\xF7\xB2\xBF\xCA\xA1\xB7\xDD"},
    {FIELD_PROVINCE, FIT_USUAL, "\xCA\xA1\xB7\xDD,\xC9\xFA\xD4\xB4\xCA\xA1\xB7\xDD"},
    {FIELD_CLASS, FIT_LISTED_IN_GBK, "\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9\xB3\xC9\xBC\xA8"},
    {FIELD_CLASS, FIT_USUAL, "\xC6\xC0\xD2\xE9\xB3\xC9\xBC\xA8,\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9"},
    {FIELD_FINAL, FIT_LISTED_IN_GBK, "\xC6\xDA\xC4\xA9\xC6\xBD\xBE\xF9\xB3\xC9\xBC\xA8"},
    {FIELD_FINAL, FIT_USUAL,
     "\xC6\xDA\xC4\xA9\xB3\xC9\xBC\xA8,\xC6\xDA\xC4\xA9\xC6\xBD\xBE\xF9\xB7\xD6"},
    {FIELD_NAME, FIT_LISTED_IN_GBK, "\xD0\xD5\xC3\xFB"},
    {FIELD_NAME, FIT_USUAL, "\xD1\xA7\xC9\xFA\xD0\xD5\xC3\xFB"},
    /* Other spellings, and other names */
    {FIELD_NONE, FIT_NONE, "id,score,class size,students,avg.,Class (%)"},
    {FIELD_NAME, FIT_YIELDING, "student"},
    {FIELD_NAME, FIT_LISTED, "Student_NAME,姓\xE3\x80\x80名,\xE2\x80\x8Bname"},
    {FIELD_NAME, FIT_LISTED_IN_GBK, "\xD0\xD5\xA1\xA1\xC3\xFB"},
    {FIELD_NAME, FIT_GUESS, "names,Unnamed: 0,Username,家长姓名"},
    {FIELD_FINAL, FIT_USUAL, "Final (%),Final 0123456789,final:,final?,Final.Score"},
    {FIELD_FINAL, FIT_GUESS, "Final rank,Final #,term average,Final exam name,期末排名"},
    {FIELD_FINAL, FIT_GUESS, "\xC6\xDA\xC4\xA9\xC5\xC5\xC3\xFB" /* 期末排名 */},
    {FIELD_FINAL, FIT_HINT, "平均分,平均成绩,学期平均(%),\xC6\xBD\xBE\xF9\xB7\xD6" /* 平均分 */},
    {FIELD_NAME, FIT_HINT, "名字,学生名字,\xC3\xFB\xD7\xD6" /* 名字 */},
    {FIELD_FINAL, FIT_HINT, "平均名字,名字平均"},
    {FIELD_NAME, FIT_GUESS, "平均 name"},
    {FIELD_CLASS, FIT_GUESS, "评议平均分"},
    {FIELD_CLASS, FIT_YIELDING, "class"},
    {FIELD_CLASS, FIT_USUAL, "Class score (%),Class.Score"},
    {FIELD_CLASS, FIT_GUESS, "Reviewer,Self evaluation,评议"},
    {FIELD_LEADER, FIT_GUESS, "Is cadre,Leader name,干部职务"},
    {FIELD_WESTERN, FIT_GUESS, "Non-western,From the west,非西部"},
    {FIELD_PAPERS, FIT_GUESS, "Newspaper,Final paper count"},
    {FIELD_PAPERS, FIT_GUESS, "\xC2\xDB\xCE\xC4\xCC\xE2\xC4\xBF" /* 论文题目 */},
    {FIELD_PROVINCE, FIT_GUESS, "Province code,\xCA\xA1,\xBC\xAE\xB9\xE1\xCA\xA1"},
};

static void expect_meaning(Text name, Field field, Fit fit)
{
    const Meaning meaning = meaning_of(name);
    expect_about(name);
    ASSERT(meaning.field == field && meaning.fit == fit);
}

static void test_a_long_name(void)
{
    Buffer name = NEW_BUFFER;
    buffer_printf(&name, "Papers");
    buffer_repeat(&name, "0", 600);
    expect_meaning(name.text, FIELD_PAPERS, FIT_USUAL);
    buffer_repeat(&name, "李", 300);
    expect_meaning(name.text, FIELD_PAPERS, FIT_GUESS);
    buffer_free(&name);
}

/* The two bytes in GBK of the character that `text` starts with, or NULL. */
static const char *gbk_of(Text text)
{
    for (size_t i = 0; i < GBK_PAIR_COUNT; i++) {
        if (text_starts_with(text, GBK_PAIRS[i].utf8))
            return GBK_PAIRS[i].gbk;
    }
    return NULL;
}

/* The meaning of a `word` from the tables. It must mean the same field in GBK. */
static Meaning meaning_in_both_encodings(const char *word)
{
    expect_about(text_of(word));

    Buffer gbk = NEW_BUFFER;
    for (Text rest = text_of(word); rest.length > 0; rest = text_after(rest, utf8_width(rest))) {
        if (!is_past_ascii(rest.bytes[0]))
            buffer_add(&gbk, (Text){rest.bytes, 1});
        else if (ASSERT(gbk_of(rest) != NULL))
            buffer_add(&gbk, text_of(gbk_of(rest)));
    }

    const Meaning meaning = meaning_of(text_of(word));
    ASSERT(meaning_of(gbk.text).field == meaning.field);
    buffer_free(&gbk);
    return meaning;
}

static void expect_words_found(Words words, Field field, Fit worst, Fit best)
{
    for (; words && *words; words++) {
        const Meaning meaning = meaning_in_both_encodings(*words);
        ASSERT(meaning.field == field && meaning.fit >= worst && meaning.fit <= best);
    }
}

/* This catches a word with a capital or a space, a usual name without a keyword, a name that
 * another field takes first, and a character without a pair. */
static void test_every_word_in_the_tables_is_found(void)
{
    for (size_t i = 0; i < FIELD_NAMES_COUNT; i++) {
        const FieldNames *names = &FIELD_NAMES[i];
        expect_words_found(names->listed, names->field, FIT_YIELDING, FIT_LISTED);
        expect_words_found(names->usual, names->field, FIT_USUAL, FIT_USUAL);
        expect_words_found(names->keywords, names->field, FIT_GUESS, FIT_LISTED);
        expect_words_found(names->hints, names->field, FIT_HINT, FIT_HINT);
    }

    for (Words word = SPECIAL_NAMES.yielding; *word; word++)
        ASSERT(meaning_in_both_encodings(*word).fit == FIT_YIELDING);
    for (Words word = SPECIAL_NAMES.vague; *word; word++) {
        const Meaning meaning = meaning_in_both_encodings(*word);
        ASSERT(meaning.is_vague && meaning.fit >= FIT_YIELDING);
    }
    for (Words word = SPECIAL_NAMES.serial; *word; word++)
        ASSERT(meaning_in_both_encodings(*word).is_serial);
}

static void test_each_pair_is_one_character_of_its_own(void)
{
    for (size_t i = 0; i < GBK_PAIR_COUNT; i++) {
        const GbkPair pair = GBK_PAIRS[i];
        expect_about(text_of(pair.utf8));
        ASSERT(utf8_width(text_of(pair.utf8)) == strlen(pair.utf8) && strlen(pair.gbk) == 2);

        for (size_t earlier = 0; earlier < i; earlier++) {
            ASSERT(strcmp(pair.utf8, GBK_PAIRS[earlier].utf8) != 0);
            ASSERT(strcmp(pair.gbk, GBK_PAIRS[earlier].gbk) != 0);
        }
    }
}

int main(void)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        for (const char *name = SAMPLES[i].names; *name != '\0'; name += strspn(name, ",")) {
            const size_t length = strcspn(name, ",");
            expect_meaning((Text){name, length}, SAMPLES[i].field, SAMPLES[i].fit);
            name += length;
        }
    }
    expect_meaning((Text)BYTES("name\0"), FIELD_NAME, FIT_GUESS);
    test_a_long_name();
    test_every_word_in_the_tables_is_found();
    test_each_pair_is_one_character_of_its_own();
    return expect_verdict();
}
