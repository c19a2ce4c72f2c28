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
};

Report *report_new(ReportKind kind, FILE *stream)
{
    Report *report = malloc(sizeof *report);
    if (report) {
        report->kind = kind;
        report->summary = (Summary){.names = NULL};
        output_init(&report->output, stream);
    }
    return report;
}

static void add_to_summary(Report *report, const Student *student, Winnings winnings)
{
    report->summary.with_ties = report->kind == REPORT_BY_DIALECT
                                    ? student->dialect == DIALECT_PROVINCE
                                    : report->kind == REPORT_TIES;
    if (!summary_add(&report->summary, student->name, winnings.amount))
        output_fail(&report->output, memory_failure());
}

bool report_student(Report *report, const Student *student, Winnings winnings)
{
    if (report->kind == REPORT_LIST)
        list_student(&report->output, student->name, winnings);
    else if (report->kind == REPORT_EXPLAIN)
        explain_student(&report->output, student, winnings);
    else
        add_to_summary(report, student, winnings);
    return !report->output.failed;
}

bool report_case_end(Report *report)
{
    if (report->kind != REPORT_LIST && report->kind != REPORT_EXPLAIN)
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
