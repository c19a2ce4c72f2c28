/* The reporter: students and their winnings in, text out. It parses nothing. */
#ifndef SCHOLAR_REPORT_H
#define SCHOLAR_REPORT_H

#include "scholar/diagnostic.h"
#include "scholar/rules.h"
#include "scholar/student.h"

#include <stdio.h>

/* What to write. */
typedef enum {
    REPORT_BY_DIALECT, /* what each case's judge expects: summary for classic, ties for province */
    REPORT_SUMMARY,
    REPORT_TIES,
    REPORT_LIST,
    REPORT_EXPLAIN
} ReportKind;

/* The state of one report. Once a write or an allocation has failed, the caller may only flush the
 * report, which tells why, and free it. */
typedef struct Report Report;

/* A report that writes to `stream`, which stays the caller's. Returns NULL if there is no memory;
 * otherwise the caller frees it by report_free. */
Report *report_new(ReportKind kind, FILE *stream);

/* Takes the next student of the current case. Returns false if the report has failed. */
bool report_student(Report *report, const Student *student, Winnings winnings);

/* Ends the current case, which is known to be whole and has a student. Returns false once the
 * report has failed. */
bool report_case_end(Report *report);

/* Flushes the stream. An unfinished case gets no summary or ties. Returns NULL, or the report's
 * failure, which lasts as long as the report. */
const Diagnostic *report_flush(Report *report);

/* Frees `report`, which may be NULL. */
void report_free(Report *report);

#endif
