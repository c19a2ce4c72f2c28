/* The report for people: why a student won or missed each award. */
#ifndef SCHOLAR_REPORT_EXPLAIN_H
#define SCHOLAR_REPORT_EXPLAIN_H

#include "output.h"
#include "scholar/rules.h"

/* Writes the name and amount, then a line for each row of the rule table. */
void explain_student(Output *output, const Student *student, Winnings winnings);

#endif
