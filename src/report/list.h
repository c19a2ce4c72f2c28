/* The report for scripts: a tab-separated line per student. */
#ifndef SCHOLAR_REPORT_LIST_H
#define SCHOLAR_REPORT_LIST_H

#include "output.h"
#include "scholar/rules.h"

/* Writes the name, the amount, and the awards joined by commas or else "-". */
void list_student(Output *output, Text name, Winnings winnings);

#endif
