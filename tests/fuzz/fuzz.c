/* A libFuzzer target over the reader, the check and every report. ./run builds and starts it. */
#include "reader/plain.h"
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
    Buffer padded = EMPTY_BUFFER;
    buffer_add(&padded, input);
    buffer_repeat(&padded, "\n", PLAIN_WINDOW);
    const Feed feed = {.rest = padded.text};
    Transcript fast = transcribe_feed(feed, (ReaderOptions){ignore_count, false});
    Transcript general = transcribe_feed(feed, (ReaderOptions){ignore_count, true});
    require(transcripts_agree(&fast, &general), "the fast and general paths agree");
    require_printable(fast.messages.text);
    transcript_free(&fast);
    transcript_free(&general);
    buffer_free(&padded);
}

/* Gives each event to every report. Returns whether the input was good. */
static bool run_reports(Text input, FILE *sink)
{
    enum { KINDS = REPORT_EXPLAIN + 1 };
    Report *reports[KINDS];
    Feed feed = {.rest = input};
    Buffer messages = EMPTY_BUFFER;
    Reader *reader =
        reader_new(source_of_feed(&feed), listener_into(&messages), (ReaderOptions){false, false});
    for (int kind = 0; kind < KINDS; kind++)
        reports[kind] = report_new((ReportKind)kind, sink);
    const Student *student = NULL;
    ReadEvent event = READ_END;
    while ((event = reader_next(reader, &student)) == READ_STUDENT || event == READ_CASE_END) {
        for (int kind = 0; kind < KINDS; kind++)
            require(event == READ_STUDENT
                        ? report_student(reports[kind], student, rules_apply(student))
                        : report_case_end(reports[kind]),
                    "a report goes on");
    }
    for (int kind = 0; kind < KINDS; kind++) {
        require(report_flush(reports[kind]) == NULL, "a report is written");
        report_free(reports[kind]);
    }
    require(event == READ_END || messages.text.length > 0, "an error has a message");
    reader_free(reader);
    buffer_free(&messages);
    return event == READ_END;
}

static bool passes_check(Text input)
{
    Feed feed = {.rest = input};
    Buffer messages = EMPTY_BUFFER;
    check_input(source_of_feed(&feed), listener_into(&messages), rules_wins_any);
    require_printable(messages.text);
    const bool passes = messages.text.length == 0;
    buffer_free(&messages);
    return passes;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *sink;
    if (!sink)
        sink = fopen("/dev/null", "wb");
    const Text input = {(const char *)data, size};
    compare_paths(input, false);
    compare_paths(input, true);
    const bool is_read = run_reports(input, sink);
    require(!passes_check(input) || is_read, "what passes the check is read without an error");
    return 0;
}
