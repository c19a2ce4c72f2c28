/* Text to values: numbers, counts, flags and column names. */
#include "buffer.h"
#include "expect.h"
#include "reader/header.h"

static Text about(const char *string)
{
    expect_about(text_of(string));
    return text_of(string);
}

/* Reads `text` as the field in `column` of a province row, which has no bounds on scores. */
static bool reads_as(Row *row, size_t column, Text text)
{
    const Line line = {.text = text};
    const Cell cell = {text, CELL_BARE};
    Fault fault;
    return row_read_field(row, &line, &cell, layout_of(DIALECT_PROVINCE), column, &fault);
}

enum { AS_SCORE = 1, AS_PAPERS = 3, AS_FLAG = 5 };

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
    Row row;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const Text text = about(numbers[i].text);
        ASSERT(reads_as(&row, AS_SCORE, text) && row.student.final_score == numbers[i].value);
        ASSERT(reads_as(&row, AS_PAPERS, text) == numbers[i].is_papers);
        ASSERT(!numbers[i].is_papers || row.student.papers == numbers[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!reads_as(&row, AS_SCORE, about(others[i])));
    ASSERT(!reads_as(&row, AS_SCORE, (Text)BYTES("1\0")));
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
    Row row;
    for (size_t i = 0; i < COUNT_OF(no_then_yes); i++)
        ASSERT(reads_as(&row, AS_FLAG, about(no_then_yes[i])) &&
               row.student.leader == (i % 2 == 1));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!reads_as(&row, AS_FLAG, about(others[i])));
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
    const Line line = {.text = text.text, .number = 1};
    Header header;
    const bool serves = header_parse(&header, &line) && header.kind != HEADER_FAULTY &&
                        header.layout.columns[0] == 0 && header.layout.fields[0] == field;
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
    test_counts();
    test_flags();
    test_flags_under_a_header();
    test_what_means_west();
    test_column_names();
    test_a_long_column_name();
    return expect_verdict();
}
