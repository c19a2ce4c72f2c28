/* A roster slid byte by byte across the edge of each buffer reads the same, line numbers too. */
#include "expect.h"
#include "reader/lines.h"
#include "transcript.h"

/* It has CRLF, a mark, a surrogate pair, a wrapped row, plain rows and, on its line 7, an error. */
#define ROSTER                                                                                     \
    "9\r\nAl 87 82 Y N 0\r\n\xEF\xBB\xBF𠮷 88\r\n78 N\rY 1\r\nCy 100 9 N N 10\r\nDi 9x 0 N N "   \
    "0\r\n"
#define STUDENTS "Al|87|82|1|0|0|c\n𠮷|88|78|0|1|1|c\nCy|100|9|0|0|10|c\n"

enum { PADDING_WIDTH = 1000 };

static void expect_unmoved(size_t padding, bool as_utf16)
{
    Buffer text = NEW_BUFFER;
    Buffer utf16 = NEW_BUFFER;
    Buffer message = NEW_BUFFER;
    for (size_t at = 1; at <= padding; at++)
        buffer_add(&text, (Text){at % PADDING_WIDTH == 0 ? "\n" : " ", 1});
    buffer_add(&text, text_of(ROSTER));
    if (as_utf16)
        buffer_add_utf16(&utf16, text.text, padding % 2 == 0);
    buffer_printf(&message, "%d:4: final score: expected a number, found \"9x\"\n",
                  (int)(padding / PADDING_WIDTH) + 7);
    Transcript found = transcribe(as_utf16 ? utf16.text : text.text);
    ASSERT_TEXT(found.students.text, STUDENTS);
    ASSERT_TEXT(found.messages.text, message.text.bytes);
    transcript_free(&found);
    buffer_free(&text);
    buffer_free(&utf16);
    buffer_free(&message);
}

static void slide_across(size_t edge, bool as_utf16)
{
    for (size_t padding = edge - sizeof ROSTER; padding <= edge + 2; padding++)
        expect_unmoved(padding, as_utf16);
}

/* What settles a title lies `gap` bytes below it, and the title `padding` bytes into the input. */
static void expect_title_settled(const char *top, const char *rest, size_t padding, size_t gap)
{
    Buffer input = NEW_BUFFER;
    buffer_repeat(&input, "\n", padding);
    buffer_printf(&input, "%s", top);
    buffer_repeat(&input, "\n", gap);
    buffer_printf(&input, "%s", rest);
    Transcript found = transcribe(input.text);
    expect_about(text_of(top));
    ASSERT_TEXT(found.students.text, "Al|87|82|1|0|0|c\n-\n");
    transcript_free(&found);
    buffer_free(&input);
}

static void test_titles_wherever_the_buffer_ends(void)
{
    for (size_t padding = 0; padding < LINES_CAPACITY; padding += MAX_LINE - 100) {
        expect_title_settled("2026 \"Awards", "1\nAl 87 82 Y N 0", padding, LINES_CAPACITY);
        expect_title_settled("1 Al", "87 82 Y N 0", padding, LINES_CAPACITY - 20);
    }
}

int main(void)
{
    static const Decoder decoder;
    slide_across(sizeof decoder.block / 2, true);
    /* The unread bytes move to the front once half of the buffer is used. */
    slide_across(LINES_CAPACITY / 2, false);
    slide_across(LINES_CAPACITY, false);
    slide_across(LINES_CAPACITY, true);
    test_titles_wherever_the_buffer_ends();
    return expect_verdict();
}
