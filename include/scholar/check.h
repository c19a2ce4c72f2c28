/* The strict check, for those who write test files. Like the reader, it knows no award. */
#ifndef SCHOLAR_CHECK_H
#define SCHOLAR_CHECK_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/student.h"

/* The most violations that are reported for one input. */
enum { MAX_VIOLATIONS = 100 };

/* Holds `source` to its dialect's statement byte for byte, and tells `listener` of each violation
 * as an error, or of a failure. If it says nothing, the reader reads the input without an error.
 * `wins` says whether a student gets any award. */
void check_input(Source source, Listener listener, bool (*wins)(const Student *));

#endif
