/* The two reports that judges ask for: the summary and the ties. */
#ifndef SCHOLAR_REPORT_SUMMARY_H
#define SCHOLAR_REPORT_SUMMARY_H

#include "output.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Who leads a case so far. Start with all zero, and end by summary_free. */
typedef struct {
    bool with_ties; /* keep every top name and not only the first; set it before a case's first */
    uint32_t top;
    uint64_t total;
    char *names; /* one space between them */
    size_t length;
    size_t capacity;
} Summary;

/* Counts in one student. Returns false if there is no memory for the name. */
bool summary_add(Summary *summary, Text name, uint32_t amount);

/* Writes the three lines of a summary or the two of ties, and starts afresh for the next case. */
void summary_write(Summary *summary, Output *output);

/* Frees the names. */
void summary_free(Summary *summary);

#endif
