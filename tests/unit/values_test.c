/* Text to values: numbers, counts and flags. */
#include "expect.h"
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
        {"5e-1", 0.5, false},
        {"0.00000000005e10", 0.5, false},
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
    static const char *const others[] = {"Gansu",    "1",         "t",   "y",    "northwest",
                                         "westmost", "westerner", "wes", "N",    "no",
                                         "四川",     "否",        "7",   "west", "中部"};
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        ASSERT(may_mean_west(about(meant[i])));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!may_mean_west(about(others[i])));
}

static void test_compass_words(void)
{
    static const char *const west[] = {"west", "WEST", "Western", "西部", "\xCE\xF7\xB2\xBF"};
    static const char *const others[] = {"east",  "Eastern",          "NORTH",           "northern",
                                         "South", "southern",         "central",         "东部",
                                         "中部",  "\xB6\xAB\xB2\xBF", "\xD6\xD0\xB2\xBF"};
    static const char *const unknown[] = {"", "Gansu", "甘肃", "northwest", "wes", "Y", "'west'"};

    bool western = false;
    for (size_t i = 0; i < COUNT_OF(west); i++)
        ASSERT(value_compass(about(west[i]), &western) && western);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(value_compass(about(others[i]), &western) && !western);
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        ASSERT(!value_compass(about(unknown[i]), &western));
}

int main(void)
{
    test_numbers();
    test_counts();
    test_flags();
    test_flags_under_a_header();
    test_compass_words();
    test_what_means_west();
    return expect_verdict();
}
