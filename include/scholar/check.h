/* The strict check, for those who write test files. Like the reader, it knows no award. */
#ifndef SCHOLAR_CHECK_H
#define SCHOLAR_CHECK_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/student.h"

/* The most violations that are reported for one input. */
enum { MAX_VIOLATIONS = 100 };

/* Holds `source` byte for byte to the statement of `dialect`. With DIALECT_UNKNOWN, the first valid
 * row chooses the dialect. `listener` hears of each violation as an error, and of a failed read. If
 * it hears nothing, the reader too reads the input without an error. `wins` says whether a student
 * gets any award. Returns false if there is no memory. */
bool check_input(Source source, Dialect dialect, Listener listener, bool (*wins)(const Student *));

#endif
