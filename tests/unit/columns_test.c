/* What the names of columns say, and those of rows. */
#include "buffer.h"
#include "expect.h"
#include "reader/columns.h"
#include "reader/spelling.h"
#include "reader/statistics.h"

#include <string.h>

static const struct {
    Field field;
    Fit fit;
    const char *names; /* with commas between them */
} SAMPLES[] = {
    {FIELD_NAME, FIT_KNOWN,
     "name,Names,Student_NAME,Student's name,Full name,Name of the candidate,<name>,# "
     "name,姓名,名字,"
     "学生姓名,申请人姓名,姓\xE3\x80\x80名"},
    {FIELD_NAME, FIT_YIELDING, "student,Student:"},
    {FIELD_NAME, FIT_LOOKALIKE, "Unnamed: 0,Username,First name,Team name,name1,家长姓名"},
    {FIELD_NAME, FIT_FAINT, "Student ID,Student #,students"},
    {FIELD_FINAL, FIT_KNOWN,
     "final,AVG,average,Final (%),Final [0-100],Final.Score*,Final exam mark (out of 100),"
     "End of term average,期末成绩（分）,平均分,期末总评,学期平均(%),Final "
     "points,期末成绩（满分100）"},
    {FIELD_FINAL, FIT_EXACT, "Final average,final avg score,期末平均成绩,期末均分"},
    {FIELD_FINAL, FIT_LOOKALIKE,
     "Final rank,final1,Finalist,Class average,Midterm average,Final review,Final!,期末排名,"
     "平均绩点,Grade point average,Final out of,Final (out of 10),期末满分,Final #"},
    {FIELD_CLASS, FIT_KNOWN,
     "review,class score,class_marks,Peer review,Class evaluation score,Classmate assessment,评议,"
     "班级评议成绩,民主评议得分："},
    {FIELD_CLASS, FIT_YIELDING, "class,Class (%)"},
    {FIELD_CLASS, FIT_LOOKALIKE,
     "Reviewer,Review 1,Review #,Self evaluation,Final review,评议人数"},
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
    {FIELD_PAPERS, FIT_LOOKALIKE,
     "Newspaper,Paper score,Papers 2026,Paper No.,No papers?,毕业论文成绩,论文题目"},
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

/* Each character that the program must know in GBK. The bytes are not taken from the program's own
 * table: they are what `iconv -f UTF-8 -t GBK` makes of the characters. */
static const struct {
    const char *utf8;
    const char *gbk;
} ALPHABET[] = {
    {"是否为的学生成绩分数",
     "\xCA\xC7\xB7\xF1\xCE\xAA\xB5\xC4\xD1\xA7\xC9\xFA\xB3\xC9\xBC\xA8\xB7\xD6\xCA\xFD"},
    {"得满姓名字申请人期末",
     "\xB5\xC3\xC2\xFA\xD0\xD5\xC3\xFB\xD7\xD6\xC9\xEA\xC7\xEB\xC8\xCB\xC6\xDA\xC4\xA9"},
    {"平均考试总评议班级民",
     "\xC6\xBD\xBE\xF9\xBF\xBC\xCA\xD4\xD7\xDC\xC6\xC0\xD2\xE9\xB0\xE0\xBC\xB6\xC3\xF1"},
    {"主同干部担任西来自省",
     "\xD6\xF7\xCD\xAC\xB8\xC9\xB2\xBF\xB5\xA3\xC8\xCE\xCE\xF7\xC0\xB4\xD7\xD4\xCA\xA1"},
    {"份地区源论文发表已量",
     "\xB7\xDD\xB5\xD8\xC7\xF8\xD4\xB4\xC2\xDB\xCE\xC4\xB7\xA2\xB1\xED\xD2\xD1\xC1\xBF"},
    {"目篇科研号序备注（）",
     "\xC4\xBF\xC6\xAA\xBF\xC6\xD1\xD0\xBA\xC5\xD0\xF2\xB1\xB8\xD7\xA2\xA3\xA8\xA3\xA9"},
    {"合计最高低大小中位全",
     "\xBA\xCF\xBC\xC6\xD7\xEE\xB8\xDF\xB5\xCD\xB4\xF3\xD0\xA1\xD6\xD0\xCE\xBB\xC8\xAB"},
    {"习业排值示例样？：\xE3\x80\x80",
     "\xCF\xB0\xD2\xB5\xC5\xC5\xD6\xB5\xCA\xBE\xC0\xFD\xD1\xF9\xA3\xBF\xA3\xBA\xA1\xA1"},
};

/* Each of those characters takes so many bytes. */
enum { UTF8_WIDTH = 3, GBK_WIDTH = 2 };

/* The first character of `text` in GBK. One that is not listed becomes 李, which no word holds. */
static Text gbk_of(Text text)
{
    for (size_t i = 0; i < COUNT_OF(ALPHABET); i++) {
        for (size_t at = 0; at < strlen(ALPHABET[i].utf8) / UTF8_WIDTH; at++) {
            if (memcmp(text.bytes, ALPHABET[i].utf8 + at * UTF8_WIDTH, UTF8_WIDTH) == 0)
                return (Text){ALPHABET[i].gbk + at * GBK_WIDTH, GBK_WIDTH};
        }
    }
    return text_of("\xC0\xEE");
}

static Buffer in_gbk(Text name)
{
    Buffer gbk = NEW_BUFFER;
    for (Text rest = name; rest.length > 0; rest = text_after(rest, utf8_width(rest)))
        buffer_add(&gbk, is_past_ascii(rest.bytes[0]) ? gbk_of(rest) : (Text){rest.bytes, 1});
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

static void expect_in_both_encodings(bool (*test)(Text name), Text name, bool wanted)
{
    Buffer gbk = in_gbk(name);
    expect_about(name);
    ASSERT(test(name) == wanted);
    ASSERT(test(gbk.text) == wanted);
    buffer_free(&gbk);
}

static void test_names_that_head_no_score(void)
{
    static const struct {
        const char *name;
        bool heads_notes;
    } names[] = {
        {"ID", false},     {"No.", false},           {"学号", false},
        {"序号", false},   {"Home province", false}, {"省份", false},
        {"note", true},    {"Notes:", true},         {"remark", true},
        {"Remarks", true}, {"comment", true},        {"Comments", true},
        {"备注", true},
    };

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Text name = text_of(names[i].name);
        expect_in_both_encodings(may_head_score, name, false);
        expect_in_both_encodings(heads_notes, name, names[i].heads_notes);
    }
    ASSERT(may_head_score(text_of("mark")) && may_head_score(text_of("Province score")));
}

static void test_names_that_speak_of_the_exam(void)
{
    static const char *const exams[] = {"EXAM", "Final total", "Examination 2", "期末总成绩",
                                        "考 试"};
    for (size_t i = 0; i < COUNT_OF(exams); i++)
        expect_in_both_encodings(speaks_of_exam, text_of(exams[i]), true);

    static const char *const others[] = {"Average",      "Maths",    "Final rank",
                                         "Rank in exam", "期末排名", "学期平均"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_in_both_encodings(speaks_of_exam, text_of(others[i]), false);
}

static void test_a_bare_score_speaks_of_the_exam(void)
{
    static const char *const bare[] = {
        "Score",         "SCORES",           "Mark (%)",   "marks", "Points", "Score (100)",
        "Student score", "Marks out of 100", "成绩",       "分数",  "得分",   "分",
        "学习成绩",      "学业成绩",         "成绩（分）",
    };
    for (size_t i = 0; i < COUNT_OF(bare); i++)
        expect_in_both_encodings(speaks_of_exam, text_of(bare[i]), true);

    static const char *const others[] = {
        "Maths score", "Total score", "Bonus points", "Grade", "Result", "Remarks",
        "语文成绩",    "总成绩",      "总分",         "学分",  "学业",
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_in_both_encodings(speaks_of_exam, text_of(others[i]), false);
}

static void test_labels_of_statistics(void)
{
    static const char *const words[] = {
        "total",  "Average", "MAXIMUM", "minimum", "Highest",
        "lowest", "合计",    "总计",    "平均",    "最高",
        "最低",   "最大",    "最小",    "合 计",   "平\xE3\x80\x80 均",
        "Median", "Class",   "overall", "中位",    "全班",
        "班级",   "Example", "均值",    "满分",    "示例",
        "样例",   "例",
    };
    static const char *const endings[] = {"", ":", "：", "s", " score", "成绩", " 值 :"};

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        for (size_t j = 0; j < COUNT_OF(endings); j++) {
            Buffer label = NEW_BUFFER;
            buffer_printf(&label, "%s%s", words[i], endings[j]);
            expect_in_both_encodings(is_statistic, label.text, true);
            buffer_free(&label);
        }
    }
}

static void test_labels_that_are_a_whole_word(void)
{
    static const char *const labels[] = {"Avg",        "avg.",   "Mean",          "MEAN score",
                                         "Full marks", "full分", "Sample Student"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        expect_in_both_encodings(is_statistic, text_of(labels[i]), true);

    static const char *const people[] = {"Avgerinos", "Meaney",  "Fuller",
                                         "Mea",       "Jo Mean", "Sampleton"};
    for (size_t i = 0; i < COUNT_OF(people); i++)
        expect_in_both_encodings(is_statistic, text_of(people[i]), false);
}

static void test_marks_and_digits_in_front_do_not_count(void)
{
    static const char *const labels[] = {"**Median**", "_Average_", "*_Avg_*",   "**平均分**",
                                         "(Example)",  "* Average", "31. Total", "@[`{Mean",
                                         "1班最高分",  "#例"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        expect_in_both_encodings(is_statistic, text_of(labels[i]), true);
    ASSERT(is_statistic(text_of("1." IDEOGRAPHIC_SPACE NO_BREAK_SPACE "Total")));

    static const char *const people[] = {"**Tom**", "***",      "**T",      "_Fuller_",  "*平安*",
                                         "T*otal",  "20230001", "1.李平均", "J.Classen", "z-Total"};
    for (size_t i = 0; i < COUNT_OF(people); i++)
        expect_in_both_encodings(is_statistic, text_of(people[i]), false);
}

/* This catches a wrong opening, and a character without a pair. */
static void test_every_chinese_label_is_found_anywhere(void)
{
    static const struct {
        const char *before;
        const char *after;
        bool is_label;
    } places[] = {
        {"", "", true},         {"张三丰", "", true},  {"张", "三丰", true},
        {"张三（", "）", true}, {"张三(", ")", true},  {"【", "】张三", true},
        {"（", "）", true},     {"班", "", true},      {"高12", "", true},
        {"李", "", false},      {"李 ", "", false},    {"李\xE3\x80\x80", "", false},
        {"**李", "**", false},  {"A 欧阳", "", false}, {"J.", "", false},
    };

    for (size_t i = 0; i < CHINESE_LABEL_COUNT; i++) {
        for (size_t j = 0; j < COUNT_OF(places); j++) {
            Buffer name = NEW_BUFFER;
            buffer_printf(&name, "%s%s%s", places[j].before, LABELS_IN_CHINESE[i].word,
                          places[j].after);
            expect_in_both_encodings(is_statistic, name.text, places[j].is_label);
            buffer_free(&name);
        }
    }
}

static void test_the_first_character_does_not_decide_the_encoding(void)
{
    static const char *const labels[] = {
        "·张三示例",
        "𠮷田示例",
        "\xD2\xBB\xB0\xE0\xD7\xEE\xB8\xDF", /* 一班最高 in GBK: two bytes pass for UTF-8 */
        "\xE8\xB4\xB0\xE0\xBC\xB6\xC8\xFD", /* 璐班级三: six bytes do */
        "\xE3\xC6\xC8\xFD\xCA\xBE\xC0\xFD", /* 闫三示例: it begins as three bytes would */
    };

    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        expect_about(text_of(labels[i]));
        ASSERT(is_statistic(text_of(labels[i])));
    }
}

static void test_long_names_without_a_label(void)
{
    static const char *const people[] = {"欧阳平安", "阿依古丽·买合木提", "Александра Кузнецова"};
    for (size_t i = 0; i < COUNT_OF(people); i++)
        expect_in_both_encodings(is_statistic, text_of(people[i]), false);
}

static void test_people_are_no_statistics(void)
{
    static const char *const people[] = {
        "T",        "Max",   "Min",    "Sum",    "Tota", "To Tal", "Lowes",
        "Subtotal", "Maxim", "Tom",    "分",     "高分", "平",     "平安",
        "平安均",   "吴计",  "李平均", "Claire", "班超", "全智贤", "满江",
    };

    ASSERT(!is_statistic(text_of("")));
    for (size_t i = 0; i < COUNT_OF(people); i++)
        expect_in_both_encodings(is_statistic, text_of(people[i]), false);
}

static void test_first_words_that_may_be_people(void)
{
    static const struct {
        const char *name;
        bool highest;
        bool lowest;
    } names[] = {
        {"Max", true, false},     {"MAX:", true, false},        {"max1", true, false},
        {"High", true, false},    {"Best of all", true, false}, {"top分", true, false},
        {"Min", false, true},     {"low_score", false, true},   {"Maxine", false, false},
        {"J. Max", false, false}, {"Ma", false, false},         {"Hig", false, false},
        {"Bess", false, false},   {"MINZ", false, false},       {"Lowe", false, false},
        {"**Max**", true, false}, {"_min_", false, true},       {"***", false, false},
        {"(Max)", true, false},   {"2. Min", false, true},
    };

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Text name = text_of(names[i].name);
        expect_about(name);
        ASSERT(may_label_highest(name) == names[i].highest);
        ASSERT(may_label_lowest(name) == names[i].lowest);
    }
}

static void test_gbk_is_spelled_as_utf8_is(void)
{
    for (size_t i = 0; i < COUNT_OF(ALPHABET); i++) {
        const Spelling wanted = spelling_of(text_of(ALPHABET[i].utf8));
        const Spelling found = spelling_of(text_of(ALPHABET[i].gbk));
        ASSERT_TEXT(text_of(found.text), wanted.text);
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
    test_names_that_speak_of_the_exam();
    test_a_bare_score_speaks_of_the_exam();
    test_labels_of_statistics();
    test_labels_that_are_a_whole_word();
    test_marks_and_digits_in_front_do_not_count();
    test_every_chinese_label_is_found_anywhere();
    test_the_first_character_does_not_decide_the_encoding();
    test_long_names_without_a_label();
    test_people_are_no_statistics();
    test_first_words_that_may_be_people();
    test_gbk_is_spelled_as_utf8_is();
    return expect_verdict();
}
