/* Which report is written, and the two that judges ask for: the summary and the ties. */
#include "scholar/report.h"

#include "detail.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Who leads a case so far. */
typedef struct {
    bool with_ties; /* every top name is kept, not only the first */
    uint32_t top;
    uint64_t total;
    char *names; /* one space between them */
    size_t length;
    size_t capacity;
} Summary;

struct Report {
    ReportKind kind;
    FILE *stream;
    bool has_failed;
    Diagnostic failure;
    Summary summary;
    List list;
};

Report *report_new(ReportKind kind, FILE *stream)
{
    Report *report = calloc(1, sizeof *report);
    if (report) {
        report->kind = kind;
        report->stream = stream;
    }
    return report;
}

/* Notes a failure of the writes since errno was cleared. Returns false if the report has failed. */
static bool check_writes(Report *report)
{
    if (!report->has_failed && ferror(report->stream)) {
        report->has_failed = true;
        report->failure = write_failure();
    }
    return !report->has_failed;
}

/* Returns false if there is no memory for `needed` bytes of names. */
static bool make_room_for_names(Summary *summary, size_t needed)
{
    if (needed <= summary->capacity)
        return true;

    /* Growing by half keeps the time linear. */
    const size_t capacity = needed + needed / 2;
    const bool overflows = capacity < needed;
    char *names = overflows ? NULL : realloc(summary->names, capacity);
    if (!names)
        return false;

    summary->names = names;
    summary->capacity = capacity;
    return true;
}

static bool add_name(Summary *summary, Text name)
{
    if (!make_room_for_names(summary, summary->length + strlen(" ") + name.length))
        return false;

    if (summary->length > 0)
        summary->names[summary->length++] = ' ';
    memcpy(summary->names + summary->length, name.bytes, name.length);
    summary->length += name.length;
    return true;
}

static bool lists_ties(ReportKind kind, Dialect dialect)
{
    return kind == REPORT_TIES || (kind == REPORT_BY_DIALECT && dialect == DIALECT_PROVINCE);
}

static void add_to_summary(Report *report, const Student *student, uint32_t amount)
{
    Summary *summary = &report->summary;
    summary->total += amount;
    if (amount < summary->top)
        return;

    if (amount > summary->top) {
        summary->top = amount;
        summary->length = 0;
    }

    summary->with_ties = lists_ties(report->kind, student->dialect);
    const bool is_named = summary->length == 0 || summary->with_ties;
    if (is_named && !add_name(summary, student->name)) {
        report->has_failed = true;
        report->failure = allocation_failure();
    }
}

/* Whether the report writes once for a case. The others write for each student. */
static bool sums_up(const Report *report)
{
    return report->kind != REPORT_LIST && report->kind != REPORT_EXPLAIN;
}

bool report_student(Report *report, const Student *student, Winnings winnings)
{
    if (sums_up(report)) {
        add_to_summary(report, student, winnings.amount);
        return !report->has_failed;
    }

    errno = 0;
    if (report->kind == REPORT_LIST)
        list_student(&report->list, report->stream, student->name, winnings);
    else
        explain_student(report->stream, student, winnings);
    return check_writes(report);
}

bool report_case_end(Report *report)
{
    Summary *summary = &report->summary;
    if (!sums_up(report) || report->has_failed)
        return !report->has_failed;

    errno = 0;
    fwrite(summary->names, 1, summary->length, report->stream);
    fprintf(report->stream, "\n%" PRIu32 "\n", summary->top);
    if (!summary->with_ties)
        fprintf(report->stream, "%" PRIu64 "\n", summary->total);

    /* The next case starts afresh, in the same memory. */
    *summary = (Summary){.names = summary->names, .capacity = summary->capacity};
    return check_writes(report);
}

const Diagnostic *report_flush(Report *report)
{
    errno = 0;
    fflush(report->stream);
    return check_writes(report) ? NULL : &report->failure;
}

void report_free(Report *report)
{
    if (report)
        free(report->summary.names);
    free(report);
}
