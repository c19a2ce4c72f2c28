/* Random rosters in random mixtures of forms give the students that were written. */
#include "expect.h"
#include "roster.h"
#include "transcript.h"

static void expect_read_back(const Roster *roster, size_t chunk)
{
    Transcript found = transcribe_feed((Feed){.rest = roster->input.text, .chunk = chunk}, false);
    expect_about(roster->input.text);
    ASSERT(found.good);
    ASSERT_TEXT(found.students.text, roster->students.text.bytes);
    ASSERT_TEXT(found.messages.text,
                roster->has_title
                    ? "1:1: warning: skipped 1 line as a title, starting with \"2026 Awards\"\n"
                    : "");
    transcript_free(&found);
}

int main(void)
{
    Random random = {2005};
    for (int i = 0; i < 3000; i++) {
        Roster roster = roster_new(&random, false);
        expect_read_back(&roster, random_below(&random, 4));
        roster_free(&roster);
    }
    return expect_verdict();
}
