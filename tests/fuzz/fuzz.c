/* A libFuzzer target over the reader, the check and every report. ./run builds and starts it. */
#include "scholar/check.h"
#include "scholar/report.h"
#include "transcript.h"

#include <stdint.h>
#include <stdlib.h>

static void require(bool holds, const char *claim)
{
    if (!holds) {
        fprintf(stderr, "it is not so that %s\n", claim);
        abort();
    }
}

static void require_printable(Text messages)
{
    for (size_t at = 0; at < messages.length; at++)
        require(messages.bytes[at] == '\n' || !is_control(messages.bytes[at]),
                "messages hold no control character");
}

static void compare_paths(Text input, bool ignore_count)
{
    /* Line ends at the end keep even a short input's last row within the fast path's reach. */
    Buffer padded = NEW_BUFFER;
    buffer_add(&padded, input);
    buffer_repeat(&padded, "\n", 64);
    Transcript fast = transcribe_feed((Feed){.rest = padded.text}, ignore_count);
    Transcript general = transcribe_feed((Feed){.rest = padded.text, .chunk = 1}, ignore_count);
    require(transcripts_agree(&fast, &general), "the fast and general paths agree");
    require_printable(fast.messages.text);
    transcript_free(&fast);
    transcript_free(&general);
    buffer_free(&padded);
}

/* Mutation seldom pads a whole row, so this puts spaces beside separators and quotes, on the sides
 * that the `seed` picks. */
static void compare_paths_with_padding(Text input, uint64_t seed)
{
    Random random = {seed};
    Buffer padded = NEW_BUFFER;
    buffer_add_padded(&padded, input, &random);
    compare_paths(padded.text, true);
    buffer_free(&padded);
}

/* Returns whether the input was good. */
static bool run_report(Text input, ReportKind kind)
{
    static FILE *sink;
    if (!sink)
        sink = fopen("/dev/null", "wb");
    Feed feed = {.rest = input};
    Buffer messages = NEW_BUFFER;
    Reader *reader = reader_new(source_of_feed(&feed), listener_into(&messages), false);
    Report *report = report_new(kind, sink);
    const Student *student = NULL;
    ReadEvent event = READ_END;
    while ((event = reader_next(reader, &student)) == READ_STUDENT || event == READ_CASE_END)
        require(event == READ_STUDENT ? report_student(report, student, rules_apply(student))
                                      : report_case_end(report),
                "a report goes on");
    require(report_flush(report) == NULL, "a report is written");
    require(event == READ_END || messages.text.length > 0, "an error has a message");
    report_free(report);
    reader_free(reader);
    buffer_free(&messages);
    return event == READ_END;
}

static bool passes_check(Text input, Dialect dialect)
{
    Feed feed = {.rest = input};
    Buffer messages = NEW_BUFFER;
    check_input(source_of_feed(&feed), dialect, listener_into(&messages), rules_wins_any);
    require_printable(messages.text);
    const bool passes = messages.text.length == 0;
    buffer_free(&messages);
    return passes;
}

/* Time that is more than linear shows only where lines repeat, and mutation seldom gets there. So
 * this repeats the last `tail` bytes many times, and leaves the verdict to the fuzzer's time-out.
 */
static void run_repeated(Text input, size_t tail)
{
    enum { SIZE = 16384 };
    Buffer repeated = NEW_BUFFER;
    buffer_add(&repeated, input);
    while (tail <= input.length && repeated.text.length < SIZE)
        buffer_add(&repeated, text_after(input, input.length - tail));
    run_report(repeated.text, REPORT_BY_DIALECT);
    buffer_free(&repeated);
}

/* An input gets one job, chosen by its length. With all of them each run would take several times
 * as long, and the fuzzer varies lengths anyway. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { JOBS = 6 };
    const Text input = {(const char *)data, size};
    const size_t job = size % JOBS;
    if (job < 2)
        compare_paths(input, job == 1);
    else if (job == 2)
        run_report(input, (ReportKind)(size / JOBS % (REPORT_EXPLAIN + 1)));
    else if (job == 3)
        compare_paths_with_padding(input, size);
    else if (job == 4)
        run_repeated(input, 1 + size / JOBS % 16);
    else
        require(!passes_check(input, (Dialect)(size / JOBS % (DIALECT_PROVINCE + 1))) ||
                    run_report(input, REPORT_BY_DIALECT),
                "what passes the check is read without an error");
    return 0;
}
