/* scholar: options -> reader -> rules -> report -> exit status. */
#include "options.h"
#include "scholar/check.h"
#include "scholar/diagnostic.h"
#include "scholar/reader.h"
#include "scholar/report.h"
#include "scholar/rules.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

typedef enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_FAILED } Status;

/* One run of the program. */
typedef struct {
    Options options;
    const char *file; /* the input being read, as messages call it */
    Report *report;   /* the report on that input, or NULL */
    Status status;    /* the worst so far */
    bool stopped;     /* no further file is read */
} Run;

/* Prints a diagnostic, and raises the exit status to match it. */
static void announce(void *context, const Diagnostic *diagnostic)
{
    Run *run = context;
    const Status statuses[] = {
        [SEVERITY_WARNING] = run->options.fatal_warnings ? STATUS_BAD_INPUT : STATUS_OK,
        [SEVERITY_ERROR] = STATUS_BAD_INPUT,
        [SEVERITY_FAILURE] = STATUS_FAILED,
    };

    if (run->report)
        report_flush(run->report); /* keeps the order where both streams go to one place */
    diagnostic_print(stderr, run->file, diagnostic);

    if (statuses[diagnostic->severity] > run->status)
        run->status = statuses[diagnostic->severity];
}

/* Ends the run. This is for trouble that would only come again with the next file. */
static void stop(Run *run, Diagnostic why)
{
    run->file = NULL;
    run->stopped = true;
    announce(run, &why);
}

/* The task itself: read, score, report. It ends with the input, or when a stage fails. */
static void pipeline(Reader *reader, Report *report)
{
    bool report_is_good = true;
    while (report_is_good) {
        const Student *student = NULL;
        const ReadEvent event = reader_next(reader, &student);

        switch (event) {
        case READ_STUDENT: {
            const Winnings winnings = rules_apply(student);
            report_is_good = report_student(report, student, winnings);
            break;
        }
        case READ_CASE_END:
            report_is_good = report_case_end(report);
            break;
        case READ_END:
        case READ_ERROR:
            return;
        }
    }
}

static void report_input(Run *run, Source source, Listener listener)
{
    Reader *reader = reader_new(source, listener, run->options.ignore_count);
    run->report = report_new(run->options.report, stdout);

    if (reader && run->report) {
        pipeline(reader, run->report);
        const Diagnostic *trouble = report_flush(run->report);
        if (trouble)
            stop(run, *trouble);
    } else {
        stop(run, allocation_failure());
    }

    reader_free(reader);
    report_free(run->report);
    run->report = NULL;
}

static void process_stream(Run *run, FILE *stream)
{
    const bool answers_promptly = run->options.report == REPORT_EXPLAIN;
    const Source source = source_of_stream(stream, answers_promptly);
    const Listener listener = {announce, run};

    if (run->options.action != ACTION_CHECK)
        report_input(run, source, listener);
    else if (!check_input(source, run->options.dialect, listener, rules_wins_any))
        stop(run, allocation_failure());
}

static void process_file(Run *run, const char *path)
{
    if (strcmp(path, "-") == 0) {
        run->file = "<stdin>";
        process_stream(run, stdin);
        return;
    }

    run->file = path;
    errno = 0;
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        const Diagnostic why = failure("%s", errno_reason("cannot be opened"));
        announce(run, &why);
        return;
    }

    process_stream(run, stream);
    fclose(stream);
}

static void process_default_input(Run *run)
{
#ifdef SCHOLAR_FILE_IO /* the original contest named both files */
    errno = 0;
    if (freopen("scholar.out", "wb", stdout))
        process_file(run, "scholar.in");
    else
        stop(run, failure("scholar.out: %s", errno_reason("cannot be opened")));
#else
    process_file(run, "-");
#endif
}

static void process_files(Run *run)
{
    if (run->options.file_count == 0)
        process_default_input(run);

    for (size_t i = 0; i < run->options.file_count && !run->stopped; i++)
        process_file(run, run->options.files[i]);
}

static void show(Run *run, const char *text)
{
    const size_t length = strlen(text);

    errno = 0;
    if (fwrite(text, 1, length, stdout) < length || fflush(stdout) != 0)
        stop(run, write_failure());
}

int main(int argc, char **argv)
{
#ifdef _WIN32
    /* Text mode would write CRLF, and end the input at any byte 0x1A, as in UTF-16 names. */
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
    _setmode(2, _O_BINARY);
#endif
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); /* one write a message, so parallel runs do not mix */

    Run run = {.status = STATUS_OK};
    Diagnostic bad_usage;
    if (!options_parse(&run.options, argc, argv, &bad_usage))
        stop(&run, bad_usage);
    else if (run.options.action == ACTION_HELP)
        show(&run, HELP);
    else if (run.options.action == ACTION_VERSION)
        show(&run, "scholar " SCHOLAR_VERSION "\n");
    else
        process_files(&run);

    return (int)run.status;
}
