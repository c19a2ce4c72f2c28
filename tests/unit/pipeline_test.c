/* Every row that the classic statement allows goes through the reader, the rules and the list, by
 * both paths, and must get what the statement's formula gives. */
#include "expect.h"
#include "scholar/report.h"
#include "transcript.h"

#include <stdlib.h>

enum { LEGAL_ROWS = 101 * 101 * 2 * 2 * 11 };

typedef struct {
    int final;
    int review;
    bool leader;
    bool western;
    int papers;
} Values;

static Values values_of(int row)
{
    return (Values){row % 101, row / 101 % 101, row / 10201 % 2, row / 20402 % 2, row / 40804};
}

static long amount_of(Values is)
{
    return 8000L * (is.final > 80 && is.papers >= 1) + 4000L * (is.final > 85 && is.review > 80) +
           2000L * (is.final > 90) + 1000L * (is.final > 85 && is.western) +
           850L * (is.review > 80 && is.leader);
}

static Buffer list_of(Feed feed)
{
    Buffer messages = NEW_BUFFER;
    FILE *stream = scratch_stream();
    Reader *reader = reader_new(source_of_feed(&feed), listener_into(&messages), false);
    Report *report = report_new(REPORT_LIST, stream);
    const Student *student = NULL;
    while (reader_next(reader, &student) == READ_STUDENT)
        report_student(report, student, rules_apply(student));
    ASSERT(reader_next(reader, &student) == READ_END && report_flush(report) == NULL);
    ASSERT_TEXT(messages.text, "");
    reader_free(reader);
    report_free(report);
    buffer_free(&messages);
    return buffer_of_stream(stream);
}

static void expect_amounts(Feed feed)
{
    Buffer list = list_of(feed);
    const char *end = list.text.bytes + list.text.length;
    int row = 0;
    for (const char *line = list.text.bytes; line < end; row++) {
        ASSERT(line[0] == 'A' + row % 26 &&
               strtol(line + 1, NULL, 10) == amount_of(values_of(row)));
        while (*line++ != '\n')
            continue;
    }
    ASSERT(row == LEGAL_ROWS);
    buffer_free(&list);
}

int main(void)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "%d\n", LEGAL_ROWS);
    for (int row = 0; row < LEGAL_ROWS; row++) {
        const Values is = values_of(row);
        buffer_printf(&input, "%c %d %d %c %c %d\n", 'A' + row % 26, is.final, is.review,
                      is.leader ? 'Y' : 'N', is.western ? 'Y' : 'N', is.papers);
    }
    expect_amounts((Feed){.rest = input.text});
    expect_amounts((Feed){.rest = input.text, .chunk = 1});
    buffer_free(&input);
    return expect_verdict();
}
