/* What columns' names say. */
#include "buffer.h"
#include "expect.h"
#include "reader/columns.h"
#include "reader/spelling.h"

#include <string.h>

static const struct {
    Field field;
    Fit fit;
    const char *names; /* with commas between them */
} SAMPLES[] = {
    {FIELD_NAME, FIT_KNOWN,
     "name,Names,Student_NAME,Student's name,Full name,Name of the candidate,<name>,姓名,名字,"
     "学生姓名,申请人姓名,姓\xE3\x80\x80名"},
    {FIELD_NAME, FIT_YIELDING, "student,Student:"},
    {FIELD_NAME, FIT_LOOKALIKE, "Unnamed: 0,Username,First name,Team name,name1,家长姓名"},
    {FIELD_NAME, FIT_FAINT, "Student ID,Student #,students"},
    {FIELD_FINAL, FIT_KNOWN,
     "final,AVG,average,Final (%),Final [0-100],Final.Score*,Final exam mark (out of 100),"
     "End of term average,期末成绩（分）,平均分,期末总评,学期平均(%)"},
    {FIELD_FINAL, FIT_EXACT, "Final average,final avg score,期末平均成绩,期末均分"},
    {FIELD_FINAL, FIT_LOOKALIKE,
     "Final rank,final1,Finalist,Class average,Midterm average,Final review,Final!,期末排名,"
     "平均绩点"},
    {FIELD_CLASS, FIT_KNOWN,
     "review,class score,class_marks,Peer review,Class evaluation score,Classmate assessment,评议,"
     "班级评议成绩,民主评议得分："},
    {FIELD_CLASS, FIT_YIELDING, "class,Class (%)"},
    {FIELD_CLASS, FIT_LOOKALIKE, "Reviewer,Review 1,Self evaluation,Final review,评议人数"},
    {FIELD_CLASS, FIT_FAINT, "Class no,Class #,class size"},
    {FIELD_LEADER, FIT_KNOWN,
     "leader,Cadre-Flag,Is a student leader?,Class leader (Y/N),Leader (yes or no),干部,"
     "是否是学生干部,是否担任班干部？,学生干部（是/否）"},
    {FIELD_LEADER, FIT_LOOKALIKE, "Leader name,Leadership,Non-leader,干部职务"},
    {FIELD_WESTERN, FIT_KNOWN,
     "west,Western province,From the west,Western China (yes/no),西部,是否是西部省份学生"},
    {FIELD_WESTERN, FIT_LOOKALIKE, "Non-western,Northwest,Not western,非西部"},
    {FIELD_PAPERS, FIT_KNOWN,
     "papers,# papers,NumPapers,No. of papers,Number of published papers,论文,论文数（篇）,"
     "已发表的论文总数"},
    {FIELD_PAPERS, FIT_LOOKALIKE, "Newspaper,Paper score,Papers 2026,毕业论文成绩,论文题目"},
    {FIELD_PROVINCE, FIT_KNOWN, "province,Home province,Province of origin,省,生源省份"},
    {FIELD_PROVINCE, FIT_LOOKALIKE, "Province code,省级奖励"},
    /* A name that is known for one field is no lookalike of another. */
    {FIELD_PROVINCE, FIT_NONE, "Western province"},
    {FIELD_CLASS, FIT_NONE, "Class leader,id,score,班级"},
};

static void expect_fit(Text name, Field field, Fit fit)
{
    expect_about(name);
    ASSERT(meaning_of(name).fits[field] == fit);
}

/* What is cut off a long name might have spoilt it. */
static void test_a_long_name(void)
{
    Buffer name = NEW_BUFFER;
    buffer_printf(&name, "Papers");
    buffer_repeat(&name, " ", 600);
    expect_fit(name.text, FIELD_PAPERS, FIT_KNOWN);
    buffer_repeat(&name, "0", 600);
    buffer_printf(&name, "x");
    expect_fit(name.text, FIELD_PAPERS, FIT_LOOKALIKE);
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

/* `name` in GBK. A character that has no pair becomes 李, which no word holds either. */
static Buffer in_gbk(Text name)
{
    Buffer gbk = NEW_BUFFER;
    for (Text rest = name; rest.length > 0; rest = text_after(rest, utf8_width(rest))) {
        if (!is_past_ascii(rest.bytes[0]))
            buffer_add(&gbk, (Text){rest.bytes, 1});
        else if (wide_space_width(rest) > 0)
            buffer_add(&gbk, text_of(gbk_of(text_of(" "))));
        else
            buffer_add(&gbk, text_of(gbk_of(rest) ? gbk_of(rest) : "\xC0\xEE"));
    }
    return gbk;
}

static void expect_fit_in_both_encodings(Text name, Field field, Fit fit)
{
    Buffer gbk = in_gbk(name);
    expect_fit(name, field, fit);
    expect_fit(gbk.text, field, fit);
    buffer_free(&gbk);
}

/* This catches a word with a capital or a mark, and a character without a pair. */
static void expect_words_known(Words words, Field field)
{
    for (; words && *words; words++) {
        Buffer name = NEW_BUFFER;
        buffer_printf(&name, "%s %s", *words, VOCABULARIES[field].keys[0]);
        Buffer gbk = in_gbk(name.text);

        expect_about(name.text);
        ASSERT(is_known(meaning_of(name.text).fits[field]));
        ASSERT(is_known(meaning_of(gbk.text).fits[field]));
        buffer_free(&name);
        buffer_free(&gbk);
    }
}

static void test_every_word_is_known(void)
{
    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++) {
        expect_words_known(VOCABULARIES[field].keys, field);
        expect_words_known(VOCABULARIES[field].others, field);
        expect_words_known(VOCABULARIES[field].shared, field);
    }
}

static void test_names_that_head_no_score(void)
{
    static const char *const names[] = {"ID", "No.", "note", "Notes:", "学号", "序号", "备注"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer gbk = in_gbk(text_of(names[i]));
        expect_about(text_of(names[i]));
        ASSERT(heads_no_score(text_of(names[i])) && heads_no_score(gbk.text));
        buffer_free(&gbk);
    }
    ASSERT(!heads_no_score(text_of("mark")));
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
            expect_fit_in_both_encodings((Text){name, length}, SAMPLES[i].field, SAMPLES[i].fit);
            name += length;
        }
    }
    expect_fit((Text)BYTES("name\0"), FIELD_NAME, FIT_LOOKALIKE);
    expect_fit(text_of("\xE2\x80\x8Bname"), FIELD_NAME, FIT_KNOWN);
    test_a_long_name();
    test_every_word_is_known();
    test_names_that_head_no_score();
    test_each_pair_is_one_character_of_its_own();
    return expect_verdict();
}
