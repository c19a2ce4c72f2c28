/* The two reports that judges ask for: the summary and the ties. */
#ifndef SCHOLAR_REPORT_SUMMARY_H
#define SCHOLAR_REPORT_SUMMARY_H

#include "output.h"
#include "scholar/report.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Who leads a case so far. Start with `kind` set and the rest zero, and end by summary_free. */
typedef struct {
    ReportKind kind;
    bool with_ties; /* every top name is kept, not only the first */
    uint32_t top;
    uint64_t total;
    char *names; /* one space between them */
    size_t length;
    size_t capacity;
} Summary;

/* Counts in one student. If there is no memory for the name, fails `output` and returns false. */
bool summary_add(Summary *summary, Output *output, const Student *student, uint32_t amount);

/* Writes the three lines of a summary or the two of ties, and starts afresh for the next case. */
void summary_write(Summary *summary, Output *output);

/* Frees the names. */
void summary_free(Summary *summary);

#endif
