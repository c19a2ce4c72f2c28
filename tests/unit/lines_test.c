/* Bytes to lines: line ends, marks, UTF-16, Ctrl-Z and the line limit. */
#include "expect.h"
#include "reader/lines.h"
#include "transcript.h"

#include <string.h>

/* Each line comes out as "NUMBER=TEXT/CLOSE ", and an error as a listener would hear it. */
static void expect_lines(Feed feed, const char *wanted)
{
    static const char *const endings[] = {"", "LF", "CRLF", "CR", "^Z"};
    static Lines lines;
    lines_init(&lines, source_of_feed(&feed));
    expect_about(feed.rest);
    Buffer found = NEW_BUFFER;
    Line line;
    Diagnostic error;
    LinesResult result = LINES_ENDED;
    while ((result = lines_next(&lines, &line, &error)) == LINES_GOT_ONE)
        buffer_printf(&found, "%d=%.*s/%s ", (int)line.number,
                      line.text.length > 20 ? 20 : (int)line.text.length, line.text.bytes,
                      endings[line.ending]);
    if (result == LINES_FAILED)
        notify(listener_into(&found), error);
    ASSERT_TEXT(found.text, wanted);
    buffer_free(&found);
}

#define HALF_PAIR "the UTF-16 text holds half a surrogate pair; save the file as UTF-8\n"
#define WORKBOOK "1:1: this is a workbook or a zip file, not text; save it as \"CSV UTF-8\"\n"

static const struct {
    Text input;
    const char *lines;
} SAMPLES[] = {
    {BYTES(""), ""},
    {BYTES("a\nb\r\nc\r\rd"), "1=a/LF 2=b/CRLF 3=c/CR 4=/CR 5=d/ "},
    {BYTES("\n\r"), "1=/LF 2=/CR "},
    {BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBF\xEF\xBB\xBFy\n\xEF\xBB\xBF"), "1=x/LF 2=y/LF 3=/ "},
    {BYTES("x\x1A"), "1=x/^Z "},
    {BYTES("x\n\x1A\x1A \n\t\r\n"), "1=x/LF 2=/^Z 3=\t/CRLF "},
    {BYTES("x\x1Ay\n"), "1=x\x1Ay/LF "},
    {BYTES("x\x1A\n\ny"),
     "1=x/^Z 2=/LF 1:2: the control character Ctrl-Z ends a file, but text follows\n"},
    {BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0\x1A\x59\x42\xD8\xB7\xDF\x01\xFF"), "1=x/CRLF 2=é多𠮷！/ "},
    {BYTES("\xFE\xFF\0x\0\n\xD8\x42\xDF\xB7"), "1=x/LF 2=𠮷/ "},
    {BYTES("\xFF\xFEx\0\n\0y\0\n"),
     "1=x/LF 2:2: the UTF-16 text ends in the middle of a character\n"},
    {BYTES("\xFF\xFEx\0\x42\xD8"), "1:2: " HALF_PAIR},
    {BYTES("\xFF\xFE\x42\xD8x\0"), "1:1: " HALF_PAIR},
    {BYTES("\xFF\xFE\x42\xD8\x01\xFF"), "1:1: " HALF_PAIR},
    {BYTES("\xFF\xFE\xB7\xDF\xB7\xDF"), "1:1: " HALF_PAIR},
    {BYTES("\xFF\xFE\x00\xD8\x00\xE0"), "1:1: " HALF_PAIR},
    {BYTES("\xFF\xFE\x00\xD8\xFF\xDB"), "1:1: " HALF_PAIR},
    {BYTES("\xFF\xFE\x00\xDC\x00\xDC"), "1:1: " HALF_PAIR},
    /* The characters on either side of each edge: of a width in UTF-8, and of the halves. */
    {BYTES("\xFE\xFF\x00\x7F\x00\x80\x07\xFF\x08\x00\xD7\xFF\xE0\x00"),
     "1=\x7F\xC2\x80\xDF\xBF\xE0\xA0\x80\xED\x9F\xBF\xEE\x80\x80/ "},
    {BYTES("\xFE\xFF\xFF\xFF\xD8\x00\xDC\x00\xDB\xFF\xDF\xFF"),
     "1=\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF/ "},
    {BYTES("PK\3\4\n"), WORKBOOK},
    {BYTES("\xD0\xCF\x11\xE0\xA1\xB1"), WORKBOOK},
};

static void test_examples(void)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        /* A line is taken before its LF arrives, so in pieces a CRLF may count as a CR. */
        const size_t chunks = strstr(SAMPLES[i].lines, "CRLF") ? 0 : 3;
        for (size_t chunk = 0; chunk <= chunks; chunk++)
            expect_lines((Feed){.rest = SAMPLES[i].input, .chunk = chunk}, SAMPLES[i].lines);
    }
}

static void test_a_late_lf_still_joins_its_cr(void)
{
    expect_lines((Feed){.rest = BYTES("abcde\r\n\r\n\nb\r\rc"), .chunk = 1},
                 "1=abcde/CR 2=/CR 3=/LF 4=b/CR 5=/CR 6=c/ ");
    expect_lines((Feed){.rest = BYTES("\xFF\xFEx\0\r\0\n\0\x42\xD8\xB7\xDF"), .chunk = 1},
                 "1=x/CR 2=𠮷/ ");
}

static void expect_long_line(const char *piece, size_t times, const char *end, const char *wanted)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "\xEF\xBB\xBF");
    buffer_repeat(&input, piece, times);
    buffer_printf(&input, "%s", end);
    expect_lines((Feed){.rest = input.text}, wanted);
    buffer_free(&input);
}

static void test_line_limit(void)
{
    const char *too_long = "1:65536: the line is longer than 65535 bytes\n";
    expect_long_line("x", MAX_LINE, "", "1=xxxxxxxxxxxxxxxxxxxx/ ");
    expect_long_line("x", MAX_LINE, "\r\ny", "1=xxxxxxxxxxxxxxxxxxxx/CRLF 2=y/ ");
    expect_long_line("x", MAX_LINE + 1, "\n", too_long);
    expect_long_line("𠮷", MAX_LINE, "", too_long);
    expect_long_line("\x80", 3 * (size_t)MAX_LINE, "",
                     "1:65536: the line is longer than 65535 bytes [garbled]\n");
}

static void test_a_failure_is_not_the_end(void)
{
    expect_lines((Feed){.rest = BYTES(""), .fails = true}, "the disk broke\n");
    expect_lines((Feed){.rest = BYTES("x\ny"), .fails = true}, "1=x/LF the disk broke\n");
    expect_lines((Feed){.rest = BYTES("\xFF\xFEx"), .fails = true}, "the disk broke\n");
}

int main(void)
{
    test_examples();
    test_a_late_lf_still_joins_its_cr();
    test_line_limit();
    test_a_failure_is_not_the_end();
    return expect_verdict();
}
