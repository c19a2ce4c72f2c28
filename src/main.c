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

typedef struct {
    Options options;
    const char *file; /* the input being read, as messages call it */
    Report *report;   /* on that input, or NULL */
    Status status;    /* the worst so far */
    bool stopped;
} Run;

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

/* For trouble that is no one input's, and would only come again with the next. */
static void stop(Run *run, Diagnostic why)
{
    run->file = NULL;
    run->stopped = true;
    announce(run, &why);
}

static void pipeline(Reader *reader, Report *report)
{
    const Student *student = NULL;
    for (bool going = true; going;) {
        const ReadEvent event = reader_next(reader, &student);
        if (event == READ_STUDENT)
            going = report_student(report, student, rules_apply(student));
        else
            going = event == READ_CASE_END && report_case_end(report);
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

static void process_file(Run *run, const char *path)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    run->file = is_stdin ? "<stdin>" : path;
    errno = 0;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    if (!stream) {
        const Diagnostic why = failure("%s", errno_reason("cannot be opened"));
        announce(run, &why);
        return;
    }
    const Source source = source_of_stream(stream, run->options.report == REPORT_EXPLAIN);
    const Listener listener = {announce, run};
    if (run->options.action != ACTION_CHECK)
        report_input(run, source, listener);
    else if (!check_input(source, run->options.dialect, listener, rules_wins_any))
        stop(run, allocation_failure());
    if (!is_stdin)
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
    errno = 0;
    if (fwrite(text, 1, strlen(text), stdout) < strlen(text) || fflush(stdout) != 0)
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
