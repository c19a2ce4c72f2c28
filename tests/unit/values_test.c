/* Text to values: numbers, counts, flags and column names. */
#include "expect.h"
#include "reader/columns.h"
#include "reader/values.h"

static Text about(const char *string)
{
    expect_about(text_of(string));
    return text_of(string);
}

static void test_numbers(void)
{
    static const struct {
        const char *text;
        Number number;
    } numbers[] = {
        {"87", {87, true}},
        {"0087", {87, true}},
        {"+87", {87, true}},
        {"-0.5", {-0.5, false}},
        {".5", {0.5, false}},
        {"5.", {5, true}},
        {"90,5", {90.5, false}},
        {"2.00", {2, true}},
        {"1.5E2", {150, true}},
        {"200e-2", {2, true}},
        {"250e-2", {2.5, false}},
        {"0e-9", {0, true}},
        {"1e-999", {0, false}},
        {"1.00000000000000000001", {1, false}},
        {"10000000000000", {1e13, true}},
    };
    static const char *const others[] = {"",    ".",   "-",    "1e",    "e1",    "1..2",
                                         ",5",  "5,",  "-,5",  "1,2,3", "1.2,3", "8O",
                                         "nan", "inf", "0x5f", "1 "};
    Number number;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        EXPECT(value_number(about(numbers[i].text), &number) &&
               number.value == numbers[i].number.value &&
               number.is_whole == numbers[i].number.is_whole);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        EXPECT(!value_number(about(others[i]), &number));
    EXPECT(!value_number((Text)BYTES("1\0"), &number));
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
        EXPECT(value_count(about(words[i]), &count) && count == i + 1);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        EXPECT(!value_count(about(others[i]), &count));
    EXPECT(value_count(about("01000000000000"), &count) && count == MAX_COUNT);
    EXPECT(value_count(about("18446744073709551617"), &count) && count == MAX_COUNT + 1);
}

static void test_flags(void)
{
    static const char *const no_then_yes[] = {"N",   "Y",     "n",    "y",  "nO",
                                              "Yes", "FALSE", "true", "否", "是"};
    static const char *const others[] = {"", "1", "0", "T", "ye", "yess"};
    bool flag = false;
    for (size_t i = 0; i < COUNT_OF(no_then_yes); i++)
        EXPECT(value_flag(about(no_then_yes[i]), &flag) && flag == (i % 2 == 1));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        EXPECT(!value_flag(about(others[i]), &flag));
}

static void test_column_names(void)
{
    static const char *const names[FIELD_COUNT][7] = {
        [FIELD_NONE] =
            {"", "id", "names", "score",
             "a name that is a good deal longer than any of those that the table of names has"},
        [FIELD_NAME] = {"name", "student", "Student Name", "姓名", "姓\xE3\x80\x80名"},
        [FIELD_FINAL] = {"final", "final_score", "final average score", "AVERAGE", "avg",
                         "期末平均成绩"},
        [FIELD_CLASS] = {"class", "class-score", "review", "ClassReviewScore",
                         "class evaluation score", "班级评议成绩"},
        [FIELD_LEADER] = {"leader", "student leader", "cadre", "cadre flag", "学生干部",
                          "是否是学生干部"},
        [FIELD_WESTERN] = {"western", "west", "western province", "西部", "是否是西部省份学生"},
        [FIELD_PAPERS] = {"papers", "num papers", "number of papers", "论文数", "发表的论文数"},
        [FIELD_PROVINCE] = {"province"},
    };
    for (Field field = FIELD_NONE; field <= FIELD_PROVINCE; field++) {
        for (size_t i = 0; names[field][i]; i++)
            EXPECT(column_field(about(names[field][i])) == field);
    }
}

int main(void)
{
    test_numbers();
    test_counts();
    test_flags();
    test_column_names();
    return expect_verdict();
}
