/* Text to values: numbers, counts and flags. */
#include "buffer.h"
#include "expect.h"
#include "random.h"
#include "reader/values.h"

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
    static const char *const others[] = {"Gansu",     "1",   "t", "y",  "northwest", "westmost",
                                         "westerner", "wes", "N", "no", "四川",      "7"};
    static const char *const compass[] = {"east", "NORTH", "South"};
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        ASSERT(may_mean_west(about(meant[i]), false) && may_mean_west(about(meant[i]), true));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ASSERT(!may_mean_west(about(others[i]), false) && may_mean_west(about(others[i]), true));
    for (size_t i = 0; i < COUNT_OF(compass); i++)
        ASSERT(!may_mean_west(about(compass[i]), true));
}

int main(void)
{
    test_numbers();
    test_scores_are_those_of_strtod();
    test_counts();
    test_flags();
    test_flags_under_a_header();
    test_what_means_west();
    return expect_verdict();
}
