/* Valid counted input, cut at every byte, gives a located error or an answer that is still true. */
#include "expect.h"
#include "roster.h"
#include "transcript.h"

#include <ctype.h>
#include <string.h>

/* The length of all lines of `text` but its last `lines`. */
static size_t length_without(Text text, int lines)
{
    size_t length = text.length;
    for (; lines > 0 && length > 0; lines--) {
        for (length--; length > 0 && text.bytes[length - 1] != '\n';)
            length--;
    }
    return length;
}

static bool ends_in_located_error(Text messages)
{
    const char *last = messages.bytes + length_without(messages, 1);
    return isdigit((unsigned char)last[0]) && !strstr(last, "warning: ");
}

/* A cut in the last cell can leave a shorter value, as "1" of "10". The rest is then whole: all
 * rows are there, and it reads just as it does when a line end closes it. */
static void expect_whole(Text rest, const Transcript *found, Text students)
{
    const size_t before_last_row = length_without(students, 2);
    ASSERT(length_without(found->students.text, 2) == before_last_row &&
           memcmp(found->students.text.bytes, students.bytes, before_last_row) == 0);
    const Text line_end = text_starts_with(rest, "\xFF\xFE")   ? (Text)BYTES("\n\0")
                          : text_starts_with(rest, "\xFE\xFF") ? (Text)BYTES("\0\n")
                                                               : (Text)BYTES("\n");
    Buffer closed = NEW_BUFFER;
    buffer_add(&closed, rest);
    buffer_add(&closed, line_end);
    Transcript wanted = transcribe(closed.text);
    ASSERT(transcripts_agree(found, &wanted));
    transcript_free(&wanted);
    buffer_free(&closed);
}

static void cut_everywhere(const Roster *roster)
{
    for (size_t length = 0; length < roster->input.text.length; length++) {
        const Text rest = {roster->input.text.bytes, length};
        Transcript found = transcribe(rest);
        expect_about(rest);
        if (found.good)
            expect_whole(rest, &found, roster->students.text);
        else
            ASSERT(ends_in_located_error(found.messages.text));
        transcript_free(&found);
    }
}

/* Here only the cuts that take no more than the line end leave a whole case. */
static void test_exactly_which_cuts_pass(void)
{
    const Text input = BYTES("2\r\nA 91 0 N N 0\r\nB 91 0 N N 1\r\n");
    for (size_t length = 0; length <= input.length; length++) {
        Transcript found = transcribe((Text){input.bytes, length});
        ASSERT(found.good == (length >= input.length - 2));
        if (found.good)
            ASSERT_TEXT(found.students.text, "A|91|0|0|0|0|c\nB|91|0|0|0|1|c\n-\n");
        transcript_free(&found);
    }
}

int main(void)
{
    Random random = {1994};
    for (int i = 0; i < 150; i++) {
        Roster roster = roster_new(&random, true);
        cut_everywhere(&roster);
        roster_free(&roster);
    }
    test_exactly_which_cuts_pass();
    return expect_verdict();
}
