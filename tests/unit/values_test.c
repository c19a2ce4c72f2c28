/* Text to values: numbers, counts, flags and column names. */
#include "expect.h"
#include "random.h"
#include "reader/header.h"
#include "transcript.h"

#include <stdlib.h>
#include <string.h>

static Text about(const char *string)
{
    expect_about(text_of(string));
    return text_of(string);
}

static void test_numbers(void)
{
    static const struct {
        const char *text;
        double value;
        bool is_papers;
    } numbers[] = {
        {"87", 87, true},
        {"0087", 87, true},
        {"+87", 87, true},
        {"-0.5", -0.5, false},
        {".5", 0.5, false},
        {"5.", 5, true},
        {"90,5", 90.5, false},
        {"2.00", 2, true},
        {"1.5E2", 150, true},
        {"200e-2", 2, true},
        {"250e-2", 2.5, false},
        {"0e-9", 0, true},
        {"1e-999", 0, false},
        {"1.00000000000000000001", 1, false},
        {"10000000000000", 1e13, false},
    };
    static const char *const others[] = {"",    ".",   "-",    "1e",    "e1",    "1..2",
                                         ",5",  "5,",  "-,5",  "1,2,3", "1.2,3", "8O",
                                         "nan", "inf", "0x5f", "1 "};
    double number = 0;
    uint32_t papers = 0;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const Text text = about(numbers[i].text);
        ASSERT(value_number(text, &number) && number == numbers[i].value);
        ASSERT(value_papers(text, &papers) == numbers[i].is_papers);
        ASSERT(!numbers[i].is_papers || papers == numbers[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!value_number(about(others[i]), &number) &&
               !value_papers(about(others[i]), &papers));
    ASSERT(!value_number((Text)BYTES("1\0"), &number));
}

/* Half of them lie within a few last digits of a bar, where one bit would change an award. */
static Buffer random_decimal(Random *random)
{
    static const unsigned bars[] = {80, 85, 90};
    const bool is_close = one_in(random, 2);
    const bool is_below = one_in(random, 2);
    const unsigned places = random_below(random, 19);
    Buffer text = NEW_BUFFER;
    buffer_printf(&text, "%u%s",
                  is_close ? PICK(random, bars) - is_below
                           : random_below(random, one_in(random, 2) ? 101 : UINT32_MAX),
                  places > 0 ? "." : "");
    for (unsigned left = places; left > 0; left--)
        buffer_printf(&text, "%u", is_close && left > 2 ? 9U * is_below : random_below(random, 10));
    return text;
}

/* No decimal here is -0 or NaN, so equal values have equal bits. */
static void test_scores_are_those_of_strtod(void)
{
    Random random = {754};
    for (int i = 0; i < 200000; i++) {
        Buffer text = random_decimal(&random);
        const double wanted = strtod(text.storage, NULL);
        char *point = strchr(text.storage, '.');
        if (point && one_in(&random, 4))
            *point = ',';
        double found = 0;
        expect_about(text.text);
        ASSERT(value_number(text.text, &found) && found == wanted);
        buffer_free(&text);
    }
}

static void test_counts(void)
{
    static const char *const words[] = {
        "ONE",     "Two",     "three",     "four",     "five",     "six",      "seven",
        "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    static const char *const others[] = {"", "-4", "+4", "4.0", "zero", "fourth", "twenty-one"};
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ASSERT(value_count(about(words[i]), &count) && count == i + 1);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!value_count(about(others[i]), &count));
    ASSERT(value_count(about("01000000000000"), &count) && count == MAX_COUNT);
    ASSERT(value_count(about("18446744073709551617"), &count) && count == MAX_COUNT + 1);
}

static void test_flags(void)
{
    static const char *const no_then_yes[] = {"N",     "Y",    "n",  "y",  "nO",       "Yes",
                                              "FALSE", "true", "否", "是", "\xB7\xF1", "\xCA\xC7"};
    static const char *const others[] = {"", "1", "0", "T", "ye", "yess"};
    bool flag = false;
    for (size_t i = 0; i < COUNT_OF(no_then_yes); i++)
        ASSERT(value_flag(about(no_then_yes[i]), false, &flag) && flag == (i % 2 == 1));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!value_flag(about(others[i]), false, &flag));
}

/* Whether a first column called `name` serves as `field` in a header that lacks only that field. */
static bool serves_as(const char *name, Field field)
{
    const Dialect dialect = field == FIELD_PROVINCE ? DIALECT_PROVINCE : DIALECT_CLASSIC;
    const Field *fields = layout_of(dialect)->fields;
    Buffer text = NEW_BUFFER;
    buffer_printf(&text, "%s", name);
    for (size_t i = 0; i < ROW_FIELDS; i++)
        buffer_printf(&text, ",%s", fields[i] == field ? "" : field_name(fields[i]));
    const Line line = first_line_of(text.text);
    static Cells cells;
    Header header;
    bool serves = false;
    if (header_parse(&header, &line, &cells) && header.kind != HEADER_FAULTY) {
        for (size_t i = 0; i < ROW_FIELDS; i++)
            serves |= header.layout.fields[i] == field && header.layout.columns[i] == 0;
    }
    buffer_free(&text);
    return serves;
}

static void test_flags_under_a_header(void)
{
    static const char *const no_then_yes[] = {"0", "1", "f", "t", "F", "T"};
    bool flag = false;
    for (size_t i = 0; i < COUNT_OF(no_then_yes); i++)
        ASSERT(value_flag(about(no_then_yes[i]), true, &flag) && flag == (i % 2 == 1));
}

static void test_what_means_west(void)
{
    static const char *const meant[] = {
        "West", "WESTERN", "\"west\"", "'west'", "west\xE2\x80\x8B", "西部", "\xCE\xF7\xB2\xBF",
        "Y",    "yes",     "TRUE",     "是"};
    static const char *const others[] = {"east", "northwest", "westmost", "westerner", "wes",
                                         "N",    "no",        "四川",     "7"};
    static const char *const meant_under_a_header[] = {"1", "t", "y"};
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        ASSERT(means_west(about(meant[i]), false));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!means_west(about(others[i]), true));
    for (size_t i = 0; i < COUNT_OF(meant_under_a_header); i++) {
        const Text text = about(meant_under_a_header[i]);
        ASSERT(means_west(text, true) && !means_west(text, false));
    }
}

static void test_column_names(void)
{
    static const char *const names[FIELD_COUNT][12] = {
        [FIELD_NONE] = {"", "id", "score", "class size", "students",
                        "a title that is a good deal longer than any of those that the table has"},
        [FIELD_NAME] = {"name", "student", "Student Name", "姓名", "姓\xE3\x80\x80名", "names",
                        "Full name", "学生姓名", "\xD0\xD5\xA1\xA1\xC3\xFB"},
        [FIELD_FINAL] = {"final", "final_score", "final average score", "AVERAGE", "avg",
                         "期末平均成绩", "Final (%)", "term average", "期末成绩",
                         "Final exam name"},
        [FIELD_CLASS] = {"class", "class-score", "review", "ClassReviewScore",
                         "class evaluation score", "班级评议成绩", "Peer review", "Evaluation",
                         "评议", "Class score (%)", "Class.Score"},
        [FIELD_LEADER] = {"leader", "student leader", "cadre", "cadre flag", "学生干部",
                          "是否是学生干部", "Class leader?", "Is cadre", "是否班干部",
                          "Leader name"},
        [FIELD_WESTERN] = {"western", "west", "western province", "西部", "是否是西部省份学生",
                           "Western?", "是否西部省份"},
        [FIELD_PAPERS] = {"papers", "num papers", "number of papers", "论文数", "发表的论文数",
                          "Published papers", "论文篇数", "Final paper count"},
        [FIELD_PROVINCE] = {"province", "Home province", "省份", "\xCA\xA1",
                            "\xBC\xAE\xB9\xE1\xCA\xA1"},
    };
    for (Field field = FIELD_NONE; field <= FIELD_PROVINCE; field++) {
        for (size_t i = 0; names[field][i]; i++) {
            for (Field tried = FIELD_NAME; tried <= FIELD_PROVINCE; tried++)
                ASSERT(serves_as(about(names[field][i]).bytes, tried) == (tried == field));
        }
    }
}

static void test_a_long_column_name(void)
{
    Buffer name = NEW_BUFFER;
    buffer_printf(&name, "Papers ");
    buffer_repeat(&name, "李", 300);
    ASSERT(serves_as(name.text.bytes, FIELD_PAPERS));
    buffer_free(&name);
}

int main(void)
{
    test_numbers();
    test_scores_are_those_of_strtod();
    test_counts();
    test_flags();
    test_flags_under_a_header();
    test_what_means_west();
    test_column_names();
    test_a_long_column_name();
    return expect_verdict();
}
