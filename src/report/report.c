/* Which report is written, and the two that judges ask for: the summary and the ties. */
#include "scholar/report.h"

#include "detail.h"
#include "output.h"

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
    Summary summary;
    Output output;
    List list;
};

Report *report_new(ReportKind kind, FILE *stream)
{
    Report *report = malloc(sizeof *report);
    if (report) {
        report->kind = kind;
        report->summary = (Summary){.names = NULL};
        memset(report->list.lengths, 0, sizeof report->list.lengths);
        output_init(&report->output, stream);
    }
    return report;
}

static bool add_name(Summary *summary, Text name)
{
    const size_t needed = summary->length + 1 + name.length;
    if (needed > summary->capacity) {
        const size_t capacity = needed + needed / 2;
        char *names = capacity > needed ? realloc(summary->names, capacity) : NULL;
        if (!names)
            return false;
        summary->names = names;
        summary->capacity = capacity;
    }
    if (summary->length > 0)
        summary->names[summary->length++] = ' ';
    memcpy(summary->names + summary->length, name.bytes, name.length);
    summary->length += name.length;
    return true;
}

static void add_to_summary(Report *report, const Student *student, uint32_t amount)
{
    Summary *summary = &report->summary;
    summary->total += amount;
    if (amount < summary->top)
        return;
    summary->with_ties = report->kind == REPORT_BY_DIALECT ? student->dialect == DIALECT_PROVINCE
                                                           : report->kind == REPORT_TIES;
    if (amount > summary->top) {
        summary->top = amount;
        summary->length = 0;
    }
    if ((summary->length == 0 || summary->with_ties) && !add_name(summary, student->name))
        output_fail(&report->output, allocation_failure());
}

bool report_student(Report *report, const Student *student, Winnings winnings)
{
    if (report->kind == REPORT_LIST)
        list_student(&report->list, &report->output, student->name, winnings);
    else if (report->kind == REPORT_EXPLAIN)
        explain_student(&report->output, student, winnings);
    else
        add_to_summary(report, student, winnings.amount);
    return !report->output.failed;
}

bool report_case_end(Report *report)
{
    Summary *summary = &report->summary;
    if (report->kind != REPORT_LIST && report->kind != REPORT_EXPLAIN) {
        output_text(&report->output, (Text){summary->names, summary->length});
        output_format(&report->output, "\n%" PRIu32 "\n", summary->top);
        if (!summary->with_ties)
            output_format(&report->output, "%" PRIu64 "\n", summary->total);
        *summary = (Summary){.names = summary->names, .capacity = summary->capacity};
    }
    return !report->output.failed;
}

const Diagnostic *report_flush(Report *report)
{
    output_flush(&report->output);
    return report->output.failed ? &report->output.failure : NULL;
}

void report_free(Report *report)
{
    if (report)
        free(report->summary.names);
    free(report);
}
