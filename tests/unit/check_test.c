/* The strict check: what it passes, and each violation with its place. */
#include "expect.h"
#include "scholar/check.h"
#include "scholar/rules.h"
#include "transcript.h"

#include <string.h>

#define ROW "A 91 0 N N 0\n"
#define PLAINLY ", without sign or leading zero, found "
#define BAD_COUNT "count: expected an integer from 1 to 1000000000000 alone on its line" PLAINLY
#define BAD_SCORE " score: expected an integer from 0 to 100" PLAINLY
#define BAD_DECIMAL " score: expected a number written as -?digits[.digits], found "

static const struct {
    Text input;
    const char *messages;
} SAMPLES[] = {
    {BYTES("2\nAbcdefghijklmnopqrsZ 100 0 Y N 10\nb 0 100 N Y 0\n"), ""},
    {BYTES("2\n李,x -007.50 1000 1000000000 West N\n\xC0\xEE 0 0 0 Y Y\n"), ""},
    /* Bytes and blanks */
    {BYTES("2\r\n" ROW "A 91 0 N N 0\r\n"), "1:2: expected each line to end in LF, found CRLF\n"},
    {BYTES("1\nA 91 0 N N 0\r"), "2:13: expected each line to end in LF, found CR\n"},
    {BYTES("1\nA 91 0 N N 0"), "2:13: expected each line to end in LF, found the end of input\n"},
    {BYTES("\xEF\xBB\xBF"
           "1\n\xEF\xBB\xBF" ROW),
     "1:1: expected no byte order mark, found that of UTF-8\n"},
    {BYTES("\xFE\xFF\0001\0\n\0"),
     "1:1: expected no byte order mark, found that of UTF-16\n"
     "2:1: the UTF-16 text ends in the middle of a character\n"},
    {BYTES("\n1\n" ROW " \n"), "1:1: expected no blank line\n4:1: expected no blank line\n"},
    {BYTES("1 \n A  91\t0\xC2\xA0N N 0\n"),
     "1:2: expected no blank at the end of the line, found \" \"\n"
     "2:1: expected no blank at the start of the line, found \" \"\n"
     "2:3: expected one space between fields, found \"  \"\n"
     "2:7: expected one space between fields, found \"\\x09\"\n"
     "2:9: expected one space between fields, found \"\\u00a0\"\n"},
    {BYTES("1\nA 91 0 N N 0\x1A\n"),
     "2:13: expected each line to end in LF, found the control character Ctrl-Z\n"},
    /* Counts */
    {BYTES(""), "1:1: expected a count and its rows, found nothing\n"},
    {BYTES("0\n"), "1:1: " BAD_COUNT "\"0\"\n"},
    {BYTES("01\n" ROW), "1:1: " BAD_COUNT "\"01\"\n"},
    {BYTES("one\n" ROW), "1:1: " BAD_COUNT "\"one\"\n"},
    {BYTES("+1\n" ROW), "1:1: " BAD_COUNT "\"+1\"\n"},
    {BYTES("A 91 0 n N 0\n"),
     "1:1: " BAD_COUNT "\"A 91 0 n N 0\"\n1:8: leader: expected Y or N, found \"n\"\n"},
    {BYTES("1000000000001\n" ROW), "1:1: " BAD_COUNT "\"1000000000001\"\n"},
    {BYTES("101\n" ROW),
     "1:1: expected as many rows as the count says, 101, found 1\n"
     "1:1: count: expected at most 100 students in the classic dialect, found 101\n"},
    {BYTES("1\n" ROW ROW ROW), "3:1: expected no more rows than the count says, 1\n"},
    /* Rows */
    {BYTES("2\nA 0 0 N N 0\nA,91,0,N,N,0\n"),
     "3:1: expected 6 fields separated by spaces, found 1 in \"A,91,0,N,N,0\"\n"},
    {BYTES("1\nA，91 0 N N 0\n"),
     "2:1: expected 6 fields separated by spaces, found 5 in \"A，91 0 N N 0\"; a full-width comma "
     "is no separator\n"},
    {BYTES("1\nA1 091 101 yes 1 11\n"),
     "2:1: name: expected 1 to 20 English letters, found \"A1\"\n"
     "2:4: final" BAD_SCORE "\"091\"\n"
     "2:8: class" BAD_SCORE "\"101\"\n"
     "2:12: leader: expected Y or N, found \"yes\"\n"
     "2:16: western: expected Y or N, found \"1\"\n"
     "2:18: papers: expected an integer from 0 to 10" PLAINLY "\"11\"\n"},
    {BYTES("1\n_Ada 91 0 N N 0\n"),
     "2:1: name: expected 1 to 20 English letters, found \"_Ada\"\n"},
    {BYTES("1\nAbcdefghijklmnopqrstu 90.5 0 N N 0\n"),
     "2:1: name: expected 1 to 20 English letters, found \"Abcdefghijklmnopqrstu\"\n"
     "2:23: final" BAD_SCORE "\"90.5\"\n"},
    {BYTES("2\nA .5 5. 2.0 x N\nB 1e2 +1 0 x\f N\n"),
     "2:3: final" BAD_DECIMAL "\".5\"\n2:6: class" BAD_DECIMAL "\"5.\"\n"
     "2:9: papers: expected an integer from 0 to 1000000000" PLAINLY "\"2.0\"\n"
     "3:3: final" BAD_DECIMAL "\"1e2\"\n3:7: class" BAD_DECIMAL "\"+1\"\n"
     "3:12: province: expected text without control characters, found \"x\\x0C\"\n"},
    {BYTES("2\n" ROW "B 91 0 0 x N\n"),
     "3:1: this row is in the province dialect, but its case must be in the classic one\n"},
    {BYTES("1\nA 80 80 Y Y 10\n"),
     "1:1: nobody wins an award, but the classic statement promises that somebody does\n"},
};

static Buffer violations_of(Text input, Dialect dialect)
{
    Buffer messages = NEW_BUFFER;
    Feed feed = {.rest = input};
    expect_about(input);
    check_input(source_of_feed(&feed), dialect, listener_into(&messages), rules_wins_any);
    return messages;
}

static void test_examples(void)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        Buffer found = violations_of(SAMPLES[i].input, DIALECT_UNKNOWN);
        ASSERT_TEXT(found.text, SAMPLES[i].messages);
        buffer_free(&found);
    }
}

static void test_a_named_dialect(void)
{
    static const struct {
        Dialect dialect;
        const char *input;
        const char *messages;
    } samples[] = {
        {DIALECT_CLASSIC, "1\n" ROW, ""},
        {DIALECT_PROVINCE, "1\nA 83 50 101 N N\n", ""},
        {DIALECT_CLASSIC, "2\nA 83 50 101 N N\nB 83 50 101 N N\n",
         "2:1: this row is in the province dialect, but its case must be in the classic one\n"},
        {DIALECT_PROVINCE, "1\n" ROW,
         "2:1: this row is in the classic dialect, but its case must be in the province one\n"},
        {DIALECT_CLASSIC, "1\nA 91 0 1 N 0\n", "2:8: leader: expected Y or N, found \"1\"\n"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        Buffer found = violations_of(text_of(samples[i].input), samples[i].dialect);
        ASSERT_TEXT(found.text, samples[i].messages);
        buffer_free(&found);
    }
}

static void test_it_stops_at_the_limit(void)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "50\n");
    buffer_repeat(&input, "A 91 0 n n 11\n", 50);
    Buffer found = violations_of(input.text, DIALECT_UNKNOWN);
    const char *last = strstr(found.text.bytes, "35:8: ");
    ASSERT_TEXT(text_of(last ? last : ""),
                "35:8: leader: expected Y or N, found \"n\" (the check stops at 100 violations)\n");
    buffer_free(&input);
    buffer_free(&found);
}

int main(void)
{
    test_examples();
    test_a_named_dialect();
    test_it_stops_at_the_limit();
    return expect_verdict();
}
