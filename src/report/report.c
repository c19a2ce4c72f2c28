#include "scholar/report.h"

#include "explain.h"
#include "list.h"
#include "output.h"
#include "summary.h"

#include <stdlib.h>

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
        report->summary = (Summary){.kind = kind};
        list_init(&report->list);
        output_init(&report->output, stream);
    }
    return report;
}

static bool is_per_student(ReportKind kind)
{
    return kind == REPORT_LIST || kind == REPORT_EXPLAIN;
}

static bool write_student(Report *report, const Student *student, Winnings winnings)
{
    if (report->kind == REPORT_LIST)
        list_student(&report->list, &report->output, student->name, winnings);
    else
        explain_student(&report->output, student, winnings);
    return !report->output.failed;
}

bool report_student(Report *report, const Student *student, Winnings winnings)
{
    return is_per_student(report->kind)
               ? write_student(report, student, winnings)
               : summary_add(&report->summary, &report->output, student, winnings.amount);
}

bool report_case_end(Report *report)
{
    if (!is_per_student(report->kind))
        summary_write(&report->summary, &report->output);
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
        summary_free(&report->summary);
    free(report);
}
